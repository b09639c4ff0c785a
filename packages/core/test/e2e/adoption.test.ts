import { spawnSync } from 'node:child_process';
import { cleanEnv, packageFolder, type TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { CliResult } from '../support/cli.js';
import { BIOME, biomeConfig, LIBRARY, NEW_BUG } from '../support/projects.js';
import { installTarball } from '../support/tarball.js';
import { bareProject, contentsOf, manifest } from '../support/unadopted.js';

const KNIP = {
  knip: packageFolder('knip', new URL('../../../checks/knip/src', import.meta.url).href),
};
const SKILL = '.claude/skills/sentiness/SKILL.md';
const INIT = 'npx sentiness init --yes --hooks --skill=claude-code-skill';

function shell(project: TestProject, command: string, input = ''): CliResult {
  const env = { ...cleanEnv(), npm_config_offline: 'true', CLAUDE_PROJECT_DIR: project.root };
  const options = { cwd: project.root, env, input, shell: true, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(command, options);
  return new CliResult(status, stdout, stderr);
}

/** Plays an event to the command that Claude Code's settings give for it. */
function fireHook(project: TestProject, event: string, more: object = {}) {
  const { command } = JSON.parse(project.read('.claude/settings.json')).hooks[event][0].hooks[0];
  const payload = { session_id: 'one', cwd: project.root, hook_event_name: event, ...more };
  const result = shell(project, command, JSON.stringify(payload));
  expect(result.exitCode).toBe(0);
  return result.json;
}

/** The commands that the skill gives, as it words them. */
function skillCommand(project: TestProject, words: string): string {
  const commands = project.read(SKILL).match(/(?<=`)npx sentiness [^`]+/g) ?? [];
  return commands.find((command) => command.includes(words)) ?? expect.fail(`No "${words}"`);
}

function projectWithOldDebt(): TestProject {
  const project = bareProject({
    'package.json': manifest({ main: 'src/loans.js' }),
    'biome.json': biomeConfig(),
    'src/forgotten.js': 'export const unused = 1;\n',
  });
  installTarball(project);
  return project.install({ ...BIOME, ...KNIP });
}

// The agent's settings name the project by a variable that only a POSIX shell expands.
it.skipIf(process.platform === 'win32')('guards a project after one command', () => {
  const project = projectWithOldDebt();
  const run = (command: string) => shell(project, command);

  const init = run(INIT);
  expect(init).toMatchObject({ exitCode: 0, stderr: '' });
  expect(init.json).toMatchObject({ checks: ['guard', 'biome', 'knip', 'deps-diff'], leftOut: [] });
  expect(run('npx sentiness check').report.baseline.suppressedFindings).toBe(3);
  expect(run(skillCommand(project, 'pre-done')).report.summary.verdict).toBe('passed');
  expect(run('npx sentiness doctor --format=text').stdout).toContain('0 problems, 0 warnings');
  const adopted = contentsOf(project);
  expect(run(INIT).exitCode).toBe(0);
  expect(contentsOf(project)).toEqual(adopted);
  expect(run('git add -A && git commit -m Adopt').exitCode).toBe(0);

  fireHook(project, 'SessionStart', { source: 'startup' });
  project.append('src/loans.js', NEW_BUG);
  expect(run(skillCommand(project, 'post-edit')).findings()).toEqual([
    'src/loans.js:13 noDoubleEquals',
  ]);
  const commit = run('git commit -am Renewals');
  expect(commit).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('src/loans.js:13') });
  expect(commit.stderr.split('\n').length).toBeLessThan(10);
  expect(project.git('log', '-1', '--format=%s')).toBe('Adopt');
  expect(fireHook(project, 'Stop', { stop_hook_active: false })).toEqual({
    decision: 'block',
    reason: expect.stringContaining('src/loans.js:13'),
  });

  const { jobId } = run(skillCommand(project, '--background')).json;
  expect(run(skillCommand(project, '--wait').replace('<jobId>', jobId)).exitCode).toBe(1);
  const pending = run(skillCommand(project, 'pending')).json;
  expect(pending).toMatchObject([{ summary: expect.stringContaining('src/loans.js') }]);
  expect(run(skillCommand(project, 'pending ack').replace('<id>', pending[0].id)).exitCode).toBe(0);

  project.write({ 'src/loans.js': LIBRARY + NEW_BUG.replace('==', '===') });
  expect(fireHook(project, 'Stop', { stop_hook_active: true })).toEqual({});
  expect(run('git commit -am Renewals').exitCode).toBe(0);
  expect(project.git('status', '--porcelain')).toBe('');
});
