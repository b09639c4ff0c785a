// A project with the gate installed, and an empty home for one agent.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { startModel } from './model.mjs';

const PACKAGE = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(PACKAGE, 'dist/cli.js');
export const INSTALLED = join(tmpdir(), 'sentiness-clients');

function writeAll(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, file)), { recursive: true });
    fs.writeFileSync(
      join(folder, file),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
}

function link(path, target) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.symlinkSync(target, path);
}

export class Stage {
  constructor(client) {
    this.client = client;
    this.top = fs.mkdtempSync(join(tmpdir(), 'trial-'));
    this.root = join(this.top, 'project');
    this.home = join(this.top, 'home');
    this.env = {
      HOME: this.home,
      PATH: `${this.home}/bin:${dirname(process.execPath)}:/usr/bin:/bin`,
    };
    this.program = join(this.home, 'bin', client.backend ?? client.agent);
    link(this.program, join(INSTALLED, 'node_modules', client.program));
    link(join(this.root, 'node_modules/sentiness'), PACKAGE);
    link(
      join(this.root, 'node_modules/@biomejs/biome'),
      join(PACKAGE, 'node_modules/@biomejs/biome'),
    );
    writeAll(this.home, { '.gitconfig': '[user]\nname = trial\nemail = trial@example.test\n' });
    this.write({
      '.gitignore': 'node_modules\n',
      'package.json': { type: 'module' },
      'biome.json': { linter: { rules: { preset: 'none', suspicious: { noDebugger: 'error' } } } },
    });
    this.git('init', '--initial-branch=main');
    this.commit();
  }

  write(files) {
    writeAll(this.root, files);
  }

  run(program, ...args) {
    return execFileSync(program, args, {
      cwd: this.root,
      env: this.env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  git(...args) {
    return this.run('git', ...args).trim();
  }

  commit() {
    this.git('add', '--all');
    this.git('commit', '--message=Set up');
  }

  /** Runs a program to its end while the model plays these turns. */
  async play(turns, program = this.program, args = this.client.args) {
    const model = await startModel(turns);
    const { env, files = {} } = this.client.setUp(model.url, this.root);
    writeAll(this.home, files);
    const options = { cwd: this.root, env: { ...this.env, ...env }, timeout: 180_000 };
    const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const [stdout, stderr] = await Promise.all([
      readAll(child.stdout),
      readAll(child.stderr),
      once(child, 'close'),
    ]);
    model.stop();
    this.log = `${stdout}\n${stderr}`;
    return { stdout, stderr, asked: model.asked };
  }

  remove() {
    fs.rmSync(this.top, { recursive: true, force: true, maxRetries: 3 });
  }
}
