import { forLogs, messageOf, plainText } from '@sentiness/kit';
import { COULD_NOT_JUDGE, exitCodeFor, totalsOf } from '../../../model/verdict.js';
import type { Project } from '../../../project/project.js';
import { statusOf } from '../../../reporter/build/build-report.js';
import { fitReport, toJson } from '../../../reporter/cut/fit-report.js';
import type { Outcome } from '../../../runner/compare/outcome.js';
import type { Plan } from '../../../runner/plan/plan.js';
import type { Progress } from '../../../runner/run.js';
import { describeFailure } from '../../../system/errors.js';
import type { Host, Output } from '../../../system/host.js';
import { VERSION } from '../../../system/version.js';
import { type CheckedRun, partialReport } from '../../../use-cases/check/check.js';
import { type Input, usageError } from './command.js';
import { type ReportPrinter, reportPrinter } from './output.js';

type Failure = ReturnType<typeof describeFailure>;

const NOWHERE: Output = { isTerminal: false, write: async () => undefined };

function emit({ stdout }: Host, type: string, fields: object): Promise<void> {
  return stdout.write(toJson({ type, ...fields }, 0));
}

function emitStart(host: Host): Promise<void> {
  return emit(host, 'started', { schemaVersion: '1.0', sentinessVersion: VERSION });
}

/** Tells of each check, and remembers enough to report on a run that is cut short. */
class EventWriter implements Progress {
  readonly #host: Host;
  readonly #ended: Outcome[] = [];
  #started: { readonly project: Project; readonly plan: Plan } | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  readonly onPlan = (project: Project, plan: Plan): void => {
    this.#started = { project, plan };
  };

  readonly onCheckStart = (checkId: string): void => {
    void emit(this.#host, 'check-start', { checkId });
  };

  readonly onCheckStep = (checkId: string, step: object): void => {
    void emit(this.#host, 'check-progress', { checkId, ...step });
  };

  readonly onCheckEnd = (outcome: Outcome): void => {
    const { planned, durationMs, comparison } = outcome;
    this.#ended.push(outcome);
    const [status, totals] = [statusOf(outcome), totalsOf(comparison.fresh)];
    void emit(this.#host, 'check-end', { checkId: planned.id, status, totals, durationMs });
  };

  /** A report that could pass for a verdict is withheld. */
  async partialResult({ code, message }: Failure): Promise<CheckedRun | undefined> {
    if (this.#started === undefined) return undefined;
    const { project, plan } = this.#started;
    try {
      const report = await partialReport(project, plan, this.#ended, {
        failure: message,
        errorCode: code,
      });
      return report.summary.verdict === 'error'
        ? { report, config: plan.settings.config }
        : undefined;
    } catch (error) {
      project.logger.warn(`No report could be made: ${messageOf(error)}`);
      return undefined;
    }
  }
}

/** Stdout belongs to the events, so a format can only be that of `--output`. */
function outputWriter(input: Input, host: Host): ReportPrinter {
  if (input.has('format') && !input.has('output')) {
    throw usageError('--events is a format of its own. Leave out --format, or add --output.');
  }
  return reportPrinter(input, { ...host, stdout: NOWHERE });
}

/** The whole stream for a command line that was refused before its run could start. */
export async function streamRefusal(host: Host, error: Failure): Promise<void> {
  await emitStart(host);
  await emit(host, 'complete', { exitCode: COULD_NOT_JUDGE, error, report: null });
}

/**
 * Tells a run as NDJSON, and returns its exit code. Whatever `run` throws ends up in the last event,
 * so `run` should read its flags and open its project itself.
 */
export async function streamEvents(
  input: Input,
  host: Host,
  run: (progress: Progress) => Promise<CheckedRun>,
): Promise<number> {
  const writer = new EventWriter(host);
  let result: CheckedRun | undefined;
  let error: Failure | undefined;
  await emitStart(host);
  try {
    const writeOutput = outputWriter(input, host);
    result = await run(writer);
    await writeOutput(result.report, result.config);
  } catch (thrown) {
    error = describeFailure(thrown);
    await host.stderr.write(`sentiness: ${forLogs(plainText(error.message))}\n`);
    result ??= await writer.partialResult(error);
  }
  const exitCode = result && !error ? exitCodeFor(result.report) : COULD_NOT_JUDGE;
  const config = result?.config;
  const isCompact = config?.isCompact || input.has('compact');
  const fit = { ...config, isCompact, isUncut: input.has('uncut') && !input.has('output') };
  const report = result ? fitReport(result.report, fit) : null;
  await emit(host, 'complete', { exitCode, error, report });
  return exitCode;
}
