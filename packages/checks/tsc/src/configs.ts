// Configs as they are written, without what they inherit. Paths start at the project root.
import { dirname, isAbsolute, join } from 'node:path';
import { CheckFailure, type PlanContext } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';

export const ROOT_CONFIG = 'tsconfig.json';

export type Tree = Pick<PlanContext, 'projectRoot' | 'projectFiles' | 'fs'>;

export type Config = {
  readonly file: string;
  readonly references: readonly string[];
  /** The references that are allowed to lead back to it. */
  readonly circular: readonly string[];
  /** Projects that only another snapshot's policy has it reference. tsc does not see these. */
  readonly alsoChecked: readonly string[];
  /** Whether it says which files it is for. One that does not takes all beneath it. */
  readonly namesInputs: boolean;
  /** Whether it only lists other projects. */
  readonly isSolution: boolean;
};

const referenceSchema = z.object({ path: z.string(), circular: z.optional(z.unknown()) });
const configSchema = z.object({
  extends: z.optional(z.unknown()),
  references: z.nullish(z.array(referenceSchema)),
  alsoChecked: z.optional(z.array(referenceSchema)),
  files: z.optional(z.unknown()),
  include: z.optional(z.unknown()),
});

/** As in `tsc -p`, a folder stands for its `tsconfig.json`. */
export function configPath({ projectRoot }: Tree, folder: string, path: string): string {
  const file = path.endsWith('.json') ? path : join(path, ROOT_CONFIG);
  return projectPath(projectRoot, join(isAbsolute(file) ? '' : folder, file));
}

export async function readConfig(tree: Tree, file: string, namedBy: string): Promise<Config> {
  const config = await readJsonFile(tree.fs, file, configSchema);
  if (config === undefined) {
    throw new CheckFailure(`${file} does not exist. Add it, or take it out of ${namedBy}.`);
  }
  const references = config.references ?? [];
  const fileOf = ({ path }: { readonly path: string }): string =>
    configPath(tree, dirname(file), path);
  const namesInputs = config.files !== undefined || config.include !== undefined;
  const isEmpty = (list: unknown): boolean =>
    list === undefined ? config.extends === undefined : Array.isArray(list) && list.length === 0;
  return {
    file,
    references: references.map(fileOf),
    circular: references.filter(({ circular }) => circular).map(fileOf),
    alsoChecked: (config.alsoChecked ?? []).map(fileOf),
    namesInputs,
    isSolution:
      references.length > 0 && namesInputs && [config.files, config.include].every(isEmpty),
  };
}

/** These configs, and all that they reference. */
export async function withReferences(
  tree: Tree,
  files: readonly string[],
  namedBy: string,
): Promise<readonly Config[]> {
  const configs = new Map<string, Config>();
  const visit = async (file: string, source: string): Promise<void> => {
    if (configs.has(file)) return;
    const config = await readConfig(tree, file, source);
    configs.set(file, config);
    for (const reference of [...config.references, ...config.alsoChecked])
      await visit(reference, `the references of ${file}`);
  };
  for (const file of files) await visit(file, namedBy);
  return [...configs.values()];
}
