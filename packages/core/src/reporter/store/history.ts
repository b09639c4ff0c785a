// What the stored runs before a report say: its plots, and the tests that flake again and again.
import type { Logger } from '@sentiness/check-sdk';
import { groupBy, isRecord, messageOf } from '@sentiness/kit';
import * as z from 'zod/mini';
import {
  type CheckReport,
  CheckReportSchema,
  type Report,
  type ReportFinding,
  ReportSchema,
} from '../../model/report.js';
import { conclude } from '../../model/verdict.js';
import { readReportAs } from './read-report.js';
import { finishedRunsIn, reportPath } from './run-store.js';

// Leaving out the other findings spares validating thousands of them for each run.
const FlakesSchema = z.pipe(
  z.transform((all) =>
    Array.isArray(all) ? all.filter((one) => isRecord(one) && one.isFlaky) : all,
  ),
  CheckReportSchema.shape.findings,
);

const EarlierRunSchema = z.extend(
  z.pick(ReportSchema, { runId: true, startedAt: true, summary: true }),
  {
    context: z.pick(ReportSchema.shape.context, {
      mode: true,
      tier: true,
      trigger: true,
      headRef: true,
    }),
    checks: z.readonly(z.array(z.extend(CheckReportSchema, { findings: FlakesSchema }))),
  },
);

export type EarlierRun = z.infer<typeof EarlierRunSchema>;

/** The stored runs before this one, or all of them, oldest first. One that cannot be read is left out. */
export function runsBefore(
  root: string,
  report: Report | undefined,
  logger: Logger,
): readonly EarlierRun[] {
  const ids = finishedRunsIn(root).filter((id) => report === undefined || id < report.runId);
  return ids.flatMap((id) => {
    try {
      return [readReportAs(EarlierRunSchema, reportPath(root, id), `The run ${id}`)];
    } catch (error) {
      logger.warn(`The history leaves out a run. ${messageOf(error)}`);
      return [];
    }
  });
}

export type Flake = {
  /** As its latest run has it, less the count in its message. */
  readonly finding: ReportFinding;
  readonly times: number;
  /** The runs in which its check judged. */
  readonly runs: number;
};

const COUNT = /^Flaky in \d+ of the last \d+ runs\. /;

function hasJudged({ status, findings }: CheckReport): boolean {
  return status === 'ok' || status === 'violations' || findings.length > 0;
}

/** Each test that was flaky in these runs, the most frequent first. */
export function flakesIn(runs: readonly EarlierRun[]): readonly Flake[] {
  // A merge starts when its first part did, and repeats what its parts found.
  const distinct = runs.filter(
    (run) => runs.find(({ startedAt }) => startedAt === run.startedAt) === run,
  );
  const judged = distinct.flatMap(({ checks }) => checks).filter(hasJudged);
  const found = judged.flatMap(({ findings }) => findings.filter(({ isFlaky }) => isFlaky));
  return [...groupBy(found, ({ fingerprint }) => fingerprint).values()]
    .flatMap((all) =>
      all.slice(-1).map((latest) => ({
        finding: { ...latest, message: latest.message.replace(COUNT, '') },
        times: all.length,
        runs: judged.filter(({ id }) => id === latest.checkId).length,
      })),
    )
    .sort((a, b) => b.times - a.times);
}

/** Starts each flaky test's message with its count, where no format cuts it off. */
export function withFlakeCounts(root: string, report: Report, logger: Logger): Report {
  const flakes = flakesIn([...runsBefore(root, report, logger), report]);
  const counted = (finding: ReportFinding): ReportFinding => {
    const flake = flakes.find((one) => one.finding.fingerprint === finding.fingerprint);
    if (flake === undefined || flake.runs === 1) return finding;
    const count = `Flaky in ${flake.times} of the last ${flake.runs} runs.`;
    return { ...finding, message: `${count} ${finding.message}` };
  };
  const checks = report.checks.map((one) => ({ ...one, findings: one.findings.map(counted) }));
  return { ...report, checks, ...conclude(checks, report.summary) };
}
