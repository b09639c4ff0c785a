// Installs the workspace if it is missing or out of date, then builds it. Needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

function run(commandLine) {
  // A shell finds npm's `.cmd` shims on Windows. Stdout stays free for `npm pack --json`.
  const options = { cwd: fileURLToPath(root), shell: true, stdio: ['ignore', 2, 2] };
  const { status } = spawnSync(commandLine, options);
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const installed = new URL('node_modules/.pnpm/lock.yaml', root);
  const wanted = readFileSync(new URL('pnpm-lock.yaml', root));
  return existsSync(installed) && readFileSync(installed).equals(wanted);
}

if (!isInstalled()) {
  // Without --ignore-scripts the install would call this script again.
  const flags = '--frozen-lockfile --ignore-scripts --prod=false';
  run(`npx --yes pnpm@10.34.10 install ${flags} --config.confirmModulesPurge=false`);
}
run('npm run --silent build');
