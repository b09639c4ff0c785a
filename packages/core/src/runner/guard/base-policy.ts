import { posix } from 'node:path';
import type { ChangedFile, PolicyChange } from '@sentiness/check-sdk';
import { isUnder } from '@sentiness/kit';
import { rulesOf } from '../../model/scopes.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import {
  type Checkout,
  codeOf,
  entryOfText,
  entryOnDisk,
  type FileEntry,
  readFrom,
  type Snapshot,
  without,
} from '../../project/snapshot/snapshot.js';
import { walk } from '../../project/snapshot/walk.js';
import type { Policy } from '../../services/policy/policy.js';
import { takePolicy } from '../../services/policy/take-policy.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';
import type { Policies } from '../examine/policy.js';

// Ignoring a tool's output is housekeeping, not hiding.
const OUTPUT_FOLDER =
  /(^|\/)(\.[^/]+|dist|build|out|coverage|target|storybook-static|playwright-report|test-results)\//;

/** The files on disk that today's `.gitignore` files exclude, and the base's would not. */
async function newlyIgnoredFiles(checkout: Checkout, base: Snapshot): Promise<Snapshot> {
  const { root, workingTree } = checkout;
  // Both walks leave out the ignore files that git itself does not see, such as a tool's own.
  const walkUnder = (snapshot: Snapshot): Promise<readonly string[]> =>
    walk(root, (path) => readFrom(checkout, snapshot, path));
  const visible = new Set(await walkUnder(workingTree));
  const files = new Map<string, FileEntry>();
  for (const path of await walkUnder(base)) {
    if (visible.has(path) || workingTree.has(path) || OUTPUT_FOLDER.test(path)) continue;
    const entry = entryOnDisk(checkout, path);
    if (entry !== undefined) files.set(path, entry);
  }
  return files;
}

/**
 * Policy files that overrule nothing of the base's: those that a new package brings along, and
 * those that moved unchanged with their folder. Either way the base has no such folder.
 */
function policyOfNewFolders(
  base: Snapshot,
  differences: readonly ChangedFile[],
): (path: string) => boolean {
  const added = new Map(
    differences.filter(({ status }) => status === 'added').map((file) => [file.path, file]),
  );
  return (path) => {
    const folder = posix.dirname(path);
    const isAtHome =
      added.has(`${folder}/package.json`) || added.get(path)?.movedFrom !== undefined;
    const isNew = (): boolean => [...base.keys()].every((old) => !old.startsWith(`${folder}/`));
    return isAtHome && !folder.startsWith('.') && isNew();
  };
}

/** A linter's git-ignored configs that overrule a committed one. CI has none of them. */
function privateConfigs(
  { check }: LoadedCheck,
  { files, ignored, extended }: Policy,
): readonly string[] {
  const isConfig = (path: string): boolean =>
    check.configFiles?.includes(posix.basename(path)) === true;
  const governed = [...files.keys()].filter(isConfig).map(posix.dirname);
  const overrules = (path: string): boolean =>
    isConfig(path) && !extended.includes(path) && governed.some((folder) => isUnder(folder, path));
  return rulesOf(check.scope).narrowedIn.length > 0 || typeof check.scope === 'function'
    ? ignored.filter(overrules)
    : [];
}

type Swapped = { readonly snapshot: Snapshot; readonly files: readonly string[] };

/** Today's code under the base's policy files for one check, and which of those files differ. */
export async function underBasePolicy(
  policies: Policies,
  { subject, differences }: Sides,
  base: Snapshot,
  loaded: LoadedCheck,
): Promise<Swapped> {
  const { project } = policies;
  const own = { snapshot: subject, policy: await policies.of(subject, loaded) };
  const donor = { snapshot: base, policy: await policies.of(base, loaded) };
  const isKept = policyOfNewFolders(base, differences);
  const { snapshot, differences: files } = await takePolicy(project, own, donor, isKept);
  const withheld = privateConfigs(loaded, own.policy);
  const hasNewIgnores =
    subject === project.workingTree && files.some((path) => path.endsWith('.gitignore'));
  if (!hasNewIgnores && withheld.length === 0) return { snapshot, files };
  const hidden = hasNewIgnores ? await newlyIgnoredFiles(project, base) : [];
  return {
    snapshot: without(new Map([...snapshot, ...hidden]), withheld),
    files: [...files, ...withheld],
  };
}

/** Today's code without the policy that its new packages bring, so that the project's holds there. */
export async function withoutPolicyOfNewPackages(
  policies: Policies,
  { subject, differences }: Sides,
  base: Snapshot,
  loaded: LoadedCheck,
): Promise<Swapped> {
  const isOfNewFolder = policyOfNewFolders(base, differences);
  // A manifest also says which compiler a package needs.
  const brought = differences
    .filter(({ path, movedFrom }) => !movedFrom && posix.basename(path) !== 'package.json')
    .map(({ path }) => path)
    .filter(isOfNewFolder);
  if (brought.length === 0) return { snapshot: subject, files: [] };
  const own = { snapshot: subject, policy: await policies.of(subject, loaded) };
  const donor = { snapshot: base, policy: await policies.of(base, loaded) };
  const peersOf = (path: string): readonly string[] => {
    const above = posix.join(path, '../..');
    const isNear = (peer: string): boolean =>
      isUnder(posix.dirname(peer), path) || posix.join(peer, '../..') === above;
    return [...donor.policy.files.keys()].filter(isNear);
  };
  const isKept = (path: string): boolean => !brought.includes(path);
  const { snapshot, differences: files } = await takePolicy(
    policies.project,
    own,
    donor,
    isKept,
    peersOf,
  );
  return { snapshot, files: files.filter((path) => !isKept(path)) };
}

/** Puts a header back as a line of its own: the first, or the one below a `#!`. */
export function withHeaders(
  project: Project,
  snapshot: Snapshot,
  header: PolicyChange['header'],
): Snapshot {
  if (header === undefined) return snapshot;
  const code = codeOf(project, snapshot);
  const entries = header.files.map((path) => {
    const text = code
      .read(path)
      ?.replace(/^\uFEFF?(#!.*\r?\n)?/, (top) => `${top}${header.text}\n`);
    return [path, entryOfText(project, text ?? '')] as const;
  });
  return without(new Map([...snapshot, ...entries]), snapshot.withheld ?? []);
}
