export const JSON_CONFIG = 'sentiness.config.json';
/** For a project whose linter takes any `*.config.*` for code. */
export const PLAIN_CONFIG = 'sentiness.json';
/** In the order in which they are tried. */
export const CONFIG_FILES = ['sentiness.config.js', JSON_CONFIG, PLAIN_CONFIG] as const;

export const OWN_FOLDER = '.sentiness';
export const CACHE_FOLDER = `${OWN_FOLDER}/cache`;
export const RUNS_FOLDER = `${OWN_FOLDER}/runs`;

const LOCAL_STATE =
  /(^|\/)\.sentiness\/(cache|runs|jobs|review\/local|pending-feedback\.[^/]*|[^/]*\.lock)(\/|$)/;

/** Our caches, runs, jobs and locks, which never count as part of the project. */
export function isLocalState(path: string): boolean {
  return path.includes(OWN_FOLDER) && LOCAL_STATE.test(path);
}

/** Files that we write, committed or not. No check examines them. */
export function isOwnRecord(path: string): boolean {
  return isLocalState(path) || path.startsWith(`${OWN_FOLDER}/review/decisions/`);
}
