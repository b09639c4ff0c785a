// An Nx project's targets, as the scripts that would do the same.
import { posix } from 'node:path';
import { isUnder, shellCommand } from '@sentiness/kit';
import * as z from 'zod/mini';

const text = z.optional(z.string());
const texts = z.optional(z.array(z.string()));

const OptionsSchema = z.object({
  command: text,
  commands: z.optional(z.array(z.union([z.string(), z.object({ command: z.string() })]))),
  cwd: text,
  script: text,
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
  options: z.optional(z.object({ targetName: text })),
});

const ProjectSchema = z.catch(z.object({ targets }), { targets: {} });
const WorkspaceSchema = z.object({
  targetDefaults: targets,
  plugins: z.catch(z.array(z.catch(z.union([z.string(), PluginSchema]), '')), []),
});

type Target = z.infer<typeof TargetSchema>;
type Scripts = readonly (readonly [name: string, text: string])[];

const ESLINT_EXECUTOR = /^@(nx|nrwl)\/(eslint:lint|linter:eslint)$/;

/** As it would be typed at the workspace's root. */
function commandOf({ command, executor = '', options = {} }: Target): string | undefined {
  if (ESLINT_EXECUTOR.test(executor)) {
    const { lintFilePatterns = ['{projectRoot}'], eslintConfig, maxWarnings, quiet } = options;
    const flags = [
      eslintConfig && `--config=${eslintConfig}`,
      maxWarnings !== undefined && `--max-warnings=${maxWarnings}`,
      quiet && '--quiet',
    ].filter((flag) => typeof flag === 'string');
    return shellCommand('eslint', ...flags, ...lintFilePatterns);
  }
  const lines = (options.commands ?? [command ?? options.command ?? []].flat()).map((one) =>
    typeof one === 'string' ? one : one.command,
  );
  if (lines.length > 0) return [shellCommand('cd', options.cwd ?? '.'), ...lines].join(' && ');
  // Without an executor, the target only adds to a script or to an inferred target.
  return /^(nx:(run-script|noop))?$/.test(executor) ? undefined : shellCommand(executor);
}

export function nxScripts(
  workspace: unknown,
  project: unknown,
  folder: string,
  projectFiles: readonly string[],
): { readonly inferred: Scripts; readonly stated: Scripts } {
  const { targetDefaults, plugins } = WorkspaceSchema.parse(workspace);
  const stated = Object.entries(ProjectSchema.parse(project).targets).flatMap(([name, own]) => {
    const defaults = targetDefaults[own.executor ?? ''] ?? targetDefaults[name];
    const target = { ...defaults, ...own, options: { ...defaults?.options, ...own.options } };
    const command = commandOf(target)
      ?.replaceAll('{projectRoot}', folder)
      .replaceAll('{workspaceRoot}', '.');
    if (command === undefined) return [];
    // Nx gives ESLint the config of the project, though it starts it at the root.
    const config =
      ESLINT_EXECUTOR.test(target.executor ?? '') && !target.options.eslintConfig
        ? projectFiles.find(
            (file) =>
              isUnder(folder, file) && /^eslint\.config\.\w+$/.test(posix.relative(folder, file)),
          )
        : undefined;
    const toRoot = shellCommand('cd', posix.relative(`/${folder}`, '/'));
    const flag = config ? ` ${shellCommand(`--config=${config}`)}` : '';
    return [[name, `${toRoot} && ${command}${flag}`] as const];
  });
  const inferred = plugins.flatMap((one): Scripts => {
    const { plugin, options } = typeof one === 'string' ? { plugin: one, options: {} } : one;
    if (plugin === '@nx/eslint/plugin') return [[options?.targetName ?? 'lint', 'eslint .']];
    const hasTypes =
      plugin === '@nx/js/typescript' && projectFiles.includes(`${folder}/tsconfig.json`);
    return hasTypes ? [['typecheck', 'tsc --build --emitDeclarationOnly']] : [];
  });
  return { inferred, stated };
}
