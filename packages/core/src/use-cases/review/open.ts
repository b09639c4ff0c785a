import {
  type Project as ReviewProject,
  reviewIdOf,
  reviewsIn,
  shortName,
  WORKING_TREE,
} from '@sentiness/review';
import { commitTree, findTip, openHistory, snapshotAt } from '../../project/branches.js';
import type { Project } from '../../project/project.js';
import { type Checkout, projectFilesOf } from '../../project/snapshot/snapshot.js';
import { SentinessError } from '../../system/errors.js';

/** The project as a person's review commands need it. */
export function forReview(project: Checkout & Pick<Project, 'host'>): ReviewProject {
  const { root, repository, workingTree, host } = project;
  return {
    projectRoot: root,
    projectFiles: projectFilesOf(workingTree),
    env: host.env,
    git: async (...args) => repository?.git.answer(['-C', root, ...args]),
    async treeAt(folder, commit) {
      const checkout = folder === root ? project : await openHistory(folder, host.env);
      return commitTree(checkout, await snapshotAt(checkout, commit));
    },
  };
}

/** The review of `head`, whose branch may be gone by now. Without one, all of them, the latest first. */
export async function reviewsOf(
  project: Project,
  head: string | undefined,
): Promise<readonly [string, ...string[]]> {
  const reviews = await reviewsIn(project.root);
  if (head === undefined) {
    const [latest = WORKING_TREE, ...rest] = new Set([
      ...reviews.map(({ id }) => id),
      WORKING_TREE,
    ]);
    return [latest, ...rest];
  }
  const tip = project.repository && (await findTip(project.repository, head));
  const review =
    reviews.find(({ id }) => tip && id === reviewIdOf(tip.ref)) ??
    reviews.find(({ state }) => shortName(state.subject?.head?.ref ?? '') === head);
  if (review) return [review.id];
  const remedy = `Run \`sentiness review --head\` with it first.`;
  throw new SentinessError('REVIEW_NOT_FOUND', `"${head}" has not been reviewed. ${remedy}`);
}
