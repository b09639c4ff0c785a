// Tests that load built code would pass on a stale build. They run in a copy, on a new one.
import { join, posix } from 'node:path';
import type { CheckContext, ExecFileResult, ScriptCall } from '@sentiness/check-sdk';
import { isRecord, isUnder, projectPath } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { type ProjectPackage, withDependencies } from '@sentiness/kit/packages';
import { ownerOf, textOf } from './reach.js';
import { start } from './start.js';
import type { Suite } from './suite.js';
import { isTestCode, runnerOf } from './tool.js';

/** A package whose code is imported from the output of its build. */
type Built = { readonly folder: string; readonly output: string; readonly entry: string };

/** `changed` is what the tests are chosen by. Without it, all run. */
type Prepared = { readonly suite: Suite; readonly changed: readonly string[] | undefined };

export type Unprepared = {
  readonly call: ScriptCall;
  readonly output: ExecFileResult;
  readonly root: string;
};

function entriesIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return /\.d\.[cm]?ts$/.test(value) ? [] : [value];
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(entriesIn) : [];
}

function builtOf(
  { projectFiles }: CheckContext,
  { folder, manifest, scripts }: ProjectPackage,
): readonly Built[] {
  if (scripts.build === undefined) return [];
  return entriesIn([manifest.exports ?? manifest.main, manifest.bin])
    .map((path) => {
      const [top = ''] = posix.normalize(path).split(/[/*]/);
      return { folder, output: posix.join(folder, top), entry: posix.join(folder, path) };
    })
    .filter(
      ({ output }) =>
        output !== '.' &&
        !projectFiles.some((file) => isUnder(output, file) || file.startsWith(`${output}.`)),
    )
    .slice(0, 1);
}

/** In a copy of the project, the times say nothing, and the output is today's. */
function isOutdated({ ctx }: Suite, { folder, entry }: Built): boolean {
  const timeOf = (path: string): number =>
    lstatIfPresent(join(ctx.projectRoot, path))?.mtimeMs ?? 0;
  const builtAt = timeOf(entry);
  const isNewer = (file: string): boolean =>
    isUnder(folder, file) &&
    !isTestCode(file) &&
    !/\.md$|^\.sentiness\//.test(file) &&
    timeOf(file) > builtAt;
  const hasDeletion = ctx.change?.files.some(
    ({ path, status }) => status === 'deleted' && isUnder(folder, path),
  );
  return ctx.cwd !== ctx.projectRoot || hasDeletion === true || ctx.projectFiles.some(isNewer);
}

/** Leaves out the packages whose sources the runner's config leads to. */
async function withoutAliased(suite: Suite, built: readonly Built[]): Promise<readonly Built[]> {
  const runner = runnerOf(suite.task.program, suite.task.args);
  if (built.length === 0 || (runner !== 'vitest' && runner !== 'jest')) return built;
  const { events } = await start(suite, { changed: [], isDry: true });
  const modules = events
    .flatMap((event) => (event.type === 'graph' ? event.modules : []))
    .map((file) => projectPath(suite.root, file));
  const reaches = (place: string): boolean => modules.some((file) => isUnder(place, file));
  // An import of output that is missing shows as no module at all.
  const isMissing = (output: string): boolean =>
    lstatIfPresent(join(suite.root, output)) === undefined;
  return built.filter(
    ({ folder, output }) => reaches(output) || (isMissing(output) && !reaches(folder)),
  );
}

/** The tests that name their own package's output, as `../dist/` or `${root}/dist/`. */
async function readersOf({ ctx }: Suite, { folder, output }: Built): Promise<readonly string[]> {
  const name = posix.basename(output).replace(/\W/g, '\\$&');
  const mention = new RegExp(`(\\.|\\$\\{\\w+\\})/${name}[/'"]`);
  const readers: string[] = [];
  for (const file of ctx.projectFiles.filter((one) => isUnder(folder, one) && isTestCode(one)))
    if (mention.test(await textOf(ctx, [file]))) readers.push(file);
  return readers;
}

/** The suite as it can be run, or the step that failed on the way. */
export async function prepare(
  suite: Suite,
  packages: readonly ProjectPackage[],
  changed: readonly string[] | undefined,
): Promise<Prepared | Unprepared> {
  const { ctx, task } = suite;
  const home = ownerOf(packages, task.folder);
  const outdated = withDependencies(packages, [home])
    .flatMap((one) => builtOf(ctx, one))
    .filter((one) => isOutdated(suite, one));
  const others = outdated.filter(({ folder }) => folder !== home);
  const own = task.before ? undefined : outdated.find(({ folder }) => folder === home);
  const readers = own ? await readersOf(suite, own) : [];
  const loaded = (await withoutAliased(suite, others)).map(({ folder }) => folder);
  const needed = withDependencies(packages, readers.length > 0 ? [home] : loaded);
  const builds = outdated
    .filter(({ folder }) => needed.some((one) => one.folder === folder))
    .map(({ folder }) => ({ folder, program: 'npm', args: ['run', 'build'] }));
  const calls = [...builds, ...(task.before ?? [])];
  if (calls.length === 0) return { suite, changed };

  const { runCall } = await import('./other-runner.js');
  const copy = { ...suite, root: await ctx.fs.realpath(await ctx.folders.copy()) };
  for (const call of calls) {
    const output = await runCall(copy, call);
    if (output.exitCode !== 0) return { call, output, root: copy.root };
  }
  // No module graph leads from a source through its build.
  const isTraceable = !task.before && changed?.every((file) => ownerOf(packages, file) === home);
  return { suite: copy, changed: changed && isTraceable ? [...changed, ...readers] : undefined };
}
