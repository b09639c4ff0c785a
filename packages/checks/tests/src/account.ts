// How many tests ran, why those, and whether that is enough to judge by.
import { CheckFailure, type CheckResult } from '@sentiness/check-sdk';
import { groupBy, isUnder, plural, projectPath, readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { fingerprintOf } from './problems.js';
import type { Failure, Graph, Selection } from './protocol.js';
import { manifestOf, type Run, type Suite } from './suite.js';
import { isTestCode } from './tool.js';

const UNREACHABLE =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|Can't reach database|ServerSelectionError|container runtime/;
const RUNNER_CONFIG = /(^|\/)((vite(st)?|jest|ava)\.[^/]+|\.mocharc[^/]*)$/;
const DECLARES_TEST = /\b(test|it)(\.\w+)*\(/;

export function countOf({ events }: Run): number {
  return events.filter(({ type }) => type === 'passed' || type.startsWith('test-')).length;
}

export function filesRun(suite: Suite, { events }: Run): NonNullable<CheckResult['ran']> {
  const fileOf = (event: Run['events'][number]): string =>
    'file' in event && event.file ? projectPath(suite.root, event.file) : '';
  return [...groupBy(events, fileOf)]
    .filter(([file]) => file !== '')
    .map(([file, own]) => ({
      file,
      skipped: own.flatMap((event) =>
        event.type === 'skipped' ? fingerprintOf(suite, file, event.names) : [],
      ),
    }));
}

/** Why every test ran, or `undefined` if only the affected ones did. */
export function whyAll(
  { ctx, task, root }: Suite,
  selection: Selection,
  graph: Graph | undefined,
): string | undefined {
  if (ctx.tier === 'slow') return 'this is the slow tier';
  if (ctx.change === null) return 'there is no base to compare with';
  if (selection.changed === undefined) return 'they run on what was built first';
  if (graph === undefined) return `${task.program} has no module graph to choose by`;
  const [file, ...others] = graph.unknown.map((path) => projectPath(root, path));
  const more = others.length > 0 ? ` and ${plural(others.length, 'more file')}` : '';
  return file && `${task.program}'s module graph does not show what depends on ${file}${more}`;
}

/** Old failures are debt, but a suite in which nothing can pass judges nothing. */
export function whyUnstarted(
  { ctx }: Suite,
  run: Run,
  failures: readonly Failure[],
  isWhole: boolean,
): string | undefined {
  const [first] = failures;
  if (first === undefined || run.events.some(({ type }) => type === 'passed')) return undefined;
  const unreachable = failures.find(({ fault }) =>
    UNREACHABLE.test(`${fault.message}${fault.stack}`),
  );
  const isUnstarted =
    isWhole &&
    !ctx.diffOnly &&
    !ctx.isBase &&
    failures.every(
      ({ type, fault }) => type !== 'test-failed' || fault.message.startsWith('A hook failed'),
    );
  if (unreachable === undefined && !isUnstarted) return undefined;
  const [said] = (unreachable ?? first).fault.message.trim().split('\n');
  return `No test could pass. Give the suite what it needs, or leave it out with the option "scripts". It said: ${said}`;
}

async function testSetUpIn(text: Promise<string | undefined>): Promise<string> {
  const { scripts = {}, jest, mocha } = jsonObjectIn(await text) ?? {};
  return JSON.stringify([
    Object.entries(Object(scripts)).filter(([name]) => name.includes('test')),
    jest,
    mocha,
  ]);
}

/** For a suite that ran no test. Throws if the change took away those that the base had. */
export async function refuseLostTests({ ctx, task }: Suite): Promise<void> {
  const { change } = ctx;
  if (change === null) return;
  const own = change.files.filter(({ path }) => isUnder(task.folder, path));
  const manifest = manifestOf(task);
  const isRewired =
    own.some(({ path }) => RUNNER_CONFIG.test(path)) ||
    (await testSetUpIn(change.readBase(manifest))) !==
      (await testSetUpIn(readIfPresent(ctx.fs, manifest)));
  const suspects = [...own.map(({ path }) => path), ...(isRewired ? ctx.files : [])];
  for (const file of suspects.filter(isTestCode)) {
    if (DECLARES_TEST.test((await change.readBase(file)) ?? '')) {
      const remedy = "Restore them, or correct the runner's config.";
      throw new CheckFailure(
        `${task.program} ran no test, and the base had some, as in ${file}. ${remedy}`,
      );
    }
  }
}
