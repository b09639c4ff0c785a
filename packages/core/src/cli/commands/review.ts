import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ReviewRequest } from '@sentiness/check-review/commands';
import { projectPath } from '@sentiness/check-sdk';
import { readInput } from '../../config/load.js';
import { type CheckEntry, ConfigSchema } from '../../config/schema.js';
import { SentinessError } from '../../errors.js';
import { type LoadedCheck, loadCheck } from '../../registry/load-check.js';
import { buildReport } from '../../reporter/build-report.js';
import { saveRun } from '../../reporter/run-store.js';
import { exitCodeFor } from '../../reporter/verdict.js';
import { callCheck } from '../../runner/call-check.js';
import { execute, type Progress } from '../../runner/execute.js';
import { makePlan, type Plan, type Trial } from '../../runner/plan.js';
import { planCheck } from '../../runner/plan-check.js';
import type { GateResult } from '../../runner/run-gate.js';
import type { Host } from '../../system/host.js';
import { type Workspace, withWorkspace } from '../../workspace.js';
import { type Command, type Input, usageError } from '../command.js';
import { answerPrinter, REPORT_FLAGS, reportPrinter } from '../output.js';
import { EVENTS_FLAG, withProgress } from '../progress.js';
import { BASE_FLAG, RUN_FLAGS, requestFrom } from '../selection.js';

const ID = 'review';

function loadReview(): Promise<typeof import('@sentiness/check-review/commands')> {
  return import('@sentiness/check-review/commands');
}

type Prepared = {
  /** The other checks and the guard, under the config as it is written. */
  readonly plan: Plan;
  /** The same run as the review sees it: enabled, required and due. */
  readonly trial: Trial;
  readonly loaded: LoadedCheck;
  readonly request: ReviewRequest;
};

/** A disabled entry counts too: that is how to name a backend for this command alone. */
async function writtenEntry({ workspace, subject, config }: Plan): Promise<CheckEntry | undefined> {
  if (config.file === undefined) return undefined;
  return ConfigSchema.parse(await readInput(workspace, subject, config.file)).checks?.[ID];
}

async function prepare(input: Input, workspace: Workspace): Promise<Prepared> {
  const asked = requestFrom(input);
  const others = asked.checks?.filter((id) => id !== ID);
  const plan = await makePlan(workspace, { ...asked, checks: others, isDiff: true });
  const entry: CheckEntry = { ...(await writtenEntry(plan)), required: undefined, tier: 'slow' };
  const config = { ...plan.config, checks: new Map([[ID, entry]]) };
  const loaded = await loadCheck(workspace, plan.subject, config, ID);
  if ('failure' in loaded) throw new SentinessError('CONFIG_INVALID', loaded.failure);
  const cwd = realpathSync.native(workspace.host.cwd);
  const request: ReviewRequest = {
    readFlag: (name) => input.text(name),
    paths: input.arguments.map((path) => projectPath(workspace.root, resolve(cwd, path))),
    isForced: input.has('force'),
  };
  const trial: Trial = {
    ...plan,
    config,
    tier: 'slow',
    request: { ...plan.request, checks: undefined },
  };
  const { reviewCheck } = await loadReview();
  return { plan, trial, request, loaded: { ...loaded, check: reviewCheck(request) } };
}

function judge(input: Input, host: Host, progress: Progress): Promise<GateResult> {
  return withWorkspace(host, async (workspace) => {
    const { plan: gate, trial, loaded } = await prepare(input, workspace);
    const planned = await planCheck(trial, ID, loaded);
    // The other checks run for the review's sake, so nobody waits for them if it cannot start.
    const plan: Plan =
      planned.action === 'run'
        ? { ...gate, checks: [...gate.checks.filter(({ id }) => id !== ID), planned] }
        : { ...gate, checks: [planned], guard: undefined };
    const report = await buildReport(plan, await execute(plan, progress));
    saveRun(workspace, report);
    return { plan, report };
  });
}

function printPreflight(input: Input, host: Host): Promise<number> {
  const clash = ['events', 'output'].find((flag) => input.has(flag));
  if (clash) throw usageError(`--preflight makes no report. Leave out --${clash}.`);
  const print = answerPrinter(input, host);
  return withWorkspace(host, async (workspace) => {
    const { trial, loaded, request } = await prepare(input, workspace);
    const snapshot = trial.subject;
    const place = { cwd: await workspace.layouts.whole(snapshot), snapshot, files: [] };
    const { preflight } = await loadReview();
    const call = await callCheck(trial, loaded, place, (ctx) => preflight(ctx, request));
    if ('failure' in call) throw new SentinessError(call.errorCode ?? 'INTERNAL', call.failure);
    await print(call.value.json, call.value.lines);
    return 0;
  });
}

async function run(input: Input, host: Host): Promise<number> {
  if (input.has('preflight')) return printPreflight(input, host);
  const start = (progress: Progress): Promise<GateResult> => judge(input, host, progress);
  if (input.has('events')) return (await import('../events.js')).streamEvents(input, host, start);
  const print = reportPrinter(input, host);
  const { plan, report } = await withProgress(host, start);
  await print(report, plan.config);
  return exitCodeFor(report);
}

export async function reviewCommand(): Promise<Command> {
  const { OVERRIDES } = await loadReview();
  const flags = {
    preflight: { description: 'Say what a review would send, and call no model' },
    force: { description: 'Review again what was already reviewed, and go past --max-loops' },
    ...OVERRIDES,
    ...BASE_FLAG,
    staged: { description: 'Review the index against HEAD' },
    checks: {
      value: 'a,b',
      description: 'Run only these checks first; `review` for none',
      isRepeatable: true,
    },
    ...REPORT_FLAGS,
    ...EVENTS_FLAG,
    ...RUN_FLAGS,
  };
  return { maxArguments: Infinity, flags, run };
}
