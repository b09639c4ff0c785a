// Shows the gate on a copy of examples/demo-project: moved debt passes, and new bugs are blocked.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const project = fs.mkdtempSync(join(tmpdir(), 'demo-project-'));
const cli = join(checkout, 'dist/cli.js');

const NEW_BUG = `
export function deposit(booking: Booking): number {
\treturn booking.rates * 0.2;
}
`;

// The copy is a repository of its own, whatever hook or CI job this script runs in.
const outside = /^(GIT_|GITHUB_|CI$|CI_)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outside.test(name)));

function run(expectedExitCode, command, ...args) {
  const { status } = spawnSync(command, args, { cwd: project, env, stdio: 'inherit' });
  if (status !== expectedExitCode) {
    throw new Error(`${args.join(' ')} exited with ${status}, not ${expectedExitCode}.`);
  }
}

function git(...args) {
  const settings = ['user.name=demo', 'user.email=demo@example.test', 'commit.gpgSign=false'];
  run(0, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
}

const sentiness = (exitCode, ...args) =>
  run(exitCode, process.execPath, cli, ...args, '--format=text');
const step = (title) => process.stdout.write(`\n${title}\n\n`);
const replace = (file, before, after) =>
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(before, after));

try {
  fs.cpSync(join(checkout, 'examples/demo-project'), project, { recursive: true });
  fs.symlinkSync(join(checkout, 'node_modules'), join(project, 'node_modules'), 'junction');

  step('1. The project has old debt, which goes into the baseline.');
  git('init', '--quiet', '--initial-branch=main');
  sentiness(0, 'baseline', 'init');
  git('add', '--all');
  git('commit', '--quiet', '--no-verify', '--message=Adopt Sentiness');

  step('2. The file with the debt is renamed and reformatted. Nothing is blamed.');
  const moved = join(project, 'src/reservations.ts');
  fs.renameSync(join(project, 'src/bookings.ts'), moved);
  run(0, process.execPath, 'node_modules/@biomejs/biome/bin/biome', 'format', '--write', 'src');
  sentiness(0, 'check');

  step('3. A real bug is added. It alone is reported, and the change is blocked.');
  fs.appendFileSync(moved, NEW_BUG);
  sentiness(1, 'check');

  step('4. That bug is fixed, but another edit breaks a test.');
  replace(moved, 'booking.rates', 'booking.rate');
  replace(join(project, 'src/tax.js'), '1.2', '1.3');
  sentiness(1, 'check');
} finally {
  fs.rmSync(project, { recursive: true, force: true });
}
