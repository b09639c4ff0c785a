// The commit that an agent's work is compared with. Its own commits never move that base, while
// the commits that a pull, a rebase or a switch of branch brings in do.
import type { Git } from '../../project/snapshot/git.js';
import type { Repository } from '../../project/snapshot/repository.js';
import type { Origin } from './session-store.js';

const MAX_REFLOG_ENTRIES = 2000;
// The entries that only move HEAD to a commit. Any other may have made one.
const MOVES_HEAD =
  /^(checkout|reset|Branch): |^(pull|merge)\b[^:]*: Fast-forward|^[^:]*\((start|finish|abort)\): /;

async function linesOf(git: Git, args: readonly string[]): Promise<readonly string[]> {
  return (await git.answer(args))?.split('\n').filter(Boolean) ?? [];
}

/** `<commit> <time> <what happened>`, the newest first. */
function reflogOf(git: Git, length: number): Promise<readonly string[]> {
  const format = ['--no-show-signature', '--date=unix', '--format=%H %gd %gs'];
  return linesOf(git, ['log', '--walk-reflogs', `--max-count=${length}`, ...format, 'HEAD', '--']);
}

export async function originAt(repository: Repository | undefined): Promise<Origin> {
  const [reflogEntry = null] = repository?.head ? await reflogOf(repository.git, 1) : [];
  const epochSeconds = Math.ceil(Date.now() / 1000);
  return { commit: repository?.head ?? null, reflogEntry, epochSeconds };
}

/** The commits made during the session, or `undefined` if the reflog cannot tell. */
async function ownCommits(
  { git, mergeHeads }: Repository,
  origin: Origin,
): Promise<ReadonlySet<string> | undefined> {
  const reflog = await reflogOf(git, MAX_REFLOG_ENTRIES);
  const start = reflog.lastIndexOf(origin.reflogEntry ?? '');
  if (start < 0) return undefined;
  const madeHere = reflog.slice(0, start).flatMap((entry) => {
    const [commit = '', , ...words] = entry.split(' ');
    return MOVES_HEAD.test(words.join(' ')) ? [] : commit;
  });
  // Work merged in from another worktree is not in this one's reflog, but is new and unpublished.
  const since = `--max-age=${origin.epochSeconds}`;
  const madeElsewhere = await linesOf(git, [
    'rev-list',
    since,
    'HEAD',
    ...mergeHeads,
    '--not',
    '--remotes',
    '--',
  ]);
  return new Set([...madeHere, ...madeElsewhere]);
}

async function nearerOf(git: Git, first: string, second: string): Promise<string> {
  const distanceTo = async (commit: string): Promise<number> =>
    Number(await git.answer(['rev-list', '--count', `${commit}..HEAD`]));
  return (await distanceTo(first)) <= (await distanceTo(second)) ? first : second;
}

/** The newest commit that holds none of the session's work, and then those that it merged in. */
export async function basesOfSession(
  repository: Repository | undefined,
  origin: Origin,
): Promise<readonly string[]> {
  if (repository?.head === undefined || origin.commit === null) return [];
  const { git, head, mergeHeads } = repository;
  if (head === origin.commit && mergeHeads.length === 0) return [head];
  const common = await git.answer(['merge-base', origin.commit, head]);
  const own = await ownCommits(repository, origin);
  if (own === undefined) return common ? [common, ...mergeHeads] : [];

  const range = [head, ...mergeHeads, ...(common ? [`^${common}`] : [])];
  const oldestFirst = ['rev-list', '--topo-order', '--reverse', '--parents', ...range, '--'];
  const withOwnWork = new Set<string>();
  const builtOn = new Set([head, ...mergeHeads]);
  let newest = common;
  for (const line of await linesOf(git, oldestFirst)) {
    const [commit = '', ...parents] = line.split(' ');
    if (own.has(commit) || parents.some((parent) => withOwnWork.has(parent))) {
      withOwnWork.add(commit);
      for (const parent of parents) builtOn.add(parent);
    } else newest = commit;
  }
  // A branch that forked long ago and was merged in is further off than where the work began.
  const base = common && newest && newest !== common ? await nearerOf(git, newest, common) : newest;
  const others = [...builtOn].filter((commit) => commit !== base && !withOwnWork.has(commit));
  return base ? [base, ...others] : [];
}
