import { posix } from 'node:path';
import { CheckFailure, type PlanContext } from '@sentiness/check-sdk';
import { messageOf, parseValue, readIfPresent } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';

const PNPM_WORKSPACE = 'pnpm-workspace.yaml';

const globsSchema = z.array(z.string());
const packageListSchema = z.object({ packages: z.nullish(globsSchema) });
const rootManifestSchema = z.object({
  workspaces: z.optional(z.union([globsSchema, packageListSchema])),
});

async function pnpmGlobs(text: string): Promise<readonly string[]> {
  const { parseYaml } = await import('@sentiness/kit/yaml');
  let value: unknown;
  try {
    value = parseYaml(text) ?? {};
  } catch (cause) {
    throw new CheckFailure(`Fix ${PNPM_WORKSPACE}: ${messageOf(cause)}`, { cause });
  }
  return (await parseValue(packageListSchema, value, PNPM_WORKSPACE)).packages ?? [];
}

async function workspaceGlobs(fs: PlanContext['fs']): Promise<readonly string[]> {
  const pnpmWorkspace = await readIfPresent(fs, PNPM_WORKSPACE);
  if (pnpmWorkspace !== undefined) return pnpmGlobs(pnpmWorkspace);
  const { workspaces } = (await readJsonFile(fs, 'package.json', rootManifestSchema)) ?? {};
  return Array.isArray(workspaces) ? workspaces : (workspaces?.packages ?? []);
}

/** The `tsconfig.json` of each workspace package that has one. */
export async function workspaceConfigs(ctx: PlanContext): Promise<readonly string[]> {
  const nestedConfigs = ctx.projectFiles.filter((file) => file.endsWith('/tsconfig.json'));
  if (nestedConfigs.length === 0) return [];
  const globs = await workspaceGlobs(ctx.fs);
  const { default: picomatch } = await import('picomatch');
  const manifestGlob = (glob: string): string => posix.join(glob.replace(/^!/, ''), 'package.json');
  const isMember = picomatch(globs.filter((glob) => !glob.startsWith('!')).map(manifestGlob), {
    ignore: globs.filter((glob) => glob.startsWith('!')).map(manifestGlob),
  });
  const manifests = new Set(ctx.projectFiles.filter((file) => isMember(file)));
  return nestedConfigs.filter((file) => manifests.has(posix.join(file, '../package.json')));
}
