import { type Environment, isCi } from '../../system/host.js';
import { type Pipeline, pipelineOf } from './ci.js';
import type { Repository } from './repository.js';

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

const FROM_CI = 'from the CI environment';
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

function defaultBranches({ defaultBranch }: Pipeline): readonly string[] {
  return defaultBranch ? [defaultBranch] : ['main', 'master'];
}

/** Any other branch answers for all that it has gained, or its next push would turn a red one green. */
function isOnTrunk({ configured }: BaseQuery, pipeline: Pipeline): boolean {
  const trunks = [configured?.replace(/^origin\//, ''), ...defaultBranches(pipeline)];
  return pipeline.branch === undefined || trunks.includes(pipeline.branch);
}

export function asCheckedOut(repository: Repository, ref: string): Repository {
  return { ...repository, branch: /^refs\/heads\/(.+)/.exec(ref)?.[1], mergeHeads: [] };
}

/** The merge base with `--base`, else the CI's target, the config's `base`, or the default branch. */
export async function chooseBase(query: BaseQuery): Promise<BaseChoice> {
  const { flag, configured, repository, head } = query;
  if (flag !== undefined) return mergeBaseWith(query, flag, 'from --base');
  const pipeline = pipelineOf(query.env);
  const { target, before, defaultBranch, isForCommit } = pipeline;
  if (target !== undefined) return mergeBaseWith(query, target, FROM_CI);
  if (isForCommit && isOnTrunk(query, pipeline)) {
    const choice = before === undefined ? undefined : await mergeBaseWith(query, before, FROM_CI);
    // A forced push leaves the commit before it out of even a full clone.
    if (choice && ('commit' in choice || repository.isShallow)) return choice;
    if (pipeline.branch !== undefined) return { ref: 'HEAD', commit: head };
  }
  if (configured !== undefined) return configuredBase(query, configured);
  if (pipeline.branch === undefined && defaultBranch === undefined) return guessedBase(query);
  // A runner's `origin/HEAD` may be whichever branch it has cloned.
  const refs = defaultBranches(pipeline).flatMap((name) => [`origin/${name}`, name]);
  const choices = await Promise.all(refs.map((ref) => mergeBaseWith(query, ref, FROM_CI)));
  const missing = defaultBranch === undefined ? undefined : choices[0];
  return choices.find((choice) => 'commit' in choice) ?? missing ?? guessedBase(query);
}
