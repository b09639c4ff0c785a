import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { plural } from '@sentiness/kit';
import { batchesOf, buildPrompt, roomFor, sizeOf } from '../model/prompt.js';
import { backendOf } from '../run/coverage.js';
import { History, SKIP_REASONS, skipOf } from '../run/history.js';
import { type Plan, type PlannedPass, planReview, type Task } from '../run/plan.js';
import type { ReviewRequest } from '../settings.js';
import { readState } from '../store/state.js';
import { estimateTokens, printable } from '../text.js';
import type { Answer } from './queue.js';

type FileForecast = {
  readonly path: string;
  readonly hunks: number;
  /** Why it would not be sent. */
  readonly reason: string | undefined;
};

const MAX_LISTED_FILES = 100;

function promptsOf({ briefing }: PlannedPass, tasks: readonly Task[]): readonly string[] {
  const room = roomFor(briefing);
  const batches = batchesOf(tasks, room).filter((batch) => sizeOf(batch) <= room);
  return batches.map((batch) => buildPrompt(briefing, batch));
}

function forecastFiles(plan: Plan, due: readonly Task[]): readonly FileForecast[] {
  const room = roomFor(plan.senior.briefing);
  const sent = new Set(due.map(({ path }) => path));
  const oversized = new Set(due.filter((task) => sizeOf([task]) > room).map(({ path }) => path));
  const reasonFor = (path: string): string | undefined => {
    if (!plan.isRequested(path)) return 'outside-paths';
    if (oversized.has(path)) return 'too-large';
    return sent.has(path) ? undefined : 'already-reviewed';
  };
  return plan.files.map(({ path, hunks, exclusion }) => ({
    path,
    hunks: hunks.length,
    reason: exclusion ?? reasonFor(path),
  }));
}

function fileLines(files: readonly FileForecast[]): readonly string[] {
  const lines = files.map(
    ({ path, hunks, reason }) => `  ${path}  ${reason ?? plural(hunks, 'hunk')}`,
  );
  const rest = lines.length - MAX_LISTED_FILES;
  return rest > 0 ? [...lines.slice(0, MAX_LISTED_FILES), `  … and ${rest} more`] : lines;
}

/** What a review would send. It starts no backend and writes nothing. */
export async function preflight(ctx: CheckContext, request: ReviewRequest): Promise<Answer> {
  const plan = await planReview(ctx, request);
  const { program, settings, rules, headCommit } = plan;
  const history = new History(plan, await readState(ctx.projectRoot));
  const skip = skipOf(plan, history);
  const due = history.due(plan.senior);
  const prompts = skip
    ? []
    : [plan.senior, plan.architect].flatMap((pass) => promptsOf(pass, history.due(pass)));
  const json = {
    baseRef: ctx.baseRef,
    baseCommit: plan.change.baseCommit,
    headCommit,
    backend: backendOf(plan) ?? null,
    backendProblem: program instanceof CheckFailure ? program.message : undefined,
    rules: { hash: rules.hash, count: rules.codes.length },
    skipped: skip,
    hunks: skip ? 0 : due.length,
    calls: prompts.length,
    maxCalls: settings.maxCalls,
    estimatedTokens: estimateTokens(prompts.reduce((size, { length }) => size + length, 0)),
    files: forecastFiles(plan, due),
  };
  const cost = `${plural(json.hunks, 'hunk')} in ${plural(json.calls, 'call')}, about ${json.estimatedTokens} tokens`;
  const lines = [
    `Base     ${json.baseCommit.slice(0, 10)} (${json.baseRef})`,
    `Head     ${headCommit.slice(0, 10)}, with any uncommitted work`,
    `Backend  ${json.backend?.program ?? json.backendProblem}`,
    `Rules    ${json.rules.count}, hash ${rules.hash.slice(0, 10)}`,
    `Files    ${json.files.length}`,
    ...fileLines(json.files),
    skip ? `No model would be called. ${SKIP_REASONS[skip]}` : `A review would send ${cost}.`,
    ...(json.calls > json.maxCalls
      ? [`One run stops after ${plural(json.maxCalls, 'call')} (maxCalls).`]
      : []),
  ];
  return { json, lines: lines.map(printable) };
}
