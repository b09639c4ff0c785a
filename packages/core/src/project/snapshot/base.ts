import { readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import { type Environment, isCi } from '../../system/host.js';
import type { Repository } from './repository.js';

type CiTarget = { readonly ref: string; readonly isPush: boolean };

function fromGitHubEvent(path: string): CiTarget | undefined {
  const schema = z.object({
    before: z.optional(z.string()),
    merge_group: z.optional(z.object({ base_sha: z.string() })),
  });
  const { data } = schema.safeParse(jsonObjectIn(readBytesIfPresent(path)?.toString()));
  if (data?.merge_group) return { ref: data.merge_group.base_sha, isPush: false };
  return pushedAfter(data?.before);
}

// A new branch has no commit before it, which both services write as zeros.
function pushedAfter(commit: string | undefined): CiTarget | undefined {
  return commit && /[^0]/.test(commit) ? { ref: commit, isPush: true } : undefined;
}

/** What GitHub Actions or GitLab CI says that this change will be merged into, or came after. */
function ciTarget(env: Environment): CiTarget | undefined {
  const ref =
    (env.GITHUB_BASE_REF && `origin/${env.GITHUB_BASE_REF}`) ||
    env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA ||
    env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  if (ref) return { ref, isPush: false };
  if (env.GITHUB_EVENT_PATH) return fromGitHubEvent(env.GITHUB_EVENT_PATH);
  return pushedAfter(env.CI_COMMIT_BEFORE_SHA);
}

/** The commit that a change is compared with, or why there is none. */
export type BaseChoice =
  | {
      readonly ref: string;
      readonly commit: string;
      /** After merges in both directions, two histories have several newest commits in common. */
      readonly others?: readonly string[];
      readonly note?: string;
    }
  | { readonly problem: string };

export type BaseQuery = {
  readonly repository: Repository;
  /** The commit being judged, or that the uncommitted work stands on. */
  readonly head: string;
  readonly env: Environment;
  readonly flag: string | undefined;
  readonly configured: string | undefined;
};

const USUAL_BRANCHES = [
  'refs/remotes/origin/HEAD',
  'refs/heads/main',
  'refs/heads/master',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
];

export const USUAL_BRANCHES_QUERY: readonly string[] = [
  'for-each-ref',
  '--format=%(refname) %(objectname) %(refname:lstrip=2) %(symref:lstrip=2)',
  ...USUAL_BRANCHES,
];

const FETCH_REMEDY =
  'Fetch its history (`git fetch --unshallow origin <branch>`, `fetch-depth: 0` on GitHub, ' +
  '`GIT_DEPTH: 0` on GitLab), or name another commit with --base.';

async function mergeBaseWith(query: BaseQuery, ref: string, namedBy: string): Promise<BaseChoice> {
  const { git, mergeHeads } = query.repository;
  // With a merge under way, this gives the base that the merge commit will have.
  const bases = await git.answer(['merge-base', '--all', '--', ref, query.head, ...mergeHeads]);
  const [commit, ...others] = bases?.split('\n') ?? [];
  if (commit !== undefined) return { ref, commit, others };
  const problem = `The base "${ref}" (${namedBy}) does not exist here, or shares no history with HEAD.`;
  return { problem: `${problem} ${FETCH_REMEDY}` };
}

/** On the base branch itself, the change is what has not been pushed. */
async function baseOnBranch(query: BaseQuery, name: string, namedBy: string): Promise<BaseChoice> {
  if (name !== query.repository.branch) return mergeBaseWith(query, name, namedBy);
  const upstream = await mergeBaseWith(query, `${name}@{upstream}`, namedBy);
  return 'commit' in upstream ? upstream : { ref: 'HEAD', commit: query.head };
}

async function configuredBase(query: BaseQuery, name: string): Promise<BaseChoice> {
  const local = await baseOnBranch(query, name, 'from the config');
  if ('commit' in local) return local;
  // CI checks out one branch, and knows the others only as remote ones.
  const remote = await mergeBaseWith(query, `origin/${name}`, 'from the config');
  return 'commit' in remote ? remote : local;
}

async function isAncestor({ repository }: BaseQuery, ref: string, of: string): Promise<boolean> {
  return (await repository.git.attempt(['merge-base', '--is-ancestor', ref, of])).exitCode === 0;
}

async function usualBase(query: BaseQuery): Promise<BaseChoice | undefined> {
  const listing = await query.repository.git.answer(USUAL_BRANCHES_QUERY);
  const rows = (listing ?? '').split('\n').map((row) => row.split(' '));
  for (const usual of USUAL_BRANCHES) {
    const [, commit, name, target] = rows.find(([refname]) => refname === usual) ?? [];
    if (name === undefined) continue;
    const ref = target || name;
    if (commit === query.head && ref !== query.repository.branch) return { ref, commit };
    const remote = rows.find(([refname]) => refname === `refs/remotes/origin/${name}`)?.[2];
    // A local branch that was never pulled would blame the change for what others have merged.
    const isStale =
      remote !== undefined &&
      ref !== query.repository.branch &&
      (await isAncestor(query, ref, remote));
    const choice = await baseOnBranch(query, isStale ? remote : ref, 'the default branch');
    if ('commit' in choice) return choice;
  }
  return undefined;
}

async function guessedBase(query: BaseQuery): Promise<BaseChoice> {
  const usual = await usualBase(query);
  if (!isCi(query.env)) {
    const note =
      'No base branch was found, so only uncommitted work counts as the change. ' +
      'Name one with --base, or with "base" in the config.';
    return usual ?? { ref: 'HEAD', commit: query.head, note };
  }
  // A shallow clone of one branch looks like a default branch with nothing new on it.
  const isBlind = query.repository.isShallow && usual && 'commit' in usual;
  if (usual && !(isBlind && usual.commit === query.head)) return usual;
  return { problem: `This CI checkout holds no base to compare with. ${FETCH_REMEDY}` };
}

/** The merge base with `--base`, else the CI's target, the config's `base`, or the usual branch. */
export async function chooseBase(query: BaseQuery): Promise<BaseChoice> {
  if (query.flag !== undefined) return mergeBaseWith(query, query.flag, 'from --base');
  const target = ciTarget(query.env);
  if (target !== undefined) {
    const choice = await mergeBaseWith(query, target.ref, 'from the CI environment');
    // A forced push leaves the commit before it out of even a full clone.
    if ('commit' in choice || !target.isPush || query.repository.isShallow) return choice;
  }
  if (query.configured !== undefined) return configuredBase(query, query.configured);
  return guessedBase(query);
}
