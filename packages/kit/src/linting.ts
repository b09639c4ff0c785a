import { join, posix } from 'node:path';
import { CheckFailure } from './errors.js';
import type { FileSystem } from './files.js';
import { ancestors, isInstalled } from './paths.js';
import type { Position } from './source-text.js';

/** The part of a check's context that says where its files are. */
type Tree = {
  readonly cwd?: string;
  readonly projectRoot: string;
  readonly projectFiles: readonly string[];
  readonly fs: Pick<FileSystem, 'exists'>;
};

type Span = {
  readonly file: string;
  readonly startLine: number;
  readonly startColumn: number;
  readonly endLine?: number;
  readonly endColumn?: number;
};

export type UnexaminedFile = {
  readonly file: string;
  /** The cause and its remedy, as whole sentences. */
  readonly advice: string;
};

const MAX_NAMED_FILES = 8;

const BINARY_FILE =
  /\.(png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|mov|pdf|zip|t?gz|wasm|node)$/i;
const INSTALLED_FILE = /(^|\/)node_modules\//;

/** False for what no linter's config can bring in: binary files and installed packages. */
export function mayBeLinted(path: string): boolean {
  return !BINARY_FILE.test(path) && !INSTALLED_FILE.test(path);
}

/** Whether a package's real folder is a workspace, which can change while the lockfile does not. */
export function isLinkedPackage(folder: string): boolean {
  return !isInstalled(folder);
}

/** The project's files that have one of these names, in any folder. */
export function filesNamed(
  ctx: Pick<Tree, 'projectFiles'>,
  names: readonly string[],
): readonly string[] {
  return ctx.projectFiles.filter((file) => names.includes(posix.basename(file)));
}

/** Whether the root's config is git-ignored or above the project, where its changes go unseen. */
export async function hasOutsideConfig(ctx: Tree, names: readonly string[]): Promise<boolean> {
  if (names.some((name) => ctx.projectFiles.includes(name))) return false;
  for (const folder of [ctx.cwd ?? ctx.projectRoot, ...ancestors(ctx.projectRoot).slice(1)]) {
    for (const name of names) {
      if (await ctx.fs.exists(join(folder, name))) return true;
    }
  }
  return false;
}

export function spanning(file: string, start: Position, end: Position | undefined): Span {
  return {
    file,
    startLine: start.line,
    startColumn: start.column,
    ...(end && { endLine: end.line, endColumn: end.column }),
  };
}

/** Fails a run in which a tool passed over files that it should have examined. */
export function refuseUnexamined(tool: string, files: readonly UnexaminedFile[]): void {
  const lines = [...new Set(files.map(({ file, advice }) => `${file}: ${advice}`))].sort();
  if (lines.length === 0) return;
  const rest = lines.length - MAX_NAMED_FILES;
  const named = [...lines.slice(0, MAX_NAMED_FILES), ...(rest > 0 ? [`And ${rest} more.`] : [])];
  throw new CheckFailure([`${tool} could not examine every file.`, ...named].join('\n'));
}
