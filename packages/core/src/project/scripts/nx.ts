// An Nx project's targets, as the scripts that would do the same.
import { posix } from 'node:path';
import { shellCommand } from '@sentiness/kit';
import picomatch from 'picomatch';
import * as z from 'zod/mini';

const text = z.optional(z.string());
const texts = z.optional(z.array(z.string()));

const OptionsSchema = z.object({
  command: text,
  commands: z.optional(z.array(z.union([z.string(), z.object({ command: z.string() })]))),
  cwd: text,
  args: z.optional(z.union([z.string(), z.array(z.string())])),
  lintFilePatterns: texts,
  eslintConfig: text,
  maxWarnings: z.optional(z.number()),
  quiet: z.optional(z.boolean()),
});

// What Nx would refuse, or only a plugin understands, is left to be named as not covered.
const TargetSchema = z.catch(
  z.object({ command: text, executor: text, options: z.optional(OptionsSchema) }),
  { executor: 'nx' },
);
const targets = z.catch(z.record(z.string(), TargetSchema), {});

const PluginSchema = z.object({
  plugin: z.string(),
  include: texts,
  exclude: texts,
  options: z.optional(z.object({ targetName: text })),
});

const ProjectSchema = z.catch(z.object({ targets }), { targets: {} });
const WorkspaceSchema = z.object({
  targetDefaults: targets,
  plugins: z.catch(z.array(z.catch(z.union([z.string(), PluginSchema]), '')), []),
});

type Target = z.infer<typeof TargetSchema>;
type Plugin = z.infer<typeof PluginSchema>;
type Scripts = readonly (readonly [name: string, text: string])[];

/** A project's folder, and the files directly in it. */
type Home = { readonly folder: string; readonly files: readonly string[] };

const ESLINT_EXECUTOR = /^@(nx|nrwl)\/(eslint:lint|linter:eslint)$/;

/** As it would be typed at the workspace's root. */
function commandOf(
  { command, executor = '', options = {} }: Target,
  { files }: Home,
): string | undefined {
  if (ESLINT_EXECUTOR.test(executor)) {
    const { lintFilePatterns = ['{projectRoot}'], maxWarnings, quiet } = options;
    const config =
      options.eslintConfig ?? files.find((file) => /\/eslint\.config\.\w+$/.test(file));
    const flags = [
      config && `--config=${config}`,
      maxWarnings !== undefined && `--max-warnings=${maxWarnings}`,
      quiet && '--quiet',
    ].filter((flag) => typeof flag === 'string');
    return shellCommand('eslint', ...flags, ...lintFilePatterns);
  }
  const lines = (options.commands ?? [options.command ?? command ?? []].flat()).map((one) =>
    [typeof one === 'string' ? one : one.command, options.args ?? []].flat().join(' '),
  );
  if (lines.length > 0) return [shellCommand('cd', options.cwd ?? '.'), ...lines].join(' && ');
  // Without an executor, the target only adds to a script.
  return /^(nx:(run-script|noop))?$/.test(executor) ? undefined : shellCommand(executor);
}

function inferredBy(
  { plugin, include = ['**'], exclude = [], options }: Plugin,
  { folder, files }: Home,
): readonly (readonly [string, Target])[] {
  const isWanted = picomatch(include, { ignore: exclude, dot: true });
  const running = (command: string): Target => ({ command, options: { cwd: folder } });
  if (!files.some((file) => isWanted(file))) return [];
  if (plugin === '@nx/eslint/plugin') return [[options?.targetName ?? 'lint', running('eslint .')]];
  const hasTypes = plugin === '@nx/js/typescript' && files.includes(`${folder}/tsconfig.json`);
  return hasTypes ? [['typecheck', running('tsc --build --emitDeclarationOnly')]] : [];
}

function merged(under: Target | undefined, over: Target | undefined): Target {
  return { ...under, ...over, options: { ...under?.options, ...over?.options } };
}

/** The targets that a project states, and those that plugins infer where it has no such script. */
export function nxScripts(
  workspace: unknown,
  project: unknown,
  home: Home,
  scripts: Scripts,
): Scripts {
  const { targetDefaults, plugins } = WorkspaceSchema.parse(workspace);
  const stated = new Map(Object.entries(ProjectSchema.parse(project).targets));
  const inferred = new Map(
    plugins
      .flatMap((one) => inferredBy(typeof one === 'string' ? { plugin: one } : one, home))
      .filter(([name]) => scripts.every(([script]) => script !== name)),
  );
  const toRoot = shellCommand('cd', posix.relative(`/${home.folder}`, '/'));
  return [...new Set([...inferred.keys(), ...stated.keys()])].flatMap((name) => {
    const own = stated.get(name);
    const defaults = targetDefaults[own?.executor ?? ''] ?? targetDefaults[name];
    const command = commandOf(merged(merged(inferred.get(name), defaults), own), home)
      ?.replaceAll('{projectRoot}', home.folder)
      .replaceAll('{workspaceRoot}', '.');
    return command === undefined ? [] : [[name, `${toRoot} && ${command}`] as const];
  });
}
