import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import type { Environment } from '../../system/host.js';
import { Git, gitFailure, withoutHookVariables } from './git.js';
import { type GitSettings, readSettings, SETTINGS_QUERY } from './settings.js';

export type Repository = {
  readonly root: string;
  /** Runs at the root. */
  readonly git: Git;
  readonly gitFolder: string;
  /** The git folder that all worktrees share. */
  readonly commonFolder: string;
  readonly settings: GitSettings;
  readonly hashName: string;
  readonly isShallow: boolean;
  /** `undefined` before the first commit. */
  readonly head: string | undefined;
  /** `undefined` when HEAD is detached. */
  readonly branch: string | undefined;
  /** The other parents of a merge that is under way. */
  readonly mergeHeads: readonly string[];
  /** The repository whose root is this folder, if there is one. */
  findNested(folder: string): Promise<Repository | undefined>;
};

const QUESTIONS = [
  'rev-parse',
  '--show-toplevel',
  '--absolute-git-dir',
  '--git-common-dir',
  '--show-object-format',
  '--is-shallow-repository',
  // These two fail before the first commit, when the answers above are already printed.
  'HEAD',
  '--symbolic-full-name',
  'HEAD',
  '--',
];

/**
 * `git commit -a` and `--only` hand their hooks an index of their own, by a path that may lead
 * through a link. One in the git folder of another repository was meant for that.
 */
function indexFileOf(root: string, gitFolder: string, named: string | undefined): string {
  const file = named && resolve(root, named);
  const isOurs = (folder: string): boolean =>
    existsSync(join(folder, 'HEAD'))
      ? realpathSync.native(folder) === realpathSync.native(gitFolder)
      : true;
  return file && existsSync(file) && isOurs(dirname(file)) ? file : join(gitFolder, 'index');
}

/** The repository around `cwd`, or `undefined` if there is none. */
export async function findRepository(
  cwd: string,
  hostEnv: Environment,
): Promise<Repository | undefined> {
  const env = withoutHookVariables(hostEnv);
  const here = new Git(cwd, env);
  const [result, config] = await Promise.all([
    here.attempt(QUESTIONS),
    here.attempt(SETTINGS_QUERY),
  ]);
  if (result.exitCode === 127 || result.stderr.includes('not a git repository')) return undefined;
  const [top, gitFolder, common, hashName, shallow, head, branch] = result.stdout
    .toString()
    .split('\n');
  if (!top || !gitFolder || !common || !hashName) throw gitFailure(QUESTIONS, result);

  const root = resolve(top);
  const commonFolder = resolve(cwd, common);
  const hasCommits = result.exitCode === 0;
  const mergeHeads = readBytesIfPresent(join(gitFolder, 'MERGE_HEAD'))?.toString();
  return {
    root,
    git: new Git(root, {
      ...env,
      GIT_INDEX_FILE: indexFileOf(root, gitFolder, hostEnv.GIT_INDEX_FILE),
    }),
    gitFolder,
    commonFolder,
    settings: readSettings(config.stdout.toString(), { root, commonFolder }, env),
    hashName,
    isShallow: shallow === 'true',
    head: hasCommits ? head : undefined,
    branch: hasCommits ? /^refs\/heads\/(.+)/.exec(branch ?? '')?.[1] : undefined,
    mergeHeads: mergeHeads?.match(/[0-9a-f]{40,}/g) ?? [],
    async findNested(folder) {
      const found = await findRepository(folder, env);
      return found?.root === folder ? found : undefined;
    },
  };
}
