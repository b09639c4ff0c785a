// Repositories that a project depends on, whose branches a review may take in.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { branchOf, type Link, shortName } from '@sentiness/review';
import {
  type Branch,
  commitTree,
  findTip,
  listBranches,
  openHistory,
  repositoryOf,
  snapshotAt,
  type Tip,
} from '../../project/branches.js';
import { cloneFolder, cloneOf, fetchAll, isGitUrl } from '../../project/remotes.js';
import { asCheckedOut, chooseBase } from '../../project/snapshot/base.js';
import { describeChange } from '../../project/snapshot/change.js';
import { type Checkout, changesBetween } from '../../project/snapshot/snapshot.js';
import { SentinessError, suggest } from '../../system/errors.js';
import type { Host } from '../../system/host.js';

/** As the config names it. */
export type NamedLink = { readonly package: string; readonly repository: string };

export type LinkOffer = NamedLink & {
  /** None if the repository is not on this machine. */
  readonly branches: readonly Branch[];
  /** The one with the name of the branch under review. */
  readonly suggested: Branch | undefined;
};

export type LinkSite = {
  readonly host: Host;
  readonly root: string;
  /** The full name of the project's branch, if it is one. */
  readonly ref: string | undefined;
};

const WISH = /^([^:]+)(?::(?:(.+)\.\.)?(.+))?$/;

function linkedFolder({ host, root }: LinkSite, repository: string): string {
  return isGitUrl(repository) ? cloneFolder(host.env, repository) : resolve(root, repository);
}

/** The repository that a link names. One that has a URL is cloned, if it has not been. */
export async function openLinked(site: LinkSite, repository: string): Promise<Checkout> {
  if (isGitUrl(repository)) await cloneOf(site.host, repository);
  const checkout = await openHistory(linkedFolder(site, repository), site.host.env);
  repositoryOf(checkout);
  return checkout;
}

/** In our own clone, only the remote's branches move. Elsewhere a local one is the newer. */
function namesake(
  branches: readonly Branch[],
  ref: string | undefined,
  isClone: boolean,
): Branch | undefined {
  const wanted = branchOf(ref ?? '');
  const alike = branches.filter((one) => branchOf(one.ref) === wanted);
  return alike.find((one) => one.ref.startsWith('refs/heads/') !== isClone) ?? alike[0];
}

/** Reads only what is on this machine. */
export async function offerLink(site: LinkSite, named: NamedLink): Promise<LinkOffer> {
  const folder = linkedFolder(site, named.repository);
  const found = existsSync(folder) ? await openHistory(folder, site.host.env) : undefined;
  const branches = found?.repository ? await listBranches(found.repository) : [];
  return {
    ...named,
    branches,
    suggested: namesake(branches, site.ref, isGitUrl(named.repository)),
  };
}

/** `wish` is `<package>`, `<package>:<head>` or `<package>:<base>..<head>`. */
export async function openLink(
  site: LinkSite,
  links: readonly NamedLink[],
  wish: string,
  { mayFetch }: { readonly mayFetch: boolean },
): Promise<Link> {
  const [, name = wish, baseName, headName] = WISH.exec(wish) ?? [];
  const named = links.find((one) => one.package === name);
  if (named === undefined) {
    const known = links.map((one) => one.package);
    const remedy = known.length > 0 ? suggest(name, known) : 'Name it under checks.review.links.';
    throw new SentinessError('USAGE', `--link names "${name}", which is not linked. ${remedy}`);
  }
  const isClone = isGitUrl(named.repository);
  const checkout = await openLinked(site, named.repository);
  if (isClone && mayFetch) await fetchAll(site.host, checkout.root);
  const repository = repositoryOf(checkout);
  const branches = await listBranches(repository);
  const tipOf = async (given: string): Promise<Tip | undefined> =>
    given.startsWith('refs/')
      ? ((await findTip(repository, given)) ?? namesake(branches, given, isClone))
      : (namesake(branches, `refs/heads/${given}`, isClone) ?? findTip(repository, given));
  const head =
    headName === undefined ? namesake(branches, site.ref, isClone) : await tipOf(headName);
  if (head === undefined) {
    const missing = headName ?? branchOf(site.ref ?? '') ?? 'HEAD';
    const remedy = `Fetch it there, or name another with --link=${name}:<branch>.`;
    throw new SentinessError(
      'REF_NOT_FOUND',
      `${name} has no branch "${shortName(missing)}". ${remedy}`,
    );
  }
  // The variables of a CI job speak of the project, and not of this repository.
  const choice = await chooseBase({
    repository: asCheckedOut(repository, head.ref),
    head: head.commit,
    env: {},
    flag: baseName && ((await tipOf(baseName))?.ref ?? baseName),
    configured: undefined,
  });
  if ('problem' in choice || choice.note !== undefined) {
    const remedy = `Name one with --link=${name}:<base>..<branch>.`;
    throw new SentinessError(
      'BASE_NOT_FOUND',
      `No base was found for ${shortName(head.ref)} in ${name}. ${remedy}`,
    );
  }
  const [before, after] = [
    await snapshotAt(checkout, choice.commit),
    await snapshotAt(checkout, head.commit),
  ];
  const base = { ...choice, snapshot: before, mergedIn: [] };
  return {
    package: name,
    folder: checkout.root,
    head: { ref: head.ref, commit: head.commit },
    baseRef: choice.ref,
    tree: commitTree(checkout, after),
    change: describeChange(checkout, base, after, changesBetween(before, after)),
  };
}
