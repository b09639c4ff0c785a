import { join } from 'node:path';
import { type TestProject, temporaryFolder } from '@sentiness/test-utils';
import { expect } from 'vitest';
import type { Report } from '../../src/model/report.js';
import { type CliResult, type RunOptions, sentiness } from './cli.js';

export type Part = { readonly file: string; readonly result: CliResult };

export async function runShard(
  project: TestProject,
  shard: string,
  flags: readonly string[],
  options?: RunOptions,
): Promise<Part> {
  const file = join(temporaryFolder(), 'part.json');
  const args = ['check', `--shard=${shard}`, '--uncut', `--output=${file}`, ...flags];
  return { file, result: await sentiness(project, args, options) };
}

export async function runShards(
  project: TestProject,
  count: number,
  flags: readonly string[],
  options?: RunOptions,
): Promise<readonly Part[]> {
  const parts: Part[] = [];
  for (let index = 1; index <= count; index += 1)
    parts.push(await runShard(project, `${index}/${count}`, flags, options));
  return parts;
}

export function merge(project: TestProject, parts: readonly Part[]): Promise<CliResult> {
  return sentiness(project, ['report', '--uncut', ...parts.map(({ file }) => file)]);
}

/** Each task that a report lists, as `check folder`. */
export function tasksIn({ checks }: Report): string[] {
  return checks.flatMap(({ id, tasks = [] }) => tasks.map(({ folder }) => `${id} ${folder}`));
}

function judgementOf({ exitCode, report: { summary, checks, waivers } }: CliResult): object {
  const byId = checks.map(({ id, status, errorMessage, skipReason, totals, findings }) => [
    id,
    { status, errorMessage, skipReason, totals, findings },
  ]);
  return { exitCode, verdict: summary.verdict, waivers, checks: Object.fromEntries(byId) };
}

/** Runs the shards and one whole run, which must come to the same judgement. */
export async function shardedAsWhole(
  project: TestProject,
  count: number,
  flags: readonly string[],
  options?: RunOptions,
): Promise<{ tasks: string[][]; merged: CliResult; whole: CliResult }> {
  const parts = await runShards(project, count, flags, options);
  const merged = await merge(project, parts.toReversed());
  const whole = await sentiness(project, ['check', '--uncut', ...flags], options);
  expect(judgementOf(merged)).toEqual(judgementOf(whole));
  return { tasks: parts.map(({ result }) => tasksIn(result.report)), merged, whole };
}
