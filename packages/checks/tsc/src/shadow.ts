// A copy of the sources, in which a compiler may emit. It is made anew for each run.
import * as fs from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, resolve, sep } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import {
  ancestors,
  hasErrorCode,
  isInstalled,
  isRecord,
  isWithin,
  remember,
  sha256,
} from '@sentiness/kit';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';

/** Paths are absolute. */
export type Needs = {
  readonly configs: readonly string[];
  /** Where the compiler will write. */
  readonly outputs: readonly string[];
  /** The outputs that it makes all of, so that what an earlier build left there is stale. */
  readonly rebuilt: readonly string[];
  /** Whether a compiler will see the links to installed packages for what they are. */
  readonly seesLinks: boolean;
};

const READABLE = /\.([cm]?[jt]sx?|json|vue|md|html)$/;
const TYPESCRIPT = /\.([cm]?ts|tsx|vue)$/;
const BUILT = /\.(d\.[cm]?ts|[cm]?js|jsx|json)$/;
const INSTALLED = 'node_modules';
const ANY_HOME = '<the shadow>';
const MAX_ENTRIES_SEARCHED = 2000;

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** As to tsc, a folder that cannot be read is empty. */
function entriesOf(folder: string): readonly fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EACCES', 'EPERM')) return [];
    throw error;
  }
}

/** An ignored folder may hold generated sources, or a million files of another language. */
function holdsTypeScript(folder: string): boolean {
  const folders = [folder];
  let searched = 0;
  for (const next of folders) {
    for (const entry of entriesOf(next)) {
      if (TYPESCRIPT.test(entry.name)) return true;
      if (entry.isDirectory() && entry.name !== INSTALLED) folders.push(join(next, entry.name));
      searched += 1;
    }
    if (searched > MAX_ENTRIES_SEARCHED) break;
  }
  return false;
}

/** How many folders above the project root the repository, or a config, begins. */
function depthOf({ cwd, projectRoot }: CheckContext, configs: readonly string[]): number {
  const own = configs.filter((file) => !isInstalled(file));
  return Math.max(
    ancestors(projectRoot).findIndex((folder) => fs.existsSync(join(folder, '.git'))),
    ...own.map((file) => ancestors(cwd).findIndex((folder) => isWithin(folder, file))),
    0,
  );
}

export class Shadow {
  /** The folder that is copied, and the same of the real project if that is another. */
  readonly originals: readonly [top: string, ...string[]];
  /** False if a config names the copy by its full path. */
  isMovable = true;
  readonly #home: string;
  readonly #needs: Needs;
  /** The files that git does not ignore, the configs and the outputs, with the folders to them. */
  readonly #wanted: ReadonlySet<string>;
  readonly #listing: string[] = [];
  readonly #manifests: string[] = [];
  readonly #installed = new Map<string, string[]>();

  constructor(ctx: CheckContext, home: string, needs: Needs) {
    const up = '../'.repeat(depthOf(ctx, needs.configs));
    const top = resolve(ctx.cwd, up);
    this.originals = [top, resolve(ctx.projectRoot, up)];
    this.#home = home;
    this.#needs = needs;
    const files = ctx.projectFiles.map((file) => join(ctx.cwd, file));
    const own = needs.configs.filter((file) => !isInstalled(file));
    this.#wanted = new Set([...files, ...own, ...needs.outputs].flatMap((one) => ancestors(one)));

    fs.rmSync(home, { recursive: true, force: true });
    this.#copyFolder(top, []);
    for (const folder of ancestors(top).slice(1)) {
      for (const entry of [INSTALLED, 'package.json'].map((name) => join(folder, name))) {
        if (fs.existsSync(entry)) this.#place(entry, fs.statSync(entry), []);
      }
    }
    for (const config of new Set(own)) this.#redirect(config);
    if (needs.seesLinks) for (const manifest of this.#manifests) this.#declareInstalled(manifest);
  }

  /** Where a path of the original lies in the copy. */
  of(path: string): string {
    return join(this.#home, relative(parse(path).root, path));
  }

  /** A path or a message, as it would read had the compiler run in the original. */
  restore(text: string): string {
    const { root } = parse(this.originals[0]);
    return text
      .replaceAll(this.#home + sep, root)
      .replaceAll(`${withSlashes(this.#home)}/`, withSlashes(root));
  }

  /** A text to keep for another run, whose copy will lie elsewhere. */
  detach(text: string): string {
    return text.replaceAll(withSlashes(this.#home), ANY_HOME);
  }

  attach(text: string): string {
    return text.replaceAll(ANY_HOME, () => withSlashes(this.#home));
  }

  holds(path: string): boolean {
    return isWithin(this.#home, path);
  }

  /** Names all that decides where an import leads: the files that there are, links and manifests. */
  key(): string {
    return sha256(this.#listing.join('\0'));
  }

  #copyFolder(folder: string, linksTaken: readonly string[]): void {
    fs.mkdirSync(this.of(folder), { recursive: true });
    for (const entry of entriesOf(folder)) {
      const isOwn = entry.name === '.git' || entry.name === '.sentiness';
      const path = join(folder, entry.name);
      if (!isOwn && !isWithin(dirname(this.#home), path)) this.#place(path, entry, linksTaken);
    }
  }

  #place(path: string, kind: fs.Dirent | fs.Stats, linksTaken: readonly string[]): void {
    if (kind.isSymbolicLink()) {
      if (fs.existsSync(path)) this.#placeLink(path, linksTaken);
    } else if (kind.isFile()) {
      this.#copyFile(path);
    } else if (kind.isDirectory()) {
      if (this.#mustOpen(path)) this.#copyFolder(path, linksTaken);
      else this.#link(path, path);
    }
  }

  /** Whether a folder is really made, so that nothing that is written in it reaches the original. */
  #mustOpen(folder: string): boolean {
    if (this.#wanted.has(folder)) return true;
    if (this.#needs.outputs.some((output) => isWithin(output, folder))) return true;
    // Another checkout, such as a worktree, is no part of the project.
    if (!isInstalled(folder))
      return !fs.existsSync(join(folder, '.git')) && holdsTypeScript(folder);
    return /(^|[/\\])node_modules([/\\]@[^/\\]+)?$/.test(folder);
  }

  #placeLink(path: string, linksTaken: readonly string[]): void {
    const target = fs.realpathSync.native(path);
    const kind = fs.statSync(target);
    const { outputs } = this.#needs;
    const isWritten = outputs.some((output) => isWithin(path, output) || isWithin(output, path));
    const isCopied = isWithin(this.originals[0], target) && !isInstalled(target);
    if (kind.isDirectory() && isCopied && !isWritten) this.#link(path, this.of(target));
    else if (kind.isFile() || (!linksTaken.includes(target) && this.#mustOpen(path)))
      this.#place(path, kind, [...linksTaken, target]);
    else if (!isWritten) this.#link(path, target);
  }

  #copyFile(path: string): void {
    if (!READABLE.test(path) && !this.#needs.configs.includes(path)) return;
    const isLeftOver = BUILT.test(path) && !this.#wanted.has(path);
    if (isLeftOver && this.#needs.rebuilt.some((output) => isWithin(output, path))) return;
    const bytes = readBytesIfPresent(path);
    if (bytes === undefined) return;
    fs.writeFileSync(this.of(path), bytes);
    this.#listing.push(path);
    if (!path.endsWith(`${sep}package.json`)) return;
    this.#listing.push(bytes.toString());
    this.#manifests.push(path);
  }

  write(path: string, content: string): void {
    fs.mkdirSync(dirname(this.of(path)), { recursive: true });
    fs.writeFileSync(this.of(path), content);
  }

  #link(path: string, target: string): void {
    fs.symlinkSync(target, this.of(path), 'junction');
    this.#listing.push(path, this.restore(target));
    const [, owner, name] = /^(.*)[/\\]node_modules[/\\]([^.].*)$/.exec(path) ?? [];
    const isHoisted =
      name && target.endsWith(INSTALLED + sep + name) && !/\.(pnpm|bun)/.test(target);
    if (owner && isHoisted) remember(this.#installed, owner, () => []).push(withSlashes(name));
  }

  /** An absolute path in a config would lead out of the copy. */
  #redirect(config: string): void {
    const folders = [this.originals[0], ...this.#needs.outputs];
    const text = readBytesIfPresent(config)?.toString() ?? '';
    const redirected = text.replace(/"(?:\/|\w:)[^"\n]*"/g, (literal) => {
      const path = literal.slice(1, -1);
      const isOurs = isAbsolute(path) && folders.some((one) => isWithin(one, resolve(path)));
      return isOurs ? `"${withSlashes(this.of(resolve(path)))}"` : literal;
    });
    if (redirected === text) return;
    this.write(config, redirected);
    this.isMovable = false;
  }

  /**
   * In declarations, tsc names a type of a linked package only if it knows of the link (TS2742). It
   * looks for the links of a manifest's dependencies, so all that is hoisted becomes one.
   */
  #declareInstalled(path: string): void {
    const manifest = jsonObjectIn(readBytesIfPresent(path)?.toString());
    if (manifest === undefined) return;
    const names = ancestors(dirname(path)).flatMap((folder) => this.#installed.get(folder) ?? []);
    const optionalDependencies = {
      ...Object.fromEntries(names.map((name) => [name, '*'])),
      ...(isRecord(manifest.optionalDependencies) && manifest.optionalDependencies),
    };
    this.write(path, JSON.stringify({ ...manifest, optionalDependencies }));
  }
}
