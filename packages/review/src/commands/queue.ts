import type { CheckContext } from '@sentiness/check-sdk';
import { diskAt } from '@sentiness/kit/disk';
import { ProjectCode } from '../findings/project-code.js';
import { refuseNesting } from '../program.js';
import { readDecisions } from '../store/decisions.js';
import { type Entry, standingEntries } from '../store/standing.js';
import { readState, type State } from '../store/state.js';

/** What a command has to say: `json` to a program, `lines` to a person. */
export type Answer = { readonly json: object; readonly lines: readonly string[] };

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
