import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { cleanEnv, type TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { main } from '../../src/front-ends/cli/main.js';
import { BUILT_CLI } from '../support/cli.js';
import { BASELINE, CONFIG } from '../support/projects.js';
import { configuredChecks, contentsOf, manifest, unadoptedProject } from '../support/unadopted.js';

const [ENTER, DOWN, SPACE, NO, CTRL_C] = ['\r', '\u001B[B', ' ', 'n', '\u0003'];

type Reply = readonly [question: string, keys: string];

/** Runs `init` as on a terminal, and types each reply once its question is shown. */
async function converse(project: TestProject, flags: string[], replies: readonly Reply[]) {
  const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => keyboard });
  const waiting = [...replies];
  let screen = '';
  const output = {
    isTerminal: true,
    async write(text: string) {
      screen += stripVTControlCharacters(text);
      const [question, keys] = waiting[0] ?? [];
      if (question === undefined || !screen.includes(question)) return;
      waiting.shift();
      setImmediate(() => keyboard.write(keys));
    },
  };
  const exitCode = await main(['init', ...flags], {
    cwd: project.root,
    env: cleanEnv(),
    cliPath: BUILT_CLI,
    stdin: () => keyboard,
    stdout: output,
    stderr: output,
    signal: new AbortController().signal,
  });
  expect(waiting).toEqual([]);
  return { exitCode, screen };
}

describe('the wizard', () => {
  it('does what was agreed, and no more', async () => {
    const project = unadoptedProject({ 'GEMINI.md': '# Notes\n' });
    const { exitCode, screen } = await converse(
      project,
      [],
      [
        ['Which checks', ENTER],
        ["npm add -D 'knip@", NO],
        ['Which agents', ENTER],
        ['refuse "done"', NO],
        ['each commit', NO],
        ["Record today's", ENTER],
      ],
    );
    expect({ exitCode, screen }).toEqual({
      exitCode: 0,
      screen: expect.stringContaining('Left out knip'),
    });
    expect(configuredChecks(project)).toEqual(['guard', 'biome', 'deps-diff']);
    expect(project.git('status', '--porcelain', '-uall').split('\n')).toEqual([
      'M .gitignore',
      ' M GEMINI.md',
      `?? ${BASELINE}`,
      `?? ${CONFIG}`,
    ]);
  });

  it('asks only what the flags leave open', async () => {
    const project = unadoptedProject();
    const flags = ['--no-install', '--skill=none', '--no-hooks', '--no-baseline'];
    await converse(project, flags, [['Which checks', DOWN + SPACE + ENTER]]);
    expect(configuredChecks(project)).toEqual(['guard', 'deps-diff']);
  });

  it.each([
    [{ 'pnpm-lock.yaml': '', 'pnpm-workspace.yaml': '' }, 'pnpm add -D -w '],
    [{ 'yarn.lock': '', 'package.json': manifest({ workspaces: [] }) }, 'yarn add -D -W '],
    [{ 'bun.lock': '' }, 'bun add -D '],
  ])('shows the install command for %j, and Ctrl-C changes nothing', async (files, command) => {
    const project = unadoptedProject(files);
    const before = contentsOf(project);
    const { exitCode, screen } = await converse(
      project,
      [],
      [
        ['Which checks', ENTER],
        [command, CTRL_C],
      ],
    );
    expect(exitCode).toBe(3);
    expect(screen).toContain('Nothing was changed');
    expect(contentsOf(project)).toEqual(before);
  });

  it('asks nothing with --yes', async () => {
    expect((await converse(unadoptedProject(), ['--yes'], [])).screen).toContain('✓ Wrote');
  });
});
