import { type Logger, messageOf } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { readReportAs } from '../read-report.js';
import { finishedRunsIn, reportPath } from '../run-store.js';
import { CheckReportSchema, type Report, ReportSchema } from '../schema.js';

const MAX_RUNS = 30;

// Leaving out the findings spares validating thousands of them for each run.
const EarlierRunSchema = z.extend(z.pick(ReportSchema, { startedAt: true, summary: true }), {
  context: z.pick(ReportSchema.shape.context, { mode: true }),
  checks: z.readonly(z.array(z.omit(CheckReportSchema, { findings: true }))),
});

export type EarlierRun = z.infer<typeof EarlierRunSchema>;

/** The stored runs before this one. One that cannot be read costs only its point in the plots. */
export function runsBefore(root: string, { runId }: Report, logger: Logger): readonly EarlierRun[] {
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
