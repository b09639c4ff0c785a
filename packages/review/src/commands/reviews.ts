// A project's reviews: one of the working tree, and one for each ref that was given as `--head`.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '@sentiness/kit';
import { isRunning } from '@sentiness/kit/processes';
import { failure } from '../failure.js';
import { DECISIONS_FOLDER } from '../folders.js';
import { withStoreLock } from '../store/files.js';
import { heldFolder } from '../store/held.js';
import {
  folderOf,
  headReviewIds,
  readState,
  type State,
  updateState,
  WORKING_TREE,
} from '../store/state.js';

export type ReviewStatus = 'running' | 'interrupted' | 'paused' | 'failed' | 'open' | 'complete';

export type Review = {
  readonly id: string;
  readonly status: ReviewStatus;
  readonly askedAt: string;
  readonly state: State;
};

const LIMITS = ['RATE_LIMITED', 'BUDGET_EXCEEDED'];

function statusOf({ unfinished, completedAt }: State): ReviewStatus {
  if (unfinished === undefined) return completedAt === undefined ? 'open' : 'complete';
  if (unfinished.failure) return LIMITS.includes(unfinished.failure.code) ? 'paused' : 'failed';
  return isRunning(unfinished.pid, unfinished.start) ? 'running' : 'interrupted';
}

export async function findReview(root: string, id: string): Promise<Review | undefined> {
  const state = await readState(root, id);
  const askedAt = state.subject?.askedAt ?? state.latest?.reviewedAt;
  return askedAt === undefined ? undefined : { id, status: statusOf(state), askedAt, state };
}

/** The latest first. */
export async function reviewsIn(root: string): Promise<readonly Review[]> {
  const ids = [WORKING_TREE, ...(await headReviewIds(root))];
  const reviews = await Promise.all(ids.map((id) => findReview(root, id)));
  return reviews.flatMap((one) => one ?? []).sort((a, b) => compareText(b.askedAt, a.askedAt));
}

/** Changes whenever the review or a decision is written, and costs next to nothing. */
export function stampOfReview(root: string, id: string): string {
  return [`${folderOf(id)}/state.json`, heldFolder(id), DECISIONS_FOLDER]
    .map((path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs)
    .join();
}

export async function refuseRunning(root: string, id: string): Promise<void> {
  if ((await findReview(root, id))?.status === 'running')
    throw failure('REVIEW_RUNNING', 'This review is running. Wait for its end, or cancel it.');
}

/** Forgets a review, with the decisions that it holds. What its calls answered stays known. */
export async function removeReview(root: string, id: string): Promise<void> {
  await refuseRunning(root, id);
  if (id !== WORKING_TREE) {
    const folder = join(root, folderOf(id));
    return withStoreLock(root, async () => rmSync(folder, { recursive: true, force: true }));
  }
  return updateState(root, id, () => ({
    subject: undefined,
    unfinished: undefined,
    round: undefined,
    latest: undefined,
    completedAt: undefined,
  }));
}
