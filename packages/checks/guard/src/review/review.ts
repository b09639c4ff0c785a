import type { Change, CheckContext } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import { isGateFile, isManifest, isTestFile } from '../shared/file-kinds.js';
import type { Observation } from '../shared/rules.js';
import { readEdits } from './edits.js';

async function reviewTests(ctx: CheckContext, change: Change): Promise<Observation[]> {
  const testFiles = change.files.filter(({ path }) => isTestFile(path));
  const moves = testFiles.filter(({ movedFrom }) => movedFrom && isTestFile(movedFrom));
  const moved = new Set(moves.flatMap(({ path, movedFrom }) => [path, movedFrom]));
  const files = testFiles.filter(({ path }) => !moved.has(path));
  if (files.every(({ status }) => status === 'added')) return [];
  const { findLostTests } = await import('./lost-tests.js');
  return findLostTests(await readEdits(ctx, change, files));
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
export async function reviewChange(ctx: CheckContext): Promise<Observation[]> {
  const { change } = ctx;
  if (change === null) return [];
  return [...(await reviewTests(ctx, change)), ...(await reviewWiring(ctx, change))];
}
