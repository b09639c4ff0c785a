import { chmodSync } from 'node:fs';
import { type Files, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import type { Remark } from '../../src/use-cases/setup/remark.js';
import { sentiness } from '../support/cli.js';
import { BASELINE, CONFIG, ESLINT } from '../support/projects.js';
import { bareProject, unadoptedProject } from '../support/unadopted.js';

async function doctor(project: TestProject, topic: Remark['topic']) {
  const { json, exitCode } = await sentiness(project, ['doctor']);
  const remarks: Remark[] = json.remarks;
  const lines = remarks
    .filter((remark) => remark.topic === topic && remark.status !== 'ok')
    .map(({ status, message, remedy = '' }) => `${status}: ${message} ${remedy}`);
  return { exitCode, lines };
}

const enabling = (checks: object, more: object = {}) => ({ [CONFIG]: { checks, ...more } });
const GUARD = enabling({ guard: {} });

describe('doctor', () => {
  it('finds nothing wrong after init, and writes nothing', async () => {
    const project = unadoptedProject();
    await sentiness(project, ['init', '--yes', '--skill=codex', '--hooks']);
    project.remove('.sentiness/cache').remove('.sentiness/runs');
    const files = project.list();
    const { exitCode, stdout } = await sentiness(project, ['doctor', '--format=text']);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/✓ biome: biome 2\.\d+\.\d+, in the fast tier/);
    expect(stdout).toContain('0 problems, 0 warnings.');
    expect(project.list()).toEqual(files);
  });

  it.each<[Remark['topic'], string, Files, RegExp]>([
    ['config', 'no file', {}, /^warning: .*`sentiness init`/],
    ['config', 'a typo', { [CONFIG]: { check: {} } }, /^problem: .*Did you mean "checks"/],
    ['config', 'no check', enabling({}), /^problem: .*enables no check/],
    [
      'config',
      'two files',
      { ...GUARD, 'sentiness.config.js': 'export default { checks: { guard: {} } };' },
      /^warning: sentiness.config.json is not read/,
    ],
    ['config', 'an ignored file', { ...GUARD, '.gitignore': CONFIG }, /^warning: Git ignores/],
    ['check', 'an unknown id', enabling({ biom: {} }), /^problem: .*Did you mean "biome"/],
    ['check', 'a wrong option', enabling({ biome: { formt: true } }), /^problem: .*"format"/],
    [
      'check',
      'a missing tool',
      { ...enabling({ biome: {} }), 'pnpm-lock.yaml': '' },
      /^problem: .*`pnpm add -D '@biomejs\/biome@/,
    ],
    [
      'check',
      'an optional tool',
      enabling({ biome: { required: false } }),
      /^warning: .*not installed/,
    ],
    [
      'check',
      'an old tool',
      {
        ...enabling({ eslint: {} }),
        'node_modules/eslint/package.json': { version: '8.39.0', bin: 'eslint.js' },
      },
      /^problem: eslint: eslint 8\.39\.0 is installed, .* `npm add -D 'eslint@\^8/,
    ],
    [
      'check',
      'a missing program',
      enabling({ own: { use: 'command', run: ['no-such-program'], format: 'lines' } }),
      /^problem: own: .*no-such-program/,
    ],
    [
      'base',
      'a missing branch',
      enabling({ guard: {} }, { base: 'trunk' }),
      /^problem: .*git fetch/,
    ],
    ['baseline', 'no file', GUARD, /^warning: .*`sentiness baseline init`/],
    ['baseline', 'a conflict', { [BASELINE]: '<<<<<<< ours\n' }, /^problem: .*baseline merge/],
    ['skill', 'a lost marker', { 'GEMINI.md': '<!-- sentiness:end -->\n' }, /^problem: .*line 1/],
    [
      'skill',
      'old text',
      { 'GEMINI.md': '<!-- sentiness:start -->\nOld\n<!-- sentiness:end -->\n' },
      /^warning: .*`sentiness install-skill --agent=gemini`/,
    ],
  ])('examines the %s, and reports %s', async (topic, _, files, line) => {
    expect(await doctor(bareProject(files), topic)).toEqual({
      exitCode: line.source.startsWith('^problem') ? 1 : 0,
      lines: [expect.stringMatching(line)],
    });
  });

  it.skipIf(process.platform === 'win32')('reports a hook that would not run', async () => {
    const project = bareProject(GUARD);
    expect((await doctor(project, 'hook')).lines).toEqual([expect.stringContaining('No hook')]);
    await sentiness(project, ['install-hooks']);
    chmodSync(project.path('.git/hooks/pre-commit'), 0o644);
    expect(await doctor(project, 'hook')).toEqual({
      exitCode: 1,
      lines: [expect.stringMatching(/^problem: Hooks for git: .*pre-commit.* Run `/)],
    });
  });

  it('reports a tool without its config', async () => {
    const { lines } = await doctor(bareProject(enabling({ eslint: {} })).install(ESLINT), 'check');
    expect(lines).toEqual([expect.stringContaining('eslint.config.js')]);
  });

  it.skipIf(process.platform === 'win32').each([
    ['echo osv-scanner version: 1.9.2', /1\.9\.2 is installed.* Install version 2/],
    ['exit 5', /exited with code 5/],
  ])('asks a program outside npm for its version: %s', async (script, line) => {
    const program = 'node_modules/.bin/osv-scanner';
    const project = bareProject({
      ...enabling({ 'osv-scanner': {} }),
      [program]: `#!/bin/sh\n${script}\n`,
    });
    chmodSync(project.path(program), 0o755);
    expect((await doctor(project, 'check')).lines).toEqual([expect.stringMatching(line)]);
  });

  it('only warns outside git, and on a branch with no base', async () => {
    const branched = bareProject(GUARD);
    branched.git('branch', '-m', 'trunk');
    for (const project of [new TestProject(GUARD), branched]) {
      expect(await doctor(project, 'base')).toEqual({
        exitCode: 0,
        lines: [expect.stringMatching(/^warning: /)],
      });
    }
  });
});
