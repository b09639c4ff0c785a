// In CI the base may be the very commit that is judged. Comparing the two would pass anything.
import { posix } from 'node:path';
import type { ChangedFile } from '@sentiness/check-sdk';
import { LOCKFILE_NAMES } from '@sentiness/kit/lockfiles';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import { pipelineOf } from '../../project/snapshot/ci.js';
import { isSourceFile } from '../../project/snapshot/out-of-sight.js';
import { isCi } from '../../system/host.js';
import type { RunRequest } from './request.js';

export const OWN_BASE_NOTE =
  'In this CI run the base is the commit itself, so the whole project was judged against the baseline.';

export const OWN_BASE_FAILURE =
  'In this CI run the base is the commit itself, and there is no baseline, so nothing says which ' +
  'findings are old. Commit one with `sentiness baseline init`, or name an earlier commit with --base.';

/** A job's own steps rewrite lockfiles, and leave logs and reports. */
function isSomeonesWork({ path, status }: ChangedFile): boolean {
  return status === 'added' ? isSourceFile(path) : !LOCKFILE_NAMES.includes(posix.basename(path));
}

/** Hooks are left out, as they judge work that is under way, in CI too. */
export function isOwnBaseInCi(
  { host: { env }, repository }: Project,
  request: RunRequest,
  { base, differences }: Sides,
): boolean {
  const isHook =
    request.subject !== undefined ||
    request.trigger === 'post-edit' ||
    request.trigger === 'pre-done';
  if (base === undefined || base.commit !== repository?.head || isHook) return false;
  const { isForCommit, target } = pipelineOf(env);
  if (isForCommit && request.base !== 'HEAD') return true;
  return Boolean(isCi(env) || isForCommit || target) && !differences.some(isSomeonesWork);
}
