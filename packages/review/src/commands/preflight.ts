import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { plural } from '@sentiness/kit';
import * as z from 'zod/mini';
import { shortName } from '../git.js';
import { batchesOf, buildPrompt, roomFor, sizeOf } from '../model/prompt.js';
import { backendOf, sidesOf } from '../run/coverage.js';
import { History, SKIP_REASONS, skipOf } from '../run/history.js';
import { type Plan, type PlannedPass, planReview, type Task } from '../run/plan.js';
import type { ReviewRequest } from '../settings.js';
import { AccountSchema, describeHead } from '../store/account.js';
import { estimateTokens, printable } from '../text.js';
import type { Answer } from './queue.js';

const count = z.int();
const text = z.optional(z.string());

const FileForecastSchema = z.object({
  path: z.string(),
  hunks: count,
  /** Why it would not be sent. */
  reason: text,
});

export const PreflightSchema = z.object({
  baseRef: z.nullable(z.string()),
  ...z.omit(AccountSchema, { coverage: true, files: true, hunks: true }).shape,
  backend: z.nullable(AccountSchema.shape.backend),
  backendProblem: text,
  skipped: text,
  hunks: count,
  calls: count,
  maxCalls: count,
  estimatedTokens: count,
  files: z.readonly(z.array(FileForecastSchema)),
});

type FileForecast = z.infer<typeof FileForecastSchema>;
export type Preflight = z.infer<typeof PreflightSchema>;

const MAX_LISTED = 100;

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

function listed(lines: readonly string[]): readonly string[] {
  const rest = lines.length - MAX_LISTED;
  const shown = rest > 0 ? [...lines.slice(0, MAX_LISTED), `… and ${rest} more`] : lines;
  return shown.map((line) => `  ${line}`);
}

function linkLines(link: NonNullable<Preflight['links']>[number]): readonly string[] {
  const base = `${link.baseCommit.slice(0, 10)} (${shortName(link.baseRef)})`;
  const head = describeHead(link, link.headCommit.slice(0, 10));
  return [
    `Link     ${link.package}: ${head} against ${base}, ${plural(link.exports.length, 'changed export')}`,
    ...listed(
      link.exports.map(({ name, status, uses }) => `${name}  ${status}, ${plural(uses, 'use')}`),
    ),
  ];
}

/** What a review would send. It starts no backend and writes nothing. */
export async function preflight(
  ctx: CheckContext,
  request: ReviewRequest,
): Promise<Answer<Preflight>> {
  const plan = await planReview(ctx, request);
  const { program, settings, rules } = plan;
  const history = await History.of(ctx.projectRoot, plan);
  const skip = skipOf(plan, history);
  const due = history.due(plan.senior);
  const prompts = skip
    ? []
    : [plan.senior, plan.architect].flatMap((pass) => promptsOf(pass, history.due(pass)));
  const json: Preflight = {
    baseRef: ctx.baseRef,
    ...sidesOf(plan),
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
    `Base     ${json.baseCommit.slice(0, 10)} (${shortName(json.baseRef ?? '')})`,
    `Head     ${describeHead(json, json.headCommit.slice(0, 10))}`,
    ...(json.links ?? []).flatMap(linkLines),
    `Backend  ${json.backend?.program ?? json.backendProblem}`,
    `Rules    ${json.rules.count}, hash ${rules.hash.slice(0, 10)}`,
    `Files    ${json.files.length}`,
    ...listed(
      json.files.map(({ path, hunks, reason }) => `${path}  ${reason ?? plural(hunks, 'hunk')}`),
    ),
    skip ? `No model would be called. ${SKIP_REASONS[skip]}` : `A review would send ${cost}.`,
    ...(json.calls > json.maxCalls
      ? [`One run stops after ${plural(json.maxCalls, 'call')} (maxCalls).`]
      : []),
  ];
  return { json, lines: lines.map(printable) };
}
