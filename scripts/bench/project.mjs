import { execSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

const BIOME_RULES = {
  preset: 'none',
  complexity: { noUselessTernary: 'error' },
  correctness: { noUnusedFunctionParameters: 'error', noUnusedVariables: 'error' },
  style: { noParameterAssign: 'error', useBlockStatements: 'error', useTemplate: 'error' },
  suspicious: { noDoubleEquals: 'error' },
};
const ESLINT_RULES = ['curly', 'eqeqeq', 'no-param-reassign', 'no-unused-vars', 'prefer-template'];

const LINTER_CONFIGS = {
  biome: {
    'biome.json': JSON.stringify({
      formatter: { enabled: false },
      assist: { enabled: false },
      linter: { rules: BIOME_RULES },
    }),
  },
  eslint: {
    'eslint.config.js': `export default [{ rules: ${JSON.stringify(
      Object.fromEntries(ESLINT_RULES.map((rule) => [rule, 'error'])),
    )} }];`,
  },
};

// Extra certificates triple Node's start-up, which would flatter every ratio.
const OUTSIDE = /^(GIT_|GITHUB_|CI$|CI_|NODE_EXTRA_CA_CERTS$)/;
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTSIDE.test(name)));

/** A temporary folder with these packages installed. Projects stand inside it. */
export function makeWorkshop(packages) {
  const workshop = fs.mkdtempSync(join(tmpdir(), 'bench-'));
  process.on('exit', () => fs.rmSync(workshop, { recursive: true, force: true }));
  fs.writeFileSync(join(workshop, 'package.json'), '{}');
  execSync(`npm install --ignore-scripts --no-audit ${packages.join(' ')}`, { cwd: workshop });
  return workshop;
}

export const print = (line) => process.stdout.write(`${line}\n`);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Prints and returns the median ratio of pairs run turn about. */
export function compare(title, ours, theirs, pairs = 7) {
  // The first pair only warms the caches.
  const times = Array.from({ length: pairs + 1 }, () => [ours(), theirs()]).slice(1);
  const ratio = median(times.map(([a, b]) => a / b));
  const [a, b] = [0, 1].map((side) => median(times.map((pair) => pair[side])).toFixed(0));
  print(`${title}: ${ratio.toFixed(2)} (${a} ms against ${b} ms)`);
  return ratio;
}

/** Fails the benchmark if the ratio is over its limit. */
export function holdTo(limit, title, ...sides) {
  if (compare(title, ...sides) <= limit) return;
  print(`That is over its limit of ${limit}.`);
  process.exitCode = 1;
}

export class Project {
  constructor(workshop, check) {
    this.root = fs.mkdtempSync(join(workshop, 'project-'));
    fs.symlinkSync(join(workshop, 'node_modules'), this.path('node_modules'), 'junction');
    this.write({
      ...LINTER_CONFIGS[check],
      '.gitignore': 'node_modules\n.eslintcache\n',
      'package.json': '{"type": "module"}',
      'sentiness.config.json': JSON.stringify({ checks: { [check]: {}, guard: {} } }),
    });
  }

  path(file) {
    return join(this.root, file);
  }

  write(files) {
    for (const [file, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), text);
    }
    return this;
  }

  /** Runs a program, and adds how long it took to its result. */
  run(command, args, exitCode = 0) {
    const options = { cwd: this.root, env: ENV, encoding: 'utf8', maxBuffer: 2 ** 30 };
    const started = performance.now();
    const result = spawnSync(command, args, options);
    if (![exitCode].flat().includes(result.status))
      throw new Error(`${args.join(' ')} failed: ${result.stderr}`);
    return { ...result, milliseconds: performance.now() - started };
  }

  node(args, exitCode) {
    return this.run(process.execPath, args, exitCode);
  }

  /** Commits the code with its baseline on `main`, and starts a branch. */
  adopt() {
    const git = (...args) =>
      this.run('git', ['-c', 'user.name=bench', '-c', 'user.email=', ...args]);
    git('init', '--initial-branch=main');
    this.node([CLI, 'baseline', 'init']);
    git('add', '--all');
    git('commit', '--no-verify', '--no-gpg-sign', '--message=Adopt');
    git('checkout', '-b', 'work');
    return this;
  }
}
