// A tool that loses a file under its hands fails in words of its own, which give the wrong remedy.
import { join } from 'node:path';
import { hasErrorCode, projectPath } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { SentinessError } from '../system/errors.js';
import type { Checkout } from './snapshot/snapshot.js';

/** The failure to give if one of `paths` was in the working tree when it was read, and is now gone. */
export function vanishedAmong(
  { root, workingTree }: Checkout,
  paths: Iterable<string> = workingTree.keys(),
): SentinessError | undefined {
  const gone = [...new Set(paths)].find((path) => {
    const entry = workingTree.get(path);
    return entry && !entry.isAbsent && lstatIfPresent(join(root, path)) === undefined;
  });
  if (gone === undefined) return undefined;
  return new SentinessError(
    'FILE_VANISHED',
    `${gone} was deleted during the run, so run it again.`,
  );
}

/** The same for an error of our own, in reading or copying a file. */
export function explainMissing(checkout: Checkout, error: unknown): unknown {
  const isMissing = error instanceof Error && 'path' in error && hasErrorCode(error, 'ENOENT');
  const paths = isMissing ? [projectPath(checkout.root, String(error.path))] : [];
  return vanishedAmong(checkout, paths) ?? error;
}
