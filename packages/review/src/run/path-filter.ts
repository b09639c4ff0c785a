import type { CheckContext } from '@sentiness/check-sdk';
import { isUnder } from '@sentiness/kit';
import { failure } from '../failure.js';

/** A mistyped path is refused, as it would otherwise look like "no changes". */
export function pathFilter(
  { projectFiles, change }: CheckContext,
  paths: readonly string[],
): (path: string) => boolean {
  if (paths.length === 0) return () => true;
  const known = [...projectFiles, ...(change?.files.map(({ path }) => path) ?? [])];
  const unknown = paths.find((requested) => !known.some((path) => isUnder(requested, path)));
  if (unknown !== undefined) {
    const cause = `"${unknown}" is no file or folder of the project, or git ignores it.`;
    throw failure(
      'USAGE',
      `${cause} Give paths to review, or one of: confirm, dismiss, triage, complete.`,
    );
  }
  return (path) => paths.some((requested) => isUnder(requested, path));
}
