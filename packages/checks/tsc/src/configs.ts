import { dirname, join, posix } from 'node:path';
import { CheckFailure, type PlanContext, type Task } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import { workspaceFolders } from '@sentiness/kit/workspace';
import * as z from 'zod/mini';

export const ROOT_CONFIG = 'tsconfig.json';

/** A tsconfig file. Paths are relative to the project root. */
export type Config = {
  readonly file: string;
  readonly references: readonly string[];
  /** Whether it says which files it is for. One that does not takes all beneath it. */
  readonly namesInputs: boolean;
};

const configSchema = z.object({
  references: z.nullish(z.array(z.object({ path: z.string() }))),
  files: z.optional(z.unknown()),
  include: z.optional(z.unknown()),
});

/** As in `tsc -p`, a folder stands for its `tsconfig.json`. */
function configPath(ctx: PlanContext, path: string): string {
  return projectPath(ctx.projectRoot, path.endsWith('.json') ? path : join(path, ROOT_CONFIG));
}

async function readConfig(ctx: PlanContext, file: string, namedBy: string): Promise<Config> {
  const config = await readJsonFile(ctx.fs, file, configSchema);
  if (config === undefined) {
    throw new CheckFailure(`${file} does not exist. Add it, or take it out of ${namedBy}.`);
  }
  const references = config.references ?? [];
  return {
    file,
    references: references.map(({ path }) => configPath(ctx, join(dirname(file), path))),
    namesInputs: config.files !== undefined || config.include !== undefined,
  };
}

async function defaultConfigs(ctx: PlanContext): Promise<readonly string[]> {
  const root = (await ctx.fs.exists(ROOT_CONFIG)) ? [ROOT_CONFIG] : [];
  const nested = (await workspaceFolders(ctx)).map((folder) => `${folder}/${ROOT_CONFIG}`);
  const files = [...root, ...nested.filter((file) => ctx.projectFiles.includes(file))];
  if (files.length > 0) return files;
  throw new CheckFailure(
    'There is no tsconfig.json in the project root or in a workspace package. Add one, or name your configs in the option "projects".',
  );
}

/** The named configs, else those of the root and the workspace; and all that they reference. */
export async function findConfigs(
  ctx: PlanContext,
  named: readonly string[] | undefined,
): Promise<readonly Config[]> {
  const configs = new Map<string, Config>();
  const visit = async (file: string, namedBy: string): Promise<void> => {
    if (configs.has(file)) return;
    const config = await readConfig(ctx, file, namedBy);
    configs.set(file, config);
    for (const reference of config.references) await visit(reference, `the references of ${file}`);
  };
  for (const path of named ?? (await defaultConfigs(ctx))) {
    await visit(configPath(ctx, path), 'the option "projects"');
  }
  return [...configs.values()];
}

/** A config outside the project is checked from the root, with the project's own compiler. */
export function taskFor({ file }: Config): Task {
  const folder = file.startsWith('../') ? '.' : posix.dirname(file);
  return { folder, args: ['-p', folder === '.' ? file : posix.basename(file)] };
}

export function configFileOf(task: Task | undefined): string {
  return posix.join(task?.folder ?? '.', task?.args?.[1] ?? ROOT_CONFIG);
}
