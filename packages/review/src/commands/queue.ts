import type { CheckContext } from '@sentiness/check-sdk';
import { diskAt } from '@sentiness/kit/disk';
import { ProjectCode } from '../findings/project-code.js';
import { refuseCommittedState } from '../git.js';
import { refuseNesting } from '../program.js';
import { decisionsFor, type Place } from '../store/held.js';
import { type Entry, standingEntries } from '../store/standing.js';
import { readState, type State } from '../store/state.js';
import { joinTrees, type Tree, treeIn } from '../tree.js';

/** What a command has to say: `json` to a program, `lines` to a person. */
export type Answer<Json = object> = { readonly json: Json; readonly lines: readonly string[] };

/** The project that a person's commands act on. */
export type Project = Place &
  Pick<CheckContext, 'projectFiles' | 'env'> & {
    /** A commit of the repository in `folder`: the project's own, or a linked one. */
    treeAt(folder: string, commit: string): Promise<Tree>;
  };

export type Queue = {
  readonly state: State;
  readonly code: ProjectCode;
  readonly entries: readonly Entry[];
};

/** The working tree as it stands now, and the commits as they were reviewed. */
async function treeOf(project: Project, { subject }: State): Promise<Tree> {
  const { projectRoot, projectFiles } = project;
  const own = subject?.head
    ? await project.treeAt(projectRoot, subject.head.commit)
    : treeIn(diskAt(projectRoot), projectFiles);
  const links = (subject?.links ?? []).map(async (link) => ({
    ...link,
    tree: await project.treeAt(link.folder, link.head.commit),
  }));
  return joinTrees(own, await Promise.all(links));
}

/** A review's findings and the confirmed ones, each with what a person made of it. */
export async function openQueue(project: Project, id: string): Promise<Queue> {
  refuseNesting(project.env);
  await refuseCommittedState(project.git);
  const state = await readState(project.projectRoot, id);
  const tree = await treeOf(project, state);
  const code = new ProjectCode(tree);
  const entries = await standingEntries(code, {
    findings: state.latest?.findings ?? [],
    decisions: await decisionsFor(project, state.subject?.head, tree),
    changedFiles: state.latest?.account.files.map(({ path }) => path) ?? [],
  });
  return { state, code, entries };
}
