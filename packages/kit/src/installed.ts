import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { CheckFailure } from './errors.js';
import { type FileSystem, readIfPresent } from './files.js';
import { ancestors } from './paths.js';
import { isRecord } from './schema.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export type InstalledPackage = {
  /** The real folder, with links resolved. */
  readonly folder: string;
  readonly version: string | undefined;
  readonly manifest: Readonly<Record<string, unknown>>;
};

/** How to start a program. */
export type Command = {
  readonly command: string;
  readonly args: readonly string[];
  /** The npm package, unless the program was found on the PATH. */
  readonly installed?: InstalledPackage;
};

function parseManifest(text: string, path: string): InstalledPackage['manifest'] {
  const damaged = `${path} is damaged. Install the project's dependencies again.`;
  let manifest: unknown;
  try {
    manifest = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new CheckFailure(damaged, { cause });
  }
  if (!isRecord(manifest)) throw new CheckFailure(damaged);
  return manifest;
}

/** Finds a package as Node would from the folder `from`, without loading it. */
export async function findPackage(
  fs: FileSystem,
  from: string,
  name: string,
): Promise<InstalledPackage | undefined> {
  for (const ancestor of ancestors(from)) {
    const folder = join(ancestor, 'node_modules', name);
    const path = join(folder, 'package.json');
    const text = await readIfPresent(fs, path);
    if (text === undefined) continue;
    const manifest = parseManifest(text, path);
    const version = typeof manifest.version === 'string' ? manifest.version : undefined;
    return { folder: await fs.realpath(folder), version, manifest };
  }
  return undefined;
}

/** What pnpm's launcher for a package sets. Plugins and configs find their undeclared peers by it. */
export function launcherEnv(
  installed: InstalledPackage | undefined,
  env: Environment,
): Environment {
  const [, own, store] =
    /^((.*[/\\]\.pnpm)[/\\].+?node_modules)/.exec(installed?.folder ?? '') ?? [];
  if (store === undefined) return {};
  return {
    NODE_PATH: [own, join(store, 'node_modules'), env.NODE_PATH].filter(Boolean).join(delimiter),
  };
}

/** Where programs are looked for: the project's `node_modules/.bin` folders, then the PATH. */
export function programFolders(cwd: string, env: Environment): readonly string[] {
  const path = (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean);
  return [...ancestors(cwd).map((folder) => join(folder, 'node_modules', '.bin')), ...path];
}

/** The path of a program given by name or by path, without starting it. */
export async function findProgram(
  { cwd, env, fs }: { readonly cwd: string; readonly env: Environment; readonly fs: FileSystem },
  name: string,
): Promise<string | undefined> {
  const isPath = isAbsolute(name) || /[/\\]/.test(name);
  const folders = isPath ? [cwd] : programFolders(cwd, env);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', ''] : [''];
  for (const folder of folders) {
    for (const ending of endings) {
      const path = resolve(folder, name + ending);
      if ((await fs.exists(path)) && (await fs.stat(path)).isFile) return path;
    }
  }
  return undefined;
}

/** The package's own script, else the program on the PATH. */
export async function findCommand(
  place: Parameters<typeof findProgram>[0],
  name: string,
  installed: InstalledPackage | undefined,
): Promise<Command | undefined> {
  const { bin } = installed?.manifest ?? {};
  const script = isRecord(bin) ? bin[name] : bin;
  if (installed && typeof script === 'string') {
    return { command: process.execPath, args: [join(installed.folder, script)], installed };
  }
  const command = await findProgram(place, name);
  return command === undefined ? undefined : { command, args: [] };
}

/** The one of a check's tools that a task starts. */
export function toolOf<Tool extends { readonly name: string }>(
  { tool, otherTools }: { readonly tool?: Tool; readonly otherTools?: readonly Tool[] },
  task: { readonly program?: string | undefined } | undefined,
): Tool | undefined {
  return otherTools?.find(({ name }) => name === task?.program) ?? tool;
}
