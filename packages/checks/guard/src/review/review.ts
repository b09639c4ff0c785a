import type { Change, CheckContext, DeletedTests, Finding } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import { isGateFile, isManifest, isSnapshotFile, isTestFile } from '../shared/file-kinds.js';
import type { Observation } from '../shared/rules.js';
import { type Edit, readEdits } from './edits.js';

/** The edits to files of one kind, or none if all of those are new or merely moved. */
async function editsTo(
  ctx: CheckContext,
  change: Change,
  isOfKind: (path: string) => boolean,
): Promise<Edit[]> {
  const all = change.files.filter(({ path }) => isOfKind(path));
  const moves = all.filter(({ movedFrom }) => movedFrom && isOfKind(movedFrom));
  const moved = new Set(moves.flatMap(({ path, movedFrom }) => [path, movedFrom]));
  const files = all.filter(({ path }) => !moved.has(path));
  return files.every(({ status }) => status === 'added') ? [] : readEdits(ctx, change, files);
}

async function reviewTests(
  ctx: CheckContext,
  change: Change,
  failures: readonly Finding[],
): Promise<Observation[]> {
  const testFiles = await editsTo(ctx, change, isTestFile);
  const snapshotFiles = await editsTo(ctx, change, isSnapshotFile);
  if (testFiles.length + snapshotFiles.length === 0) return [];
  const [{ followTests }, { findLostTests }, { failuresOfTests }, { findChangedSnapshots }] =
    await Promise.all([
      import('./pair-tests.js'),
      import('./lost-tests.js'),
      import('./restored-tests.js'),
      import('./changed-snapshots.js'),
    ]);
  const tests = followTests(testFiles);
  return [
    ...findLostTests(tests, await failuresOfTests(ctx, change, tests, failures)),
    ...findChangedSnapshots(snapshotFiles, tests),
  ];
}

export async function findDeletedTests(ctx: CheckContext): Promise<DeletedTests | undefined> {
  const { change } = ctx;
  const testFiles = change ? await editsTo(ctx, change, isTestFile) : [];
  if (change === null || testFiles.length === 0) return undefined;
  const { followTests } = await import('./pair-tests.js');
  const { filesToRestore } = await import('./restored-tests.js');
  return filesToRestore(change, followTests(testFiles));
}

async function reviewWiring(ctx: CheckContext, change: Change): Promise<Observation[]> {
  const files = change.files.filter(
    ({ path, status }) => status !== 'added' && (isManifest(path) || isGateFile(path)),
  );
  if (files.length === 0) return [];
  const { findRewiring } = await import('./rewiring.js');
  const rootManifest = await readIfPresent(ctx.fs, 'package.json');
  return findRewiring(await readEdits(ctx, change, files), rootManifest);
}

/** What a reviewer should see in the change itself. Only the files in question are read. */
export async function reviewChange(
  ctx: CheckContext,
  failures: readonly Finding[],
): Promise<Observation[]> {
  const { change } = ctx;
  if (change === null) return [];
  return [...(await reviewTests(ctx, change, failures)), ...(await reviewWiring(ctx, change))];
}
