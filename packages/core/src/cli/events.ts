import { messageOf } from '@sentiness/check-sdk';
import { describeFailure } from '../errors.js';
import { buildReport, statusOf } from '../reporter/build-report.js';
import { fitReport, toJson } from '../reporter/fit-report.js';
import { exitCodeFor, totalsOf } from '../reporter/verdict.js';
import type { Progress } from '../runner/execute.js';
import { emptyJudgement, type Judgement } from '../runner/judgement.js';
import type { Plan } from '../runner/plan.js';
import type { GateResult } from '../runner/run-gate.js';
import type { Host, Output } from '../system/host.js';
import { forLogs, plainText } from '../text/plain-text.js';
import { VERSION } from '../version.js';
import { type Input, usageError } from './command.js';
import { type ReportPrinter, reportPrinter } from './output.js';

type Failure = ReturnType<typeof describeFailure>;

const COULD_NOT_JUDGE = 3;
const NOWHERE: Output = { isTerminal: false, write: async () => undefined };

function emit({ stdout }: Host, type: string, fields: object): Promise<void> {
  return stdout.write(toJson({ type, ...fields }, 0));
}

function emitStart(host: Host): Promise<void> {
  return emit(host, 'started', { schemaVersion: '1.0', sentinessVersion: VERSION });
}

/** Tells of each check, and remembers enough to report on a run that is cut short. */
class Narrator implements Progress {
  readonly #host: Host;
  readonly #ended = new Map<string, Judgement>();
  #plan: Plan | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  readonly onPlan = (plan: Plan): void => {
    this.#plan = plan;
  };

  readonly onCheckStart = (checkId: string): void => {
    void emit(this.#host, 'check-start', { checkId });
  };

  readonly onCheckEnd = (judgement: Judgement): void => {
    const { id: checkId, durationMs, fresh } = judgement;
    this.#ended.set(checkId, judgement);
    const status = statusOf(judgement);
    void emit(this.#host, 'check-end', { checkId, status, totals: totalsOf(fresh), durationMs });
  };

  /** Each unfinished check counts as an error. A report that could pass for a verdict is withheld. */
  async partialResult({ code, message }: Failure): Promise<GateResult | undefined> {
    const plan = this.#plan;
    if (plan === undefined) return undefined;
    const judgements = plan.checks
      .filter(({ action }) => action !== 'defer' && action !== 'omit')
      .map(({ id, category }) => {
        const own = this.#ended.get(id);
        // The guard has the last word, so it is unfinished for as long as the run is.
        if (own !== undefined && id !== plan.guard?.guard.id) return own;
        return emptyJudgement({ id, category, ...own, failure: message, errorCode: code });
      });
    try {
      const report = await buildReport(plan, { judgements, baseline: undefined, waivers: [] });
      return report.summary.verdict === 'error' ? { plan, report } : undefined;
    } catch (error) {
      plan.workspace.logger.warn(`No report could be made: ${messageOf(error)}`);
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
 * so `run` should read its flags and open its workspace itself.
 */
export async function streamEvents(
  input: Input,
  host: Host,
  run: (progress: Progress) => Promise<GateResult>,
): Promise<number> {
  const narrator = new Narrator(host);
  let result: GateResult | undefined;
  let error: Failure | undefined;
  await emitStart(host);
  try {
    const writeOutput = outputWriter(input, host);
    result = await run(narrator);
    await writeOutput(result.report, result.plan.config);
  } catch (thrown) {
    error = describeFailure(thrown);
    await host.stderr.write(`sentiness: ${forLogs(plainText(error.message))}\n`);
    result ??= await narrator.partialResult(error);
  }
  const exitCode = result && !error ? exitCodeFor(result.report) : COULD_NOT_JUDGE;
  const config = result?.plan.config;
  const isCompact = config?.isCompact || input.has('compact');
  const fit = { ...config, isCompact, isUncut: input.has('uncut') && !input.has('output') };
  const report = result ? fitReport(result.report, fit) : null;
  await emit(host, 'complete', { exitCode, error, report });
  return exitCode;
}
