import { join } from 'node:path';
import { keyOf } from '../cache/keys.js';
import { hashOf, manifestsOf } from '../snapshot/snapshot.js';
import { entryOnDisk } from '../snapshot/working-tree.js';
import { groupBy } from '../system/collections.js';
import { lstatIfPresent } from '../system/files.js';
import type { Workspace } from '../workspace.js';
import { type Examination, examineIn, examineTree } from './examine.js';
import type { Run } from './run-state.js';
import { folderForFiles, type Setup } from './setup.js';
import type { TrackedFinding } from './tracked-finding.js';

// Some file systems keep times in steps of two seconds.
const CLOCK_SLACK_MS = 2000;

/** A file edited while its tool ran may have been read in either state, so its result is not kept. */
function isUntouched(workspace: Workspace, path: string): boolean {
  const changedAt = lstatIfPresent(join(workspace.root, path))?.ctimeMs ?? Number.POSITIVE_INFINITY;
  if (changedAt < workspace.openedAt - CLOCK_SLACK_MS) return true;
  if (changedAt > workspace.openedAt + 1) return false;
  return entryOnDisk(workspace, path)?.id === workspace.workingTree.get(path)?.id;
}

/** Examines a `file` check's files, running its tool only on content that it has not seen. */
export async function examineFiles(
  run: Run,
  setup: Setup,
  files: readonly string[],
): Promise<Examination> {
  const { cache, workspace } = run;
  const { snapshot, policy } = setup;
  // Linters read the manifests too: for the module type, and to see which frameworks are in use.
  const key = keyOf(setup.key, hashOf(snapshot, manifestsOf(snapshot)));
  const idOf = (path: string): string => snapshot.get(path)?.id ?? '';
  const known: TrackedFinding[] = [];
  const unseen = files.filter((path) => {
    const findings = cache.findingsOf(key, path, idOf(path));
    for (const finding of findings ?? []) known.push(finding);
    return findings === undefined;
  });
  const cachedCount = files.length - unseen.length;
  if (unseen.length === 0) return { findings: known, cachedCount, isKept: true, exitCodes: [] };

  const cwd = await folderForFiles(run, setup, unseen);
  const examination = await examineIn(run, setup, cwd, unseen);
  if (!('findings' in examination)) return examination;

  const byFile = groupBy(examination.findings, ({ location }) => location.file);
  const [asked, isStable] = [
    new Set(unseen),
    (path: string): boolean => cwd !== workspace.root || isUntouched(workspace, path),
  ];
  const isKeepable =
    examination.incompleteReason === undefined &&
    examination.narrowedTo === undefined &&
    // A finding elsewhere, in a config for instance, would be lost on the next run.
    [...byFile.keys()].every((path) => asked.has(path)) &&
    [...policy.files.keys()].every(isStable);
  const kept = isKeepable ? unseen.filter(isStable) : [];
  for (const path of kept) {
    cache.keepFindings(key, path, idOf(path), byFile.get(path) ?? []);
  }
  const findings = [
    ...known.filter(({ location }) => !byFile.has(location.file)),
    ...examination.findings,
  ];
  // Figures of the files that happened not to be cached would say nothing.
  return {
    ...examination,
    findings,
    cachedCount,
    isKept: kept.length === unseen.length,
    metrics: cachedCount > 0 ? undefined : examination.metrics,
  };
}

/** Examines the base's whole tree, which stays the same from one edit to the next. */
export async function examineBaseTree(
  run: Run,
  setup: Setup,
  files: readonly string[],
): Promise<Examination> {
  const key = keyOf(setup.key, hashOf(setup.snapshot), files);
  const findings = run.cache.memo(key).findings;
  if (findings !== undefined) return { findings, cachedCount: files.length, exitCodes: [] };
  const examination = await examineTree(run, setup, files);
  if ('findings' in examination && examination.incompleteReason === undefined) {
    run.cache.keepMemo(key, { findings: examination.findings });
  }
  return examination;
}
