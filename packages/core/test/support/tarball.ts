import { execSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installEnv, TestProject } from '@sentiness/test-utils';
import { REPOSITORY_ROOT } from './cli.js';

/** Packs a copy with no build, which would rewrite `dist` under the other tests' feet. */
function packTarball(): string {
  const own = (file: string) => [file, readFileSync(join(REPOSITORY_ROOT, file), 'utf8')];
  const files = Object.fromEntries(['package.json', 'scripts/pack-manifest.mjs'].map(own));
  const copy = new TestProject({ ...files, 'scripts/prepare.mjs': '' });
  const filter = (path: string) => !path.includes('.compiled');
  cpSync(join(REPOSITORY_ROOT, 'dist'), copy.path('dist'), { recursive: true, filter });
  const options = { cwd: copy.root, env: installEnv(), encoding: 'utf8', stdio: 'pipe' } as const;
  return copy.path(execSync('npm pack --silent', options).trim());
}

/**
 * Installs the tarball with npm, and returns the path of its CLI. npm removes packages that it did
 * not install, so link the project's tools afterwards.
 */
export function installTarball(project: TestProject): string {
  const command = `npm install --save-dev --offline --no-audit --no-fund "${packTarball()}"`;
  execSync(command, { cwd: project.root, env: installEnv(), stdio: 'pipe' });
  return project.path('node_modules/sentiness/dist/cli.js');
}
