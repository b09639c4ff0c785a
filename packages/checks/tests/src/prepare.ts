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

async function buildsFor(
  suite: Suite,
  packages: readonly ProjectPackage[],
): Promise<readonly ScriptCall[]> {
  const { ctx, task } = suite;
  const home = ownerOf(packages, task.folder);
  const all = withDependencies(packages, [home]).flatMap((one) => builtOf(ctx, one));
  const outdated = all.filter((one) => isOutdated(suite, one));
  const own = task.before ? undefined : outdated.find(({ folder }) => folder === home);
  const tests = own
    ? ctx.projectFiles.filter((file) => isUnder(home, file) && isTestCode(file))
    : [];
  const isOwnLoaded =
    own &&
    new RegExp(
      `(\\.|\\$\\{\\w+\\})/${posix.basename(own.output).replace(/\W/g, '\\$&')}[/'"]`,
    ).test(await textOf(ctx, tests));
  const loaded = [
    ...(await withoutAliased(
      suite,
      outdated.filter(({ folder }) => folder !== home),
    )),
    ...(isOwnLoaded ? [own] : []),
  ];
  const needed = new Set(
    withDependencies(
      packages,
      loaded.map(({ folder }) => folder),
    ).map(({ folder }) => folder),
  );
  return outdated
    .filter(({ folder }) => needed.has(folder) && (folder !== home || isOwnLoaded))
    .map(({ folder }) => ({ folder, program: 'npm', args: ['run', 'build'] }));
}

/** The suite as it can be run, or the step that failed on the way. */
export async function prepare(
  suite: Suite,
  packages: readonly ProjectPackage[],
): Promise<Suite | Unprepared> {
  const { ctx, task } = suite;
  const calls = [...(await buildsFor(suite, packages)), ...(task.before ?? [])];
  if (calls.length === 0) return suite;
  const { runCall } = await import('./other-runner.js');
  const copy = { ...suite, root: await ctx.fs.realpath(await ctx.folders.copy()) };
  for (const call of calls) {
    const output = await runCall(copy, call);
    if (output.exitCode !== 0) return { call, output, root: copy.root };
  }
  return copy;
}
