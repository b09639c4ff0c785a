import { posix } from 'node:path';
import picomatch from 'picomatch';
import * as z from 'zod/mini';
import { CheckFailure, messageOf } from './errors.js';
import { type FileSystem, readIfPresent } from './files.js';
import { readJsonFile } from './jsonc.js';
import { parseValue } from './schema.js';

type Tree = {
  readonly projectFiles: readonly string[];
  readonly fs: Pick<FileSystem, 'readFile'>;
};

export const PNPM_WORKSPACE = 'pnpm-workspace.yaml';

const globsSchema = z.array(z.string());
const packageListSchema = z.object({ packages: z.nullish(globsSchema) });
const rootManifestSchema = z.object({
  workspaces: z.optional(z.union([globsSchema, packageListSchema])),
});

async function pnpmGlobs(text: string): Promise<readonly string[]> {
  const { parseYaml } = await import('./yaml.js');
  let value: unknown;
  try {
    value = parseYaml(text) ?? {};
  } catch (cause) {
    throw new CheckFailure(`Fix ${PNPM_WORKSPACE}: ${messageOf(cause)}`, { cause });
  }
  return (await parseValue(packageListSchema, value, PNPM_WORKSPACE)).packages ?? [];
}

async function workspaceGlobs(fs: Tree['fs']): Promise<readonly string[]> {
  const pnpmWorkspace = await readIfPresent(fs, PNPM_WORKSPACE);
  if (pnpmWorkspace !== undefined) return pnpmGlobs(pnpmWorkspace);
  const { workspaces } = (await readJsonFile(fs, 'package.json', rootManifestSchema)) ?? {};
  return Array.isArray(workspaces) ? workspaces : (workspaces?.packages ?? []);
}

/** The folders of the workspace's packages, without its root. */
export async function workspaceFolders({ projectFiles, fs }: Tree): Promise<readonly string[]> {
  const manifests = projectFiles.filter((file) => file.endsWith('/package.json'));
  if (manifests.length === 0) return [];
  const globs = await workspaceGlobs(fs);
  const manifestGlob = (glob: string): string => posix.join(glob.replace(/^!/, ''), 'package.json');
  const isMember = picomatch(globs.filter((glob) => !glob.startsWith('!')).map(manifestGlob), {
    ignore: globs.filter((glob) => glob.startsWith('!')).map(manifestGlob),
  });
  return manifests.filter((file) => isMember(file)).map(posix.dirname);
}
