import { readdirSync } from 'node:fs';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import { hookedProject, publish, pushAsTeammate } from '../support/hooks.js';
import { BIOME, biomeProject, CONFIG, NEW_BUG } from '../support/projects.js';

const BAD = { 'src/new.js': NEW_BUG };
const CLEAN = { 'src/clean.js': 'export const clean = 1;\n' };
const OTHER_BUG = { 'src/theirs.js': 'export function pause() {\n  debugger;\n}\n' };
const SESSIONS = '.sentiness/jobs/hooks';

async function play(project: TestProject, event: string, payload = {}, agent = 'claude-code') {
  const input = JSON.stringify({ session_id: 'one', cwd: project.root, ...payload });
  const env = { SENTINESS_WORKERS: '0' };
  const { exitCode, json } = await sentiness(project, ['hook', agent, event], { input, env });
  expect(exitCode).toBe(0);
  return json;
}

async function started(project = hookedProject()) {
  expect(await play(project, 'start', { source: 'startup' })).toEqual({});
  return project;
}

async function blamedAtStop(project: TestProject) {
  return (await play(project, 'stop')).reason?.match(/src\/\w+\.js(?=:)/g) ?? [];
}

async function contextAfter(project: TestProject, event = 'post-edit') {
  return (await play(project, event)).hookSpecificOutput?.additionalContext;
}

describe('stop', () => {
  it('refuses until the code is fixed, and keeps its state out of git', async () => {
    const project = (await started()).write(BAD);
    const { decision, reason } = await play(project, 'stop');
    expect(decision).toBe('block');
    expect(reason).toContain('src/new.js:2:22');
    expect(reason).not.toContain('accept');
    project.replace('src/new.js', '==', '===');
    expect(await play(project, 'stop', { stop_hook_active: true })).toEqual({});
    expect(project.git('status', '--porcelain')).toBe('?? src/new.js');
  });

  it('lets go after three refusals, and holds again only after another change', async () => {
    const project = (await started()).write(BAD);
    for (const ending of ['finish.', 'finish.', 'still wrong.']) {
      expect((await play(project, 'stop')).reason.endsWith(ending)).toBe(true);
    }
    expect(await play(project, 'stop')).toEqual({
      systemMessage: expect.stringContaining('is still blocked'),
    });
    expect(await play(project, 'stop')).toEqual({});
    await play(project, 'start', { source: 'resume' });
    expect(await blamedAtStop(project.write(CLEAN).commit())).toEqual(['src/new.js']);
  });

  it.each([
    ['the config is broken', (project) => project.write({ [CONFIG]: '{' })],
    ['a tool is missing', (project) => project.write(CLEAN).remove('node_modules/@biomejs')],
  ])('refuses once when %s', async (_, damage) => {
    const project = damage(await started());
    expect((await play(project, 'stop')).reason).toContain('could not check');
    expect((await play(project, 'stop')).systemMessage).toContain('could not be checked');
  });

  it('never holds an agent that changed nothing in a dirty tree', async () => {
    const project = await started(hookedProject().write(BAD));
    expect(await play(project, 'stop')).toEqual({});
  });

  it.each(['resume', 'compact'])('sees a commit on main, also after a %s', async (source) => {
    const project = (await started()).write(BAD).commit();
    await play(project, 'start', { source });
    expect(await blamedAtStop(project)).toEqual(['src/new.js']);
  });

  it('starts afresh when finished work is resumed', async () => {
    const project = (await started()).write(CLEAN);
    await play(project, 'stop');
    await play(project.write(OTHER_BUG).commit(), 'start', { source: 'resume' });
    expect(await blamedAtStop(project.write(BAD))).toEqual(['src/new.js']);
  });

  it.each(['--rebase', '--no-rebase'])('blames its own commit only, after pull %s', async (how) => {
    const project = hookedProject();
    const remote = publish(project);
    await started(project);
    pushAsTeammate(remote, OTHER_BUG);
    project.write(BAD).commit().git('pull', '-q', how);
    project.git('push', '-q');
    expect(await blamedAtStop(project)).toEqual(['src/new.js']);
  });

  it('does not blame the debt of a branch that it switches to', async () => {
    const project = hookedProject();
    project.git('checkout', '-qb', 'other');
    project.write(OTHER_BUG).commit().git('checkout', '-q', 'main');
    (await started(project)).git('checkout', '-q', 'other');
    expect(await play(project, 'stop')).toEqual({});
    expect(await blamedAtStop(project.write(BAD).commit())).toEqual(['src/new.js']);
  });

  it("does not blame main's debt when it merges an old branch", async () => {
    const project = hookedProject();
    project.git('checkout', '-qb', 'old');
    project.write(CLEAN).commit().git('checkout', '-q', 'main');
    (await started(project.write(OTHER_BUG).commit().commit())).git('merge', 'old');
    expect(await blamedAtStop(project.write(BAD))).toEqual(['src/new.js']);
  });

  it('uses the usual base when there was no start event', async () => {
    const project = hookedProject();
    expect(await play(project, 'stop')).toEqual({});
    expect(await blamedAtStop(project.write(BAD).commit())).toEqual(['src/new.js']);
  });

  it('uses the baseline when there is no git', async () => {
    const project = biomeProject();
    await sentiness(project, ['baseline', 'init']);
    expect(await blamedAtStop((await started(project)).write(BAD))).toEqual(['src/new.js']);
  });

  it("follows the agent into a linked worktree, but not into someone else's folder", async () => {
    const project = await started();
    const linked = new TestProject().install(BIOME);
    project.git('worktree', 'add', '-q', linked.path('tree'));
    const stopIn = async (cwd) => {
      const input = JSON.stringify({ session_id: 'one', cwd });
      const options = { input, env: { CLAUDE_PROJECT_DIR: project.root } };
      return (await sentiness(project, ['hook', 'claude-code', 'stop'], options)).json.reason;
    };
    project.write(BAD);
    linked.write({ 'tree/src/theirs.js': OTHER_BUG['src/theirs.js'] });
    expect(await stopIn(linked.path('tree/src'))).toContain('src/theirs.js');
    expect(await stopIn(linked.root)).toContain('src/new.js');
  });

  it('finds the project from a folder that has a package.json of its own', async () => {
    const project = (await started()).write({ ...BAD, 'tools/package.json': {} });
    expect((await play(project, 'stop', { cwd: project.path('tools') })).decision).toBe('block');
  });
});

describe('post-edit', () => {
  it('is silent when clean, and gives each finding once', async () => {
    const project = await started();
    expect(await contextAfter(project.write(CLEAN))).toBeUndefined();
    expect(await contextAfter(project.write(BAD))).toContain('src/new.js:2:22');
    expect(
      await contextAfter(project.write({ 'src/new.js': `// Moved\n${NEW_BUG}` })),
    ).toBeUndefined();
    const second = await contextAfter(project.write(OTHER_BUG));
    expect(second).toContain('src/theirs.js:2:3');
    expect(second).toContain('Still open: 1 problem');
    expect(second).not.toContain('src/new.js');

    await play(project, 'start', { source: 'compact' });
    expect(await contextAfter(project)).toContain('2 new errors');
  });

  it('says once that it cannot check', async () => {
    const project = (await started()).write({ [CONFIG]: '{' });
    expect(await contextAfter(project)).toContain('could not check this edit');
    expect(await contextAfter(project)).toBeUndefined();
  });
});

it('hands over pending feedback at the start', async () => {
  const manifest = { type: 'module', devDependencies: { sentiness: '*' } };
  const project = hookedProject({ 'package.json': manifest }).write(BAD);
  const { jobId } = (await runCli(project, ['check', '--diff', '--background'])).json;
  await sentiness(project, ['status', jobId, '--wait']);
  const context = await contextAfter(project, 'start');
  expect(context).toMatch(new RegExp(`job ${jobId}.*src/new.js`));
  expect(context).toContain('`npx sentiness pending ack <id>`');
});

describe('state', () => {
  it('is bounded, and takes no path from the session id', async () => {
    const old = Array.from({ length: 120 }, (_, index) => [`${SESSIONS}/old-${index}.json`, '{}']);
    const project = hookedProject().write(Object.fromEntries(old));
    await play(project, 'start', { session_id: '../../../escaped' });
    const names = readdirSync(project.path(SESSIONS)).filter((name) => name.endsWith('.json'));
    expect(names).toHaveLength(100);
    expect(names).toContainEqual(expect.stringMatching(/^claude-code-[0-9a-f]{32}\.json$/));
  });

  it('is never overwritten when it is of a newer version', async () => {
    const project = await started();
    const [file] = project.list(`${SESSIONS}/`).filter((name) => name.endsWith('.json'));
    project.write({ [file]: '{"schemaVersion":2}' });
    expect((await play(project, 'stop')).reason).toContain(
      'A newer Sentiness wrote it in format 2',
    );
    expect(await play(project, 'stop', { stop_hook_active: true })).toHaveProperty('systemMessage');
    expect(project.read(file)).toBe('{"schemaVersion":2}');
  });
});

describe('calls that are not judged', () => {
  it.each(['', 'garbage', '[]', '{"cwd":7}'])(
    'lets the agent go on after the input %j',
    async (input) => {
      const result = await sentiness(biomeProject(), ['hook', 'codex', 'stop'], { input });
      expect(result.exitCode).toBe(0);
      expect(result.json).toEqual({
        systemMessage: expect.stringContaining('nothing was checked'),
      });
    },
  );

  it("passes a reviewer, an aborted turn, and Cursor running Claude Code's hooks", async () => {
    const project = hookedProject().write(BAD);
    const options = { input: '{}', env: { SENTINESS_SKIP_HOOKS: '1' } };
    expect((await sentiness(project, ['hook', 'gemini', 'stop'], options)).stdout).toBe('{}\n');
    expect(await play(project, 'stop', { status: 'aborted' }, 'cursor')).toEqual({});
    expect(await play(project, 'stop', { cursor_version: '2.0' })).toEqual({});
    expect(project.exists('.sentiness')).toBe(false);
  });

  it.each([[['hook']], [['hook', 'claude', 'stop']], [['hook', 'codex', 'done']]])(
    'refuses the arguments %j',
    async (args) => {
      expect((await sentiness(biomeProject(), args)).json.error.code).toBe('USAGE');
    },
  );
});

describe('where agents really work', () => {
  const editOf = (file: string) => ({ tool_name: 'Write', tool_input: { file_path: file } });

  it('judges an edit in another worktree, at the stop too, but none in another repository', async () => {
    const project = await started();
    const side = new TestProject();
    project.git('worktree', 'add', '-q', side.root, '-b', 'side');
    const stranger = hookedProject().write(OTHER_BUG);
    expect(await play(project, 'post-edit', editOf(stranger.path('src/theirs.js')))).toEqual({});
    side.install(BIOME).write(BAD);
    const told = await play(project, 'post-edit', editOf(side.path('src/new.js')));
    expect(told.hookSpecificOutput.additionalContext).toMatch(/^In .*src\/new.js:2/s);
    expect(await blamedAtStop(project)).toEqual(['src/new.js']);
    expect(JSON.stringify(await play(project, 'pre-tool', editOf(side.path(CONFIG))))).toContain(
      'deny',
    );
    side.remove('.');
    expect(await play(project, 'stop')).toEqual({});
  });

  it('blames neither side of a merge, before its commit or after', async () => {
    const project = hookedProject();
    project.git('checkout', '-qb', 'other');
    project.write(OTHER_BUG).commit().git('checkout', '-q', 'main');
    project.write({ 'src/ours.js': NEW_BUG }).commit();
    (await started(project)).git('merge', '--no-commit', 'other');
    expect(await contextAfter(project)).toBeUndefined();
    expect(await blamedAtStop(project.write(BAD))).toEqual(['src/new.js']);
    expect(await blamedAtStop(project.commit())).toEqual(['src/new.js']);
  });

  it('gives one command that fixes every file, however many', async () => {
    const project = await started(
      hookedProject({
        'biome.json': { linter: { rules: { preset: 'none', style: { useConst: 'error' } } } },
      }),
    );
    const write = (count: number) => {
      for (let n = 0; n < count; n += 1)
        project.write({ [`src/all parts/${n}.js`]: `let a = ${n};\nexport { a };\n` });
    };
    const commands = async () => (await play(project, 'stop')).reason.match(/npx [^`\n]*/g);
    write(2);
    expect(await commands()).toEqual([
      "npx biome lint --write './src/all parts/0.js' './src/all parts/1.js'",
    ]);
    write(90);
    expect(await commands()).toEqual(["npx biome lint --write './src/all parts'"]);
  });
});

describe('Copilot CLI', () => {
  const asCopilot = (project: TestProject, event: string, payload = {}) =>
    play(project, event, { sessionId: 'one', ...payload }, 'copilot');

  it.each([
    ['bash', JSON.stringify({ command: 'git commit --no-verify' })],
    ['edit', { path: CONFIG }],
    ['apply_patch', `*** Begin Patch\n*** Delete File: ${CONFIG}\n*** End Patch`],
  ])('is refused %s', async (toolName, toolArgs) => {
    const answer = await asCopilot(hookedProject(), 'pre-tool', { toolName, toolArgs });
    expect(answer).toMatchObject({ permissionDecision: 'deny' });
  });

  it('is told after an edit, not after a read, and may not stop', async () => {
    const project = hookedProject();
    await asCopilot(project, 'start');
    const after = (toolName: string) =>
      asCopilot(project.write(BAD), 'post-edit', { toolName, toolArgs: { path: 'src/new.js' } });
    expect(await after('view')).toEqual({});
    expect(await after('create')).toEqual({
      additionalContext: expect.stringContaining('src/new.js:2'),
    });
    expect(await asCopilot(project, 'stop')).toMatchObject({ decision: 'block' });
  });
});

it("pi's push waits for a review and for the gate, also once its stop was let go", async () => {
  const project = hookedProject();
  const asPi = (event: string, command = '', isReviewing = false) =>
    play(
      project,
      event,
      { sessionId: 'one', pushGuard: { isReviewing }, tool_name: 'bash', tool_input: { command } },
      'pi',
    );
  await asPi('start');
  expect(await asPi('pre-tool', 'git -C . push', true)).toMatchObject({
    text: expect.stringContaining('review is running'),
  });
  project.write(BAD);
  for (let stops = 0; stops < 4; stops += 1) await asPi('stop');
  expect(await asPi('pre-tool', 'git commit -m push')).toEqual({ kind: 'pass' });
  expect(await asPi('pre-tool', 'git push')).toMatchObject({
    kind: 'deny-tool',
    verdict: 'blocked',
  });
  project.write({ 'src/new.js': '' });
  expect(await asPi('pre-tool', 'git push')).toEqual({ kind: 'pass', verdict: 'passed' });
});
