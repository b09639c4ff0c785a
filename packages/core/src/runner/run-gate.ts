import { buildReport } from '../reporter/build-report.js';
import { saveRun } from '../reporter/run-store.js';
import type { Report } from '../reporter/schema.js';
import type { Workspace } from '../workspace.js';
import { execute, type Progress } from './execute.js';
import { makePlan, type Plan } from './plan.js';
import type { RunRequest } from './request.js';

export type GateResult = { readonly plan: Plan; readonly report: Report };

/** One whole run. The report is uncut, and is stored with the run. */
export async function runGate(
  workspace: Workspace,
  request: RunRequest,
  progress: Progress = {},
): Promise<GateResult> {
  const plan = await makePlan(workspace, request);
  const outcome = await execute(plan, progress);
  const report = await workspace.timing.measure('report', () => buildReport(plan, outcome));
  saveRun(workspace, report);
  return { plan, report };
}
