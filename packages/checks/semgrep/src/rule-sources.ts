import { posix, win32 } from 'node:path';
import type { CheckContext, PolicyFile } from '@sentiness/check-sdk';
import * as z from 'zod/mini';

export const CONVENTIONAL_RULES: readonly string[] = ['.semgrep.yml', '.semgrep.yaml', '.semgrep'];
export const IGNORE_FILE = '.semgrepignore';
const DEFAULT_PACK = 'p/javascript';

const sourceSchema = z.string().check(
  z.minLength(1),
  z.refine((source) => source !== 'auto', '"auto" needs usage metrics, which are off. Name a pack'),
);

export const configSchema = z.optional(
  z.union(
    [sourceSchema, z.array(sourceSchema).check(z.minLength(1))],
    'Give a rule file, a folder or a pack such as "p/javascript", or a list of them',
  ),
);

type Config = z.infer<typeof configSchema>;

/** Whether semgrep downloads these rules: a registry id or a URL. */
export function isPack(source: string): boolean {
  return /^([prs]\/|https?:\/\/)/.test(source);
}

/** Whether these rules are files of the project, and so the same for the base and for today. */
export function isInProject(source: string): boolean {
  return !isPack(source) && !win32.isAbsolute(source) && !posix.normalize(source).startsWith('../');
}

function namedSources(config: NonNullable<Config>): readonly string[] {
  return [config].flat().map((source) => source.replaceAll('\\', '/'));
}

/** The rules that the config names, else the project's conventional ones, else the default pack. */
export async function ruleSources(
  { fs }: CheckContext,
  config: Config,
): Promise<readonly string[]> {
  if (config !== undefined) return namedSources(config);
  const present: string[] = [];
  for (const path of CONVENTIONAL_RULES) if (await fs.exists(path)) present.push(path);
  return present.length > 0 ? present : [DEFAULT_PACK];
}

/** A bad option is reported by the run; until then the conventional files stand in. */
export function policyFiles(checkConfig: CheckContext['checkConfig']): readonly PolicyFile[] {
  const { data: config } = configSchema.safeParse(checkConfig.config);
  const paths = config === undefined ? CONVENTIONAL_RULES : namedSources(config);
  const globs = paths
    .filter(isInProject)
    .map((path) => posix.join(path, '.').replace(/[()[\]{}*?!+@|]/g, '\\$&'));
  return [IGNORE_FILE, ...globs.flatMap((glob) => [glob, posix.join(glob, '**')])];
}
