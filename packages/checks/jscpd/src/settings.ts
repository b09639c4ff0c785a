import { dirname, join, posix, resolve } from 'node:path';
import { type CheckContext, CheckFailure, type Task } from '@sentiness/check-sdk';
import { escapeGlob, type JsonObject, parseValue, projectPath } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import { flagValues } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';
import { CONFIG_FILES } from './tool.js';

const anything = z.optional(z.unknown());
const count = z.optional(z.number());

/** The keys that say what a clone is, and how many may be. The others report, write files or call a model. */
const configSchema = z.object({
  path: z.optional(z.array(z.string())),
  pattern: anything,
  ignore: z.optional(z.array(z.string())),
  ignorePattern: anything,
  format: anything,
  formatsExts: anything,
  formatsNames: anything,
  crossFormats: anything,
  mode: anything,
  kind: anything,
  minLines: count,
  minTokens: count,
  minNodes: count,
  maxGapLines: count,
  similarity: anything,
  ignoreCase: anything,
  ignoreIdentifiers: anything,
  ignoreLiterals: anything,
  ignoreAnnotations: anything,
  skipComments: anything,
  skipLocal: anything,
  skipIsolated: anything,
  maxLines: count,
  maxSize: anything,
  threshold: count,
  exitCode: count,
});

/** jscpd's own defaults pass over long files in silence, and keep JavaScript from TypeScript. */
const THOROUGH = { maxLines: 10_000_000, maxSize: '100mb', crossFormats: 'js-ts' };

export type Settings = {
  /** The config to give jscpd, and where. Paths in it may start from there. */
  readonly config: JsonObject;
  readonly configFile: string;
  readonly args: readonly string[];
  /** The files and folders to scan, from the project root. */
  readonly roots: readonly string[];
  /** Globs from the project root. */
  readonly ignored: readonly string[];
  /** Whether data and prose are compared too. */
  readonly takesAnyFormat: boolean;
  /** The percentage of copied lines above which the task's script fails, if it ever does. */
  readonly limit: number | undefined;
};

const objectSchema = z.record(z.string(), z.unknown());
const manifestSchema = z.object({ jscpd: z.optional(objectSchema) });

/** jscpd 5 also takes `min-lines` for `minLines`. */
function withCamelCaseKeys(config: JsonObject): JsonObject {
  const camelCase = (key: string): string =>
    key.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(config).map(([key, value]) => [camelCase(key), value]));
}

/** Read here because jscpd 5 carries on without a config that it cannot parse. */
async function readConfig(
  { fs }: CheckContext,
  folder: string,
  named: string | undefined,
): Promise<z.infer<typeof configSchema>> {
  const manifest = await readJsonFile(fs, posix.join(folder, 'package.json'), manifestSchema);
  let config: JsonObject | undefined;
  for (const file of named === undefined ? CONFIG_FILES : [named]) {
    config ??= await readJsonFile(fs, posix.join(folder, file), objectSchema);
  }
  if (named !== undefined && config === undefined) {
    throw new CheckFailure(`There is no ${named}. Correct the config that jscpd is given.`);
  }
  const merged = withCamelCaseKeys({ ...manifest?.jscpd, ...config });
  return parseValue(configSchema, merged, "jscpd's config");
}

function limitOf(
  task: Task | undefined,
  { threshold, exitCode }: Pick<z.infer<typeof configSchema>, 'threshold' | 'exitCode'>,
): number | undefined {
  if (task?.args === undefined) return undefined;
  if (Number(flagValues(task, 'exit-code').at(-1) ?? exitCode ?? 0) !== 0) return 0;
  const percentage = flagValues(task, 'threshold').at(-1);
  return percentage === undefined ? threshold : Number(percentage);
}

/** Where a script can fail, what jscpd measures must be what that script measures. */
export async function readSettings(ctx: CheckContext): Promise<Settings> {
  const { task } = ctx;
  const folder = task?.folder ?? '.';
  const flag = (name: string): string | undefined => flagValues(task, name).at(-1);
  const { path, threshold, exitCode, ...config } = await readConfig(ctx, folder, flag('config'));
  const limit = limitOf(task, { threshold, exitCode });
  const configFile = posix.join(folder, flag('config') ?? '.jscpd.json');
  const roots =
    task?.targets?.map((target) => join(folder, target)) ??
    path?.map((root) => resolve(ctx.cwd, dirname(configFile), root));
  const picked = [config.format, config.pattern, flag('format'), flag('pattern')];
  return {
    config: limit === undefined ? { ...THOROUGH, ...config } : config,
    configFile,
    args: (task?.args ?? []).filter((arg) => !/^--(threshold|exit-code)=/.test(arg)),
    roots: (roots ?? [folder]).map((root) => projectPath(ctx.cwd, root) || '.'),
    ignored: (flag('ignore')?.split(',') ?? config.ignore ?? []).map((glob) =>
      posix.join(escapeGlob(folder), glob),
    ),
    takesAnyFormat: limit !== undefined || picked.some((choice) => choice !== undefined),
    limit,
  };
}
