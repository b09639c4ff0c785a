import { type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { fromTask } from '@sentiness/kit/tasks';
import type { Filter, Report } from './report.js';

export const SCRIPT = /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/;

/** The project's files under `paths`. */
export function filesUnder(ctx: CheckContext, paths: readonly string[]): readonly string[] {
  const groups = paths.map((path) => {
    const root = projectPath(ctx.cwd, path);
    const files = ctx.files.filter((file) => root === '' || `${file}/`.startsWith(`${root}/`));
    // The base may well lack a folder that the change added.
    if (files.length > 0 || ctx.cwd !== ctx.projectRoot) return files;
    throw new CheckFailure(`There are no files in "${path}". Correct the option "paths".`);
  });
  return [...new Set(groups.flat())];
}

function expressionsOf(filter: Filter): readonly RegExp[] {
  const patterns = typeof filter === 'object' && !Array.isArray(filter) ? filter.path : filter;
  return [patterns ?? []].flat().map((pattern) => new RegExp(pattern));
}

/** A file and the folders on the way to it, each of which the walk may turn down. */
function stepsTo(file: string): readonly string[] {
  return file.split('/').map((_, index, names) => names.slice(0, index + 1).join('/'));
}

/** The scripts that the config asks for. It is a failure if dependency-cruiser passed one over. */
export function examinedScripts(
  { task }: CheckContext,
  files: readonly string[],
  { modules, summary }: Report,
): readonly string[] {
  const { exclude, doNotFollow, includeOnly } = summary.optionsUsed;
  const unwanted = [exclude, doNotFollow].flatMap(expressionsOf);
  const wanted = expressionsOf(includeOnly);
  const isAskedFor = (path: string): boolean =>
    (wanted.length === 0 || wanted.some((pattern) => pattern.test(path))) &&
    !stepsTo(path).some((step) => unwanted.some((pattern) => pattern.test(step)));
  const scripts = files.filter((file) => SCRIPT.test(file) && isAskedFor(fromTask(task, file)));
  if (scripts.length === 0) {
    throw new CheckFailure(
      'dependency-cruiser found no script to examine. Check the paths that it is given, and "exclude" and "includeOnly" in its config.',
    );
  }
  const cruised = new Set(modules.map(({ source }) => source));
  const missed = scripts.filter((file) => !cruised.has(file));
  if (missed.length === 0) return scripts;
  throw new CheckFailure(
    `dependency-cruiser passed over ${missed.length} of ${scripts.length} scripts, such as ${missed[0]}. It needs a compiler that it supports for each language ("depcruise --info" lists them), and a config without "baseDir", "collapse", "focus" or "reaches".`,
  );
}
