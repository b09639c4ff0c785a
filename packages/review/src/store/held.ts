// Decisions on a branch that is not checked out. In the working tree they would be another branch's,
// so they wait beside their review.
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '@sentiness/kit';
import { DECISIONS_FOLDER } from '../folders.js';
import { type Git, type Head, isCheckedOut, refuseCommittedState } from '../git.js';
import type { Tree } from '../tree.js';
import { type Decision, decisionFilesIn, decisionsIn, readDecisions } from './decisions.js';
import { withStoreLock } from './files.js';
import { folderOf, headReviewIds, readState, reviewIdOf } from './state.js';

export type Place = { readonly projectRoot: string; readonly git: Git };

export function heldFolder(id: string): string {
  return `${folderOf(id)}/decisions`;
}

/** The folders of held decisions whose branch is now checked out. */
async function dueFolders({ projectRoot, git }: Place): Promise<readonly string[]> {
  const folders: string[] = [];
  for (const id of await headReviewIds(projectRoot)) {
    if ((await decisionFilesIn(projectRoot, heldFolder(id))).length === 0) continue;
    const head = (await readState(projectRoot, id)).subject?.head;
    if (head && (await isCheckedOut(git, head))) folders.push(heldFolder(id));
  }
  if (folders.length > 0) await refuseCommittedState(git);
  return folders;
}

const latestFirst = (decisions: readonly Decision[]): readonly Decision[] =>
  decisions.toSorted((a, b) => compareText(b.decidedAt, a.decidedAt));

export async function dueDecisions(place: Place): Promise<readonly Decision[]> {
  const folders = await dueFolders(place);
  const all = await Promise.all(folders.map((one) => readDecisions(place.projectRoot, one)));
  return latestFirst(all.flat());
}

/** All that count for the working tree, or for `head`. Of two on one finding, the first does. */
export async function decisionsFor(
  place: Place,
  head: Head | undefined,
  tree: Tree,
): Promise<readonly Decision[]> {
  const here = [...(await dueDecisions(place)), ...(await readDecisions(place.projectRoot))];
  if (head === undefined) return here;
  const held = await readDecisions(place.projectRoot, heldFolder(reviewIdOf(head.ref)));
  return [...held, ...latestFirst([...here, ...(await decisionsIn(tree))])];
}

/** Moves the decisions on what is checked out to where they can be committed. */
export async function releaseHeld(place: Place): Promise<void> {
  const root = place.projectRoot;
  for (const folder of await dueFolders(place)) {
    await withStoreLock(root, async () => {
      mkdirSync(join(root, DECISIONS_FOLDER), { recursive: true });
      for (const name of await decisionFilesIn(root, folder))
        renameSync(join(root, folder, name), join(root, DECISIONS_FOLDER, name));
    });
  }
}

/** Where a new decision on the working tree, or on `head`, is written. */
export async function folderForDecisions(place: Place, head: Head | undefined): Promise<string> {
  if (head && !(await isCheckedOut(place.git, head))) return heldFolder(reviewIdOf(head.ref));
  await releaseHeld(place);
  return DECISIONS_FOLDER;
}
