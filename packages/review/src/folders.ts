const OWN_FOLDER = '.sentiness';
export const RULES_FOLDER = `${OWN_FOLDER}/review`;
/** Committed, so that every clone and CI see what a person decided. */
export const DECISIONS_FOLDER = `${RULES_FOLDER}/decisions`;
/** Ignores itself in git. It is no cache: what it holds was paid for. */
export const LOCAL_FOLDER = `${RULES_FOLDER}/local`;

export function isOwnPath(path: string): boolean {
  return path.split('/').includes(OWN_FOLDER);
}
