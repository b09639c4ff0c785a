import { CONFIG_FILES } from '../../model/own-paths.js';
import type { Git } from '../../project/snapshot/git.js';

type Push = {
  readonly commit: string;
  /** What the remote has under the same name. `undefined` if nothing, or if it was never fetched. */
  readonly remoteCommit: string | undefined;
};

type PushSite = {
  readonly git: Git;
  readonly prefix: string;
  readonly configuredBase: string | undefined;
};

/** Without a commit, the usual base applies. */
type PushBase =
  'nothing-new' | { readonly commit: string | undefined; readonly others?: readonly string[] };

/** The remotes' copies of the branch that work is merged into. */
function trunksOf({ git, configuredBase }: PushSite): Promise<readonly string[]> {
  const names = configuredBase
    ? [`*/${configuredBase}`, configuredBase]
    : ['*/HEAD', '*/main', '*/master'];
  const patterns = names.map((name) => `refs/remotes/${name}`);
  return git.lines(['for-each-ref', '--format=%(objectname)', ...patterns]);
}

/** With no history in common with a remote, what came before the config is old debt. */
async function adoptionOf({ git, prefix }: PushSite, commit: string): Promise<string | undefined> {
  const paths = CONFIG_FILES.map((name) => `:(literal)${prefix}${name}`);
  return (await git.lines(['rev-list', commit, '--', ...paths])).at(-1);
}

/**
 * The newest commit under the push that is already published, so that what was merged in, or
 * rebased onto, is not blamed on it.
 */
export async function baseOfPush(site: PushSite, push: Push): Promise<PushBase> {
  const { git } = site;
  const trunks = await trunksOf(site);
  // An existing branch answers for all that it gains, even from another published branch.
  const published = push.remoteCommit ? [push.remoteCommit, ...trunks] : ['--remotes'];
  const walk = await git.lines([
    'rev-list',
    '--boundary',
    push.commit,
    '--not',
    ...published,
    '--',
  ]);
  if (walk.length === 0) return 'nothing-new';
  const boundary = walk.filter((line) => line.startsWith('-')).map((line) => line.slice(1));
  if (boundary.length === 0) return { commit: await adoptionOf(site, push.commit) };
  const newest = await git.lines(['merge-base', '--independent', ...boundary]);
  // After a merge there are several. The trunk's is the one that CI will compare with.
  const onTrunk = await git.answer(['merge-base', push.commit, ...trunks]);
  const commit = newest.find((one) => one === onTrunk) ?? newest[0];
  return { commit, others: newest.filter((one) => one !== commit) };
}
