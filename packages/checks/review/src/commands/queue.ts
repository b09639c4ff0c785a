import { type CheckContext, diskAt } from '@sentiness/check-sdk';
import { ProjectCode } from '../findings/project-code.js';
import { type Entry, standingEntries } from '../findings/standing.js';
import { refuseNesting } from '../program.js';
import { readDecisions } from '../store/decisions.js';
import { readState, type State } from '../store/state.js';

/** The working tree that a person's commands act on. */
export type Project = Pick<CheckContext, 'projectRoot' | 'projectFiles' | 'env'>;

export type Queue = {
  readonly state: State;
  readonly code: ProjectCode;
  readonly entries: readonly Entry[];
};

/** The latest review's findings and the confirmed ones, as the code stands now. */
export async function openQueue({ projectRoot, projectFiles, env }: Project): Promise<Queue> {
  refuseNesting(env);
  const state = await readState(projectRoot);
  const code = new ProjectCode(diskAt(projectRoot), projectFiles);
  const entries = await standingEntries(code, {
    findings: state.latest?.findings ?? [],
    decisions: await readDecisions(projectRoot),
    changedFiles: state.latest?.account.files.map(({ path }) => path) ?? [],
  });
  return { state, code, entries };
}
