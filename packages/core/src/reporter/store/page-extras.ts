import type { Logger } from '@sentiness/check-sdk';
import { messageOf } from '@sentiness/kit';
import * as z from 'zod/mini';
import { CheckReportSchema, type Report, ReportSchema } from '../../model/report.js';
import { findRoot } from '../../project/snapshot/root.js';
import { createLogger, type Host } from '../../system/host.js';
import { readReportAs } from './read-report.js';
import { finishedRunsIn, reportPath } from './run-store.js';
import { screenshotsOf } from './screenshots.js';

const MAX_RUNS = 30;

// Leaving out the findings spares validating thousands of them for each run.
const EarlierRunSchema = z.extend(z.pick(ReportSchema, { startedAt: true, summary: true }), {
  context: z.pick(ReportSchema.shape.context, { mode: true }),
  checks: z.readonly(z.array(z.omit(CheckReportSchema, { findings: true }))),
});

export type EarlierRun = z.infer<typeof EarlierRunSchema>;

/** The stored runs before this one. One that cannot be read costs only its point in the plots. */
function runsBefore(root: string, { runId }: Report, logger: Logger): readonly EarlierRun[] {
  const ids = finishedRunsIn(root).filter((id) => id < runId);
  return ids.slice(-MAX_RUNS).flatMap((id) => {
    try {
      return [readReportAs(EarlierRunSchema, reportPath(root, id), `The run ${id}`)];
    } catch (error) {
      logger.warn(`The plots leave out a run. ${messageOf(error)}`);
      return [];
    }
  });
}

export type PageExtras = {
  /** Oldest first. */
  readonly earlierRuns: readonly EarlierRun[];
  /** Data URIs, by the reference that names the file. */
  readonly screenshots: ReadonlyMap<string, string>;
};

/** Reads from this project, never from the `cwd` in the report, which may come from anywhere. */
export async function gatherExtras(host: Host, report: Report): Promise<PageExtras> {
  const { root } = await findRoot(host);
  const logger = createLogger(host);
  return {
    earlierRuns: runsBefore(root, report, logger),
    screenshots: screenshotsOf(root, report, logger),
  };
}
