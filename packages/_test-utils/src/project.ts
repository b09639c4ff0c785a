import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ancestors } from '@sentiness/kit';
import { filesIn } from '@sentiness/testing/context';
import { onTestFinished } from 'vitest';
import { cleanEnv } from './environment.js';

/** File contents by path. An object is written as JSON. */
export type Files = Readonly<Record<string, string | Uint8Array | object>>;

/** An empty folder that is removed when the test ends. */
export function temporaryFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'project-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The folder of one of this workspace's dependencies, as seen from the module `from`. */
export function packageFolder(name: string, from: string): string {
  const folder = ancestors(dirname(fileURLToPath(from)))
    .map((ancestor) => join(ancestor, 'node_modules', name))
    .find((candidate) => fs.existsSync(candidate));
  if (folder === undefined) throw new Error(`${name} is not installed for ${from}`);
  return fs.realpathSync(folder);
}

/** A throwaway project on the real disk. */
export class TestProject {
  readonly root: string;

  constructor(files: Files = {}, root: string = temporaryFolder()) {
    this.root = root;
    this.write(files);
  }

  path(file: string): string {
    return join(this.root, file);
  }

  exists(file: string): boolean {
    return fs.existsSync(this.path(file));
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  write(files: Files): this {
    for (const [file, content] of Object.entries(files)) {
      const isRaw = typeof content === 'string' || content instanceof Uint8Array;
      const data = isRaw ? content : `${JSON.stringify(content, null, 2)}\n`;
      fs.writeFileSync(this.#prepare(file), data);
    }
    return this;
  }

  append(file: string, text: string): this {
    return this.write({ [file]: this.read(file) + text });
  }

  replace(file: string, before: string, after: string): this {
    const text = this.read(file);
    if (!text.includes(before)) throw new Error(`${file} does not hold: ${before}`);
    return this.write({ [file]: text.replace(before, () => after) });
  }

  move(from: string, to: string): this {
    fs.renameSync(this.path(from), this.#prepare(to));
    return this;
  }

  remove(file: string): this {
    fs.rmSync(this.path(file), { recursive: true, force: true });
    return this;
  }

  /** Links a folder, as a package manager would. */
  link(file: string, target: string): this {
    fs.symlinkSync(target, this.#prepare(file), 'junction');
    return this;
  }

  /** Installs packages, given as their name and their `packageFolder`. */
  install(packages: Readonly<Record<string, string>>): this {
    for (const [name, folder] of Object.entries(packages)) {
      this.remove(`node_modules/${name}`).link(`node_modules/${name}`, folder);
    }
    return this;
  }

  /** Every file but those of git and of installed packages. */
  list(folder = ''): string[] {
    return filesIn(this.root, folder);
  }

  git(...args: readonly string[]): string {
    const options = { cwd: this.root, env: cleanEnv(), encoding: 'utf8', stdio: 'pipe' } as const;
    return execFileSync('git', args, options).trim();
  }

  /** Commits everything, on `main` of a new repository if there is none yet. */
  commit(message = 'Work'): this {
    if (!this.exists('.git')) this.git('init', '-q', '-b', 'main');
    this.git('add', '-A', '--', '.');
    this.git('commit', '-q', '--allow-empty', '-m', message);
    return this;
  }

  #prepare(file: string): string {
    fs.mkdirSync(dirname(this.path(file)), { recursive: true });
    return this.path(file);
  }
}
