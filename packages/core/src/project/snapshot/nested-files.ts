// A snapshot has one entry for a nested repository. Here its files are spelled out.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CheckFailure } from '@sentiness/check-sdk';
import { shellCommand } from '@sentiness/kit';
import { SentinessError } from '../../system/errors.js';
import { commitSnapshot, treeQuery } from './committed.js';
import type { Repository } from './repository.js';
import { type Checkout, type FileEntry, MODES, type Snapshot } from './snapshot.js';
import { readWorkingTree } from './working-tree.js';

type InGit = Checkout & { readonly repository: Repository };

export type OpenedUp = {
  /** Its working tree holds the nested files too, and its git can read their history. */
  readonly checkout: Checkout;
  /** Each repository that is checked out inside it, at any depth, by its path. */
  readonly nested: ReadonlyMap<string, InGit>;
};

function nestedIn(snapshot: Snapshot, folder = ''): (readonly [string, FileEntry])[] {
  return [...snapshot]
    .filter(([, { mode }]) => mode === MODES.submodule)
    .map(([path, entry]) => [folder + path, entry]);
}

/** Git keeps a submodule's history here, also once it is moved or removed. */
function storesIn(folder: string): readonly string[] {
  if (!existsSync(folder)) return [];
  if (existsSync(join(folder, 'HEAD')))
    return [join(folder, 'objects'), ...storesIn(join(folder, 'modules'))];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? storesIn(join(folder, entry.name)) : [],
  );
}

/** Opens nothing unless `snapshot` has a nested repository. */
export async function openUp(checkout: Checkout, snapshot: Snapshot): Promise<OpenedUp> {
  const { repository } = checkout;
  const nested = new Map<string, InGit>();
  if (repository === undefined || nestedIn(snapshot).length === 0) return { checkout, nested };
  const workingTree = new Map(checkout.workingTree);
  const stores = [...storesIn(join(repository.gitFolder, 'modules'))];
  const queue = nestedIn(workingTree);
  for (const [folder, { isAbsent }] of queue) {
    const root = join(checkout.root, folder);
    const inner = isAbsent ? undefined : await repository.findNested(root);
    if (inner === undefined) continue;
    const place = { root, prefix: '', repository: inner };
    const { files } = await readWorkingTree(place);
    nested.set(folder, { ...place, workingTree: files });
    for (const [path, entry] of files) workingTree.set(`${folder}/${path}`, entry);
    queue.push(...nestedIn(files, `${folder}/`));
    stores.push(join(inner.commonFolder, 'objects'));
  }
  const GIT_ALTERNATE_OBJECT_DIRECTORIES = stores.map((one) => JSON.stringify(one)).join(delimiter);
  const git = repository.git.with({ GIT_ALTERNATE_OBJECT_DIRECTORIES });
  return { checkout: { ...checkout, workingTree, repository: { ...repository, git } }, nested };
}

/** A fetch cures the first, so the run ends. The second only leaves the base unjudged. */
function missingCommit(folder: string, commit: string, isCheckedOut: boolean): Error {
  const cause = `The submodule ${folder} was at ${commit.slice(0, 10)}, which this clone lacks.`;
  const remedy = `Run \`${shellCommand('git', '-C', folder, 'fetch', 'origin', commit)}\`.`;
  return isCheckedOut
    ? new SentinessError('BASE_NOT_FOUND', `${cause} ${remedy}`)
    : new CheckFailure(cause);
}

/** The snapshot, with the files of each nested repository as the snapshot has that. */
export async function withNestedFiles(
  { checkout, nested }: OpenedUp,
  snapshot: Snapshot,
): Promise<Snapshot> {
  const { repository, workingTree } = checkout;
  const files = new Map(snapshot);
  const filesOf = async (folder: string, commit: string): Promise<Snapshot> => {
    const inner = nested.get(folder);
    if (inner && workingTree.get(folder)?.id === commit) return inner.workingTree;
    if (repository === undefined || (await repository.git.answer(treeQuery(commit))) === undefined)
      throw missingCommit(folder, commit, inner !== undefined);
    const place = inner ?? { ...checkout, prefix: '', workingTree: new Map() };
    return commitSnapshot(place, repository, commit);
  };
  const queue = nestedIn(snapshot);
  for (const [folder, { id, isAbsent }] of queue) {
    if (isAbsent) continue;
    const inside = await filesOf(folder, id);
    for (const [name, entry] of inside) {
      const path = `${folder}/${name}`;
      // From the disk where that will do, as this repository's git would convert it by its own rules.
      const isOnDisk = workingTree.get(path)?.id === entry.id;
      files.set(path, isOnDisk ? { ...entry, source: 'disk' } : entry);
    }
    queue.push(...nestedIn(inside, `${folder}/`));
  }
  return files;
}
