import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_PARTY_CHECKS } from '@sentiness/checks';
import { cleanEnv, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { REPOSITORY_ROOT, runCli } from '../support/cli.js';
import {
  BIOME,
  biomeProject,
  CONFIG,
  NEW_BUG,
  startBranch,
  TYPESCRIPT,
} from '../support/projects.js';
import { installTarball } from '../support/tarball.js';

it('works from the tarball, with no other package', async () => {
  const project = biomeProject().remove('node_modules').remove(CONFIG);
  const cli = installTarball(project);
  startBranch(project.install(BIOME)).append('src/loans.js', NEW_BUG);
  const bin = spawnSync('sentiness check', {
    cwd: project.root,
    env: {
      ...cleanEnv(),
      PATH: [project.path('node_modules/.bin'), cleanEnv().PATH].join(
        process.platform === 'win32' ? ';' : ':',
      ),
    },
    shell: true,
  });
  expect(bin.status).toBe(1);
  expect(project.list('node_modules/sentiness/dist/schema/')).toHaveLength(3);
  expect(JSON.parse(project.read('node_modules/sentiness/package.json'))).not.toHaveProperty(
    'scripts',
  );
  expect(project.read('node_modules/sentiness/dist/THIRD-PARTY-NOTICES.txt')).toMatch(
    /^zod [\d.]+ \(MIT\)\n\nMIT License/m,
  );

  const checks = Object.fromEntries(
    [...FIRST_PARTY_CHECKS.keys()].map((id) => [id, { tier: 'slow' }]),
  );
  project.write({
    [CONFIG]: {
      checks: { ...checks, command: { run: ['node', '-v'], format: 'exit-code', tier: 'slow' } },
    },
  });
  const { report } = await runCli(project, ['check', '--tier=fast'], { cli });
  expect(report.checks.filter(({ category }) => category === 'platform')).toEqual([]);
  expect(report.checks.length + report.summary.checksDeferred).toBe(FIRST_PARTY_CHECKS.size);
});

it('runs the check that docs/writing-a-check.md walks through, and types it', async () => {
  const project = new TestProject({ '.gitignore': 'node_modules\n' });
  cpSync(join(REPOSITORY_ROOT, 'examples/custom-check'), project.root, { recursive: true });
  const cli = installTarball(project);
  startBranch(project).append('src/orders.js', "export const SHOP = 'http://localhost:8080';\n");
  expect((await runCli(project, ['check', '--diff'], { cli })).findings()).toEqual([
    'src/orders.js:4 local-url',
  ]);
  const guide = readFileSync(join(REPOSITORY_ROOT, 'docs/writing-a-check.md'), 'utf8');
  expect(guide).toContain(project.read('checks/no-localhost.js'));
  expect(guide).toContain(project.read('checks/no-localhost.test.js'));
  const ownTests = () =>
    spawnSync(process.execPath, ['--test', '--test-reporter=tap'], {
      cwd: project.root,
      env: cleanEnv(),
      encoding: 'utf8',
    }).stdout.match(/^# (pass|fail) \d+/gm);
  expect(ownTests()).toEqual(['# pass 2', '# fail 0']);
  project.replace('checks/no-localhost.js', 'index + 1', 'index + 2');
  expect(ownTests()).toEqual(['# pass 1', '# fail 1']);

  project.install(TYPESCRIPT).write({
    [CONFIG]: { checks: { tsc: {} } },
    'tsconfig.json': {
      compilerOptions: { strict: true, module: 'nodenext', types: [] },
      files: ['a.ts'],
    },
    'a.ts':
      "import type { Check } from 'sentiness/sdk';\nexport const tier: Check['defaultTier'] = 'quick';\n" +
      "import { runCheck } from 'sentiness/testing';\nexport const test = (check: Check) => runCheck(check, { files: 1 });\n",
  });
  expect((await runCli(project, ['check'], { cli })).findings()).toEqual([
    'a.ts:2 TS2322',
    'a.ts:4 TS2322',
  ]);
});

it('plays the demo to its end', () => {
  const options = { cwd: REPOSITORY_ROOT, env: cleanEnv(), encoding: 'utf8' } as const;
  const { status, stdout } = spawnSync(process.execPath, ['scripts/demo.mjs'], options);
  expect([status, stdout.match(/^(Passed|Blocked).*?(?= {2})/gm)]).toEqual([
    0,
    ['Passed: nothing new', 'Blocked: 1 new error', 'Blocked: 1 new error'],
  ]);
});
