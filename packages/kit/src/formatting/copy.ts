// A formatter says which files it would change, but not how. So it is given copies to change.
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse, relative } from 'node:path';
import { lstatIfPresent } from '../disk.js';
import { hasErrorCode } from '../errors.js';
import { mayBeLinted } from '../linting.js';
import { ancestors } from '../paths.js';

type Copy = {
  readonly root: string;
  /** Where the tool will start, from the root. */
  readonly folder: string;
  readonly contents: ReadonlyMap<string, string | Buffer>;
  /** What the tool looks for in the folders above the root. */
  readonly configNames: readonly string[];
};

const MAX_CONFIG_BYTES = 1_000_000;
const COMMON_NAMES = ['node_modules', 'package.json', '.editorconfig', '.gitignore', '.git'];

/** Links a folder, and copies a file that may be a config. Windows cannot link files. */
function lend(real: string, copy: string): void {
  if (lstatIfPresent(copy)) return;
  try {
    const stats = statSync(real);
    if (stats.isDirectory()) symlinkSync(real, copy, 'junction');
    else if (stats.isFile() && stats.size <= MAX_CONFIG_BYTES) copyFileSync(real, copy);
  } catch (error) {
    // What we cannot read, the formatter could not have read either.
    if (!hasErrorCode(error, 'ENOENT', 'EACCES', 'EPERM', 'ELOOP')) throw error;
  }
}

/**
 * Lays out some files amid all that surrounds them, so that configs, plugins and ignore files apply
 * as they do in the project. Returns the copy of the root.
 */
export function layOutCopy(scratch: string, { root, folder, contents, configNames }: Copy): string {
  const top = realpathSync(mkdtempSync(join(scratch, 'copy-')));
  const copyOf = (path: string): string => join(top, relative(parse(root).root, path));
  const homes = new Set(
    [folder, ...[...contents.keys()].map(dirname)].map((one) => join(root, one)),
  );
  // Every folder on the way to a file is a real one, so that no write can pass through a link.
  for (const home of homes) mkdirSync(copyOf(home), { recursive: true });
  for (const [file, content] of contents) writeFileSync(copyOf(join(root, file)), content);
  for (const real of new Set([...homes].flatMap(ancestors))) {
    const isAbove = real.length < root.length;
    for (const name of isAbove
      ? [...COMMON_NAMES, ...configNames]
      : readdirSync(real).filter(mayBeLinted)) {
      lend(join(real, name), copyOf(join(real, name)));
    }
  }
  return copyOf(root);
}
