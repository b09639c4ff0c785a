import { posix } from 'node:path';
import type { PlanContext, ScriptCall, ScriptTask, Task } from '@sentiness/check-sdk';
import { type FlagRoles, flagValues, readCall, tasksByConfig } from '@sentiness/kit/tasks';
import { CONFIG_FILES, DEPCRUISE } from './tool.js';

const PROGRAMS = [DEPCRUISE.name, 'dependency-cruise', 'dependency-cruiser'];

/** The output types with which a violation fails the run. The others only draw or list. */
const JUDGING_OUTPUTS = ['err', 'err-long', 'null', 'azure-devops', 'teamcity'];

const FLAGS: FlagRoles = {
  'config c': 'file',
  'ignore-known': 'file',
  'do-not-follow X': 'value',
  'exclude x': 'value',
  'include-only I': 'value',
  'max-depth d': 'value',
  'module-systems M': 'value',
  'output-type T': 'value',
  'ts-config': 'value',
  'webpack-config': 'value',
  'cache C': 'drop-value',
  'cache-strategy': 'drop-value',
  'highlight H': 'drop-value',
  'output-to f': 'drop-value',
  'prefix P': 'drop-value',
  'progress p': 'drop-value',
  suffix: 'drop-value',
  'no-cache': 'drop',
  'no-progress': 'drop',
  'affected A': 'no-check',
  baseline: 'no-check',
  'collapse S': 'no-check',
  'focus F': 'no-check',
  'help h': 'no-check',
  'info i': 'no-check',
  init: 'no-check',
  'no-config': 'no-check',
  'reaches R': 'no-check',
  'version V': 'no-check',
};

/** What a flag stands for when its optional value is left out. */
const WITHOUT_VALUE = new Map<string, readonly string[]>([
  ['--ignore-known', ['--ignore-known=.dependency-cruiser-known-violations.json']],
  ['--ts-config', ['--ts-config=tsconfig.json']],
  ['--webpack-config', ['--webpack-config=webpack.config.js']],
  ...['--config', '-c', '--cache', '-C', '--progress', '-p'].map((flag) => [flag, []] as const),
]);

function spellOut(args: readonly string[]): readonly string[] {
  return args
    .map((arg) => arg.replace(/^--validate\b/, '--config').replace(/^-v/, '-c'))
    .flatMap((arg, index, all) => {
      const hasValue = all[index + 1]?.startsWith('-') === false;
      return (hasValue ? undefined : WITHOUT_VALUE.get(arg)) ?? arg;
    });
}

export function followScript(call: ScriptCall): ScriptTask | undefined {
  if (!PROGRAMS.includes(call.program)) return undefined;
  const task = readCall({ ...call, args: spellOut(call.args) }, FLAGS);
  const output = flagValues(task, 'output-type').at(-1) ?? 'err';
  const isElsewhere = (target: string): boolean => /^(\/|\.\.(\/|$))/.test(posix.normalize(target));
  if (!task || !JUDGING_OUTPUTS.includes(output) || task.targets?.some(isElsewhere))
    return undefined;
  return { ...task, args: task.args.filter((arg) => !arg.startsWith('--output-type=')) };
}

export async function tasks(ctx: PlanContext): Promise<readonly Task[]> {
  const { checkConfig, requested, projectFiles } = ctx;
  if (checkConfig.paths !== undefined) return [{ folder: '.' }];
  if (requested.length > 0) return requested;
  const configs = projectFiles.filter((file) => CONFIG_FILES.includes(posix.basename(file)));
  // A package's config adds to the one above it, whose rules may be about that package.
  const configured = tasksByConfig(projectFiles, configs).map(({ folder }) => ({ folder }));
  return configured.length > 0 ? configured : [{ folder: '.' }];
}
