// Decisions on a branch that is not checked out. In the working tree they would be another branch's,
// so they wait beside their review.
import { compareText } from '@sentiness/kit';
import { DECISIONS_FOLDER } from '../folders.js';
import { type Git, type Head, isCheckedOut, refuseCommittedState } from '../git.js';
import type { Tree } from '../tree.js';
import {
  type Decision,
  decisionFilesIn,
  decisionsIn,
  readDecisions,
  writeDecision,
} from './decisions.js';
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

async function dueDecisions(place: Place): Promise<readonly Decision[]> {
  const folders = await dueFolders(place);
  return (await Promise.all(folders.map((one) => readDecisions(place.projectRoot, one)))).flat();
}

/** All that count for the working tree, or for `head`. Of two on one finding, the first does. */
export async function decisionsFor(
  place: Place,
  head: Head | undefined,
  tree: Tree,
): Promise<readonly Decision[]> {
  const root = place.projectRoot;
  const own = head
    ? [await readDecisions(root, heldFolder(reviewIdOf(head.ref))), await decisionsIn(tree)]
    : [];
  return latestFirst([await readDecisions(root), await dueDecisions(place), ...own].flat());
}

/** The held decisions on what is checked out, of which the project has no copy and none that is later. */
export async function unreleased(place: Place): Promise<readonly Decision[]> {
  const due = await dueDecisions(place);
  const kept = due.length > 0 ? await readDecisions(place.projectRoot) : [];
  const latest = new Map(
    latestFirst([...kept, ...due])
      .toReversed()
      .map((one) => [one.finding.id, one]),
  );
  return due.filter((one) => latest.get(one.finding.id) === one);
}

/** Copies them to where they can be committed. They stay held, as another branch may need them too. */
export async function releaseHeld(place: Place): Promise<void> {
  for (const decision of await unreleased(place))
    await writeDecision(place.projectRoot, DECISIONS_FOLDER, decision);
}
