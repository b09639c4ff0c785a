import { join, resolve, sep } from 'node:path';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import type { Environment } from '../../system/host.js';
import { Git, gitFailure, withoutHookVariables } from './git.js';

export type Repository = {
  readonly root: string;
  /** Runs at the root. */
  readonly git: Git;
  readonly hashName: string;
  readonly isShallow: boolean;
  /** `undefined` before the first commit. */
  readonly head: string | undefined;
  /** `undefined` when HEAD is detached. */
  readonly branch: string | undefined;
  /** The other parents of a merge that is under way. */
  readonly mergeHeads: readonly string[];
};

const QUESTIONS = [
  'rev-parse',
  '--show-toplevel',
  '--absolute-git-dir',
  '--show-object-format',
  '--is-shallow-repository',
  // These two fail before the first commit, when the answers above are already printed.
  'HEAD',
  '--symbolic-full-name',
  'HEAD',
  '--',
];

/** The repository around `cwd`, or `undefined` if there is none. */
export async function findRepository(
  cwd: string,
  hostEnv: Environment,
): Promise<Repository | undefined> {
  const env = withoutHookVariables(hostEnv);
  const result = await new Git(cwd, env).attempt(QUESTIONS);
  if (result.exitCode === 127 || result.stderr.includes('not a git repository')) return undefined;
  const [top, gitFolder, hashName, shallow, head, branch] = result.stdout.toString().split('\n');
  if (!top || !gitFolder || !hashName) throw gitFailure(QUESTIONS, result);

  const root = resolve(top);
  // `git commit -a` and `--only` hand their hooks an index of their own.
  const hookIndex = resolve(root, hostEnv.GIT_INDEX_FILE ?? '');
  const isOurs = hookIndex.startsWith(resolve(gitFolder) + sep);
  const indexFile = isOurs ? hookIndex : join(gitFolder, 'index');
  const hasCommits = result.exitCode === 0;
  const mergeHeads = readBytesIfPresent(join(gitFolder, 'MERGE_HEAD'))?.toString();
  return {
    root,
    git: new Git(root, { ...env, GIT_INDEX_FILE: indexFile }),
    hashName,
    isShallow: shallow === 'true',
    head: hasCommits ? head : undefined,
    branch: hasCommits ? /^refs\/heads\/(.+)/.exec(branch ?? '')?.[1] : undefined,
    mergeHeads: mergeHeads?.match(/[0-9a-f]{40,}/g) ?? [],
  };
}
