import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { failure } from './failure.js';
import { LOCAL_FOLDER } from './folders.js';

/** Runs git in the real project. It answers `undefined` if the command fails. */
export type Git = (...args: readonly string[]) => Promise<string | undefined>;

/** A commit that is reviewed without being checked out. `ref` is a full name, or the commit again. */
export type Head = { readonly ref: string; readonly commit: string };

export function gitOf(ctx: CheckContext): Git {
  return async (...args) => {
    const { stdout, exitCode } = await ctx.process.execFile('git', args, { cwd: ctx.projectRoot });
    return exitCode === 0 ? stdout.trim() : undefined;
  };
}

export async function checkedOut(git: Git): Promise<Head> {
  const answer = await git('rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD', '--');
  const [commit, ref] = answer?.split('\n') ?? [];
  if (commit && ref) return { ref, commit };
  throw new CheckFailure('git cannot name HEAD. Run `git status` to see why.');
}

export function shortName(ref: string): string {
  return ref.replace(/^refs\/(heads|remotes|tags)\//, '');
}

/** A branch's name, whether it is ours or a remote's. */
export function branchOf(ref: string): string | undefined {
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(ref)?.[1];
}

/** By name, which outlasts a rebase, or by history, which outlasts a rename and a merge. */
export async function isCheckedOut(git: Git, { ref, commit }: Head): Promise<boolean> {
  const current = await git('symbolic-ref', '--quiet', 'HEAD');
  const upstream = current && (await git('for-each-ref', '--format=%(upstream)', current));
  // A branch may track the one that it was started from.
  if (ref === current || (ref === upstream && branchOf(ref) === branchOf(current ?? '')))
    return true;
  return (await git('merge-base', '--is-ancestor', commit, 'HEAD')) !== undefined;
}

/** State that arrives with a change could claim that the change was reviewed. */
export async function refuseCommittedState(git: Git): Promise<void> {
  if (!(await git('ls-files', '--', LOCAL_FOLDER))) return;
  const remedy = `Run \`git rm -r --cached ${LOCAL_FOLDER}\`.`;
  throw failure(
    'REVIEW_STORE_INVALID',
    `${LOCAL_FOLDER} is in git, so it cannot be trusted. ${remedy}`,
  );
}
