// Where ESLint runs, and with what.
import { posix } from 'node:path';
import type { PlanContext, ScriptCall, ScriptTask, Task } from '@sentiness/check-sdk';
import { escapeGlob, filesNamed, groupBy, hasOutsideConfig, readIfPresent } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { type FlagRoles, flagValues, readCall, tasksByConfig } from '@sentiness/kit/tasks';
import { ESLINTRC_FILES, FLAT_CONFIGS, warningLimit } from './tool.js';

const FLAGS: FlagRoles = {
  'config c': 'file',
  'ignore-path': 'file',
  'suppressions-location': 'file',
  env: 'value',
  ext: 'value',
  flag: 'value',
  global: 'value',
  'ignore-pattern': 'value',
  'max-warnings': 'value',
  parser: 'value',
  'parser-options': 'value',
  plugin: 'value',
  'report-unused-disable-directives-severity': 'value',
  'report-unused-inline-configs': 'value',
  'resolve-plugins-relative-to': 'value',
  rule: 'value',
  rulesdir: 'value',
  cache: 'drop',
  color: 'drop',
  debug: 'drop',
  'exit-on-fatal-error': 'drop',
  'fix-dry-run': 'drop',
  'no-cache': 'drop',
  'no-color': 'drop',
  'no-error-on-unmatched-pattern': 'drop',
  'no-warn-ignored': 'drop',
  'pass-on-no-patterns': 'drop',
  'pass-on-unpruned-suppressions': 'drop',
  stats: 'drop',
  'cache-file': 'drop-value',
  'cache-location': 'drop-value',
  'cache-strategy': 'drop-value',
  concurrency: 'drop-value',
  'fix-type': 'drop-value',
  'format f': 'drop-value',
  'output-file o': 'drop-value',
  fix: 'write',
  'prune-suppressions': 'write',
  'env-info': 'no-check',
  init: 'no-check',
  'inspect-config': 'no-check',
  mcp: 'no-check',
  'print-config': 'no-check',
  stdin: 'no-check',
  'suppress-all': 'no-check',
  'suppress-rule': 'no-check',
  'version v': 'no-check',
  'help h': 'no-check',
};

const WRAPPER_FLAGS: FlagRoles = {
  ...FLAGS,
  'dir d': 'value',
  file: 'value',
  'error-on-unmatched-pattern': 'drop',
  'no-fix': 'drop',
  strict: 'drop',
  formatter: 'drop-value',
  mode: 'drop-value',
};

type Wrapper = { readonly places: readonly string[]; readonly extensions: string };

const NEXT: Wrapper = {
  places: ['app', 'pages', 'components', 'lib', 'src'],
  extensions: 'js,mjs,cjs,jsx,ts,mts,cts,tsx',
};

/** Programs whose `lint` command runs the project's ESLint, and what each lints by default. */
const WRAPPERS: ReadonlyMap<string, Wrapper> = new Map([
  ['next', NEXT],
  ['expo', { places: ['src', 'app', 'components'], extensions: 'js,jsx,ts,tsx,mjs,cjs' }],
  ['vue-cli-service', { places: ['src', 'tests', '*.js'], extensions: 'js,jsx,vue,ts,tsx' }],
]);

function targetsOf({ places, extensions }: Wrapper): readonly string[] {
  const ending = extensions.includes(',') ? `{${extensions}}` : extensions;
  return places.map((place) => (posix.extname(place) ? place : `${place}/**/*.${ending}`));
}

function followWrapper(call: ScriptCall, wrapper: Wrapper): ScriptTask | undefined {
  const task = readCall({ ...call, args: call.args.slice(1) }, WRAPPER_FLAGS);
  if (task === undefined) return undefined;
  // What `next lint` is given without a flag is the folder of the app.
  const [app = '.', given = []] = wrapper === NEXT ? [task.targets?.[0]] : ['.', task.targets];
  const places = [...given, ...flagValues(task, 'dir'), ...flagValues(task, 'file')];
  const extensions = flagValues(task, 'ext').join().replaceAll('.', '') || wrapper.extensions;
  return {
    ...task,
    folder: posix.join(task.folder, app),
    args: task.args.filter((arg) => !/^--(dir|file|ext)=/.test(arg)),
    targets: targetsOf({ places: places.length > 0 ? places : wrapper.places, extensions }),
  };
}

export function followScript(call: ScriptCall): ScriptTask | undefined {
  const wrapper = call.args[0] === 'lint' && WRAPPERS.get(call.program);
  if (wrapper) return followWrapper(call, wrapper);
  const task = /^eslint(_d)?$/.test(call.program) ? readCall(call, FLAGS) : undefined;
  const rules = flagValues(task, 'rulesdir').map(
    (folder) => `./${escapeGlob(posix.join(call.folder, folder))}/**`,
  );
  return task && { ...task, policy: [...task.policy, ...rules] };
}

/** Next's config is code that needs Next to load, so only a plain list of folders is seen. */
async function withNextFolders({ fs }: PlanContext, task: Task): Promise<Task> {
  if (task.targets?.join() !== targetsOf(NEXT).join()) return task;
  for (const name of ['next.config.js', 'next.config.mjs', 'next.config.ts']) {
    const text = (await readIfPresent(fs, posix.join(task.folder, name))) ?? '';
    const [, list = ''] = /\beslint\s*:\s*\{[^}]*\bdirs\s*:\s*\[([^\]]*)\]/.exec(text) ?? [];
    const places = Array.from(list.matchAll(/['"`](.+?)['"`]/g), ([, place = '']) => place);
    if (places.length > 0) return { ...task, targets: targetsOf({ ...NEXT, places }) };
  }
  return task;
}

/** `lint:ci` is often `lint` with a limit on warnings, and then does the work of both. */
function strictest(tasks: readonly Task[]): readonly Task[] {
  const limitOf = (task: Task): number =>
    warningLimit(task) < 0 ? Number.MAX_VALUE : warningLimit(task);
  const work = ({ args, targets = ['.'], ...task }: Task): string =>
    JSON.stringify([task, targets, args?.filter((arg) => !arg.startsWith('--max-warnings='))]);
  return [...groupBy(tasks, work).values()].flatMap((same) =>
    same.toSorted((a, b) => limitOf(a) - limitOf(b)).slice(0, 1),
  );
}

/** The eslintrc files, and the manifests that hold such a config. */
export async function eslintrcFiles(
  ctx: Pick<PlanContext, 'projectFiles' | 'fs'>,
): Promise<readonly string[]> {
  const files = [...filesNamed(ctx, ESLINTRC_FILES)];
  for (const file of filesNamed(ctx, ['package.json'])) {
    if (jsonObjectIn(await readIfPresent(ctx.fs, file))?.eslintConfig) files.push(file);
  }
  return files;
}

export async function tasks(ctx: PlanContext): Promise<readonly Task[]> {
  if (ctx.requested.length > 0)
    return strictest(await Promise.all(ctx.requested.map((task) => withNextFolders(ctx, task))));
  const flat = filesNamed(ctx, FLAT_CONFIGS);
  const outside = (await hasOutsideConfig(ctx, FLAT_CONFIGS)) ? FLAT_CONFIGS.slice(0, 1) : [];
  const configs = [...flat, ...outside];
  return tasksByConfig(ctx.projectFiles, configs.length > 0 ? configs : await eslintrcFiles(ctx));
}
