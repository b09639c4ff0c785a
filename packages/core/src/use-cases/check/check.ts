import type { Report } from '../../model/report.js';
import type { Project } from '../../project/project.js';
import { buildReport } from '../../reporter/build/build-report.js';
import { saveRun } from '../../reporter/store/run-store.js';
import { idleOutcome, type Outcome } from '../../runner/compare/outcome.js';
import { isDue } from '../../runner/plan/checks.js';
import type { Plan } from '../../runner/plan/plan.js';
import type { RunRequest } from '../../runner/plan/request.js';
import { type Progress, planRun, run } from '../../runner/run.js';
import type { Config } from '../../services/config/config.js';
import type { Failure } from '../../services/registry/load-check.js';

export type CheckedRun = { readonly report: Report; readonly config: Config };

async function countFlakes({ root, logger }: Project, report: Report): Promise<Report> {
  if (!report.checks.some(({ findings }) => findings.some(({ isFlaky }) => isFlaky))) return report;
  const { withFlakeCounts } = await import('../../reporter/store/history.js');
  return withFlakeCounts(root, report, logger);
}

/** Runs a plan. The report is uncut, and is stored with the run. */
export async function runAndReport(
  project: Project,
  plan: Plan,
  progress: Progress,
): Promise<CheckedRun> {
  const finished = await run(project, plan, progress);
  const report = await project.timing.measure('report', async () =>
    countFlakes(project, await buildReport(project, finished)),
  );
  saveRun(project, report);
  return { report, config: plan.settings.config };
}

/** Judges whether the change made the code worse. */
export async function checkChange(
  project: Project,
  request: RunRequest,
  progress: Progress = {},
): Promise<CheckedRun> {
  return runAndReport(project, await planRun(project, request), progress);
}

/** For a run that was cut short, in which each unfinished check counts as an error. */
export async function partialReport(
  project: Project,
  plan: Plan,
  ended: readonly Outcome[],
  failure: Failure,
): Promise<Report> {
  const outcomes = plan.checks.filter(isDue).map((planned) => {
    const own = ended.find((outcome) => outcome.planned.id === planned.id);
    // The guard has the last word, so it is unfinished for as long as the run is.
    if (own !== undefined && planned.id !== plan.guard?.loaded.id) return own;
    return { ...(own ?? idleOutcome(planned)), ...failure };
  });
  return buildReport(project, { plan, outcomes, trust: { baseline: undefined, waivers: [] } });
}
