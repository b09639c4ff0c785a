// The modules that run inside pi and opencode, with the real CLI. `npm run clients` has the real agents.
import { spawnSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { connect as connectOpencode } from '@sentiness/adapters/modules/opencode';
import { connect as connectPi } from '@sentiness/adapters/modules/pi';
import { cleanEnv, TestProject } from '@sentiness/test-utils';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { BUILT_CLI, sentiness } from '../support/cli.js';
import { hookedProject, problemsOf } from '../support/hooks.js';
import { BIOME, CONFIG, NEW_BUG, PRETTIER } from '../support/projects.js';

const BAD = { 'src/new.js': NEW_BUG };
const WAIT = { timeout: 60_000 };
const installOf = (project: TestProject, cli = BUILT_CLI) => ({
  cli,
  root: project.root,
  project: '',
});

beforeEach(() => {
  vi.stubEnv('SENTINESS_WORKERS', '0');
  for (const name of ['CI', 'GITHUB_ACTIONS', 'GITLAB_CI']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
});

function inPi(project: TestProject, { isOld = false, cli = BUILT_CLI } = {}) {
  const handlers: [string, (...given: unknown[]) => unknown][] = [];
  const seen = { status: '', notices: [] as string[], messages: [] as string[] };
  const commands = new Map();
  const ctx = {
    cwd: project.root,
    hasUI: true,
    sessionManager: { getSessionId: () => 'one' },
    ui: {
      setStatus: (_, status) => Object.assign(seen, { status }),
      notify: (text) => seen.notices.push(text),
    },
    isIdle: () => true,
  };
  const pi = {
    on: (name, handle) => (handlers.push([name, handle]) && isOld ? undefined : () => undefined),
    registerCommand: (name, command) => commands.set(name, command),
    registerFlag: () => undefined,
    getFlag: () => false,
    sendMessage: ({ content }) => seen.messages.push(content),
  };
  connectPi(pi, installOf(project, cli));
  const emit = async (name: string, event = {}) =>
    (
      await Promise.all(
        handlers.filter(([one]) => one === name).map(([, handle]) => handle(event, ctx)),
      )
    )[0];
  const settle = () =>
    emit('agent_before_settle', { entries: [], continue: false, outcome: 'completed' });
  return { seen, emit, settle, review: (args = '') => commands.get('review').handler(args, ctx) };
}

function reviewedBy(script: string): TestProject {
  const review = { enabled: false, backend: { command: [process.execPath, '-e', script] } };
  return hookedProject({ [CONFIG]: { checks: { biome: {}, review } } });
}

describe('in pi', () => {
  const edit = { toolName: 'write', input: { path: 'src/new.js' }, content: [], isError: false };
  const push = { toolName: 'bash', input: { command: 'git push' } };

  it('the gate answers each event, and shows its verdict', async () => {
    const project = hookedProject();
    const { seen, emit, settle } = inPi(project);
    await emit('session_start');
    project.write(BAD);
    expect(await emit('tool_call', { toolName: 'read', input: { path: CONFIG } })).toBeUndefined();
    expect(await emit('tool_call', { ...edit, input: { path: CONFIG } })).toMatchObject({
      block: true,
    });
    expect(await emit('tool_result', edit)).toEqual({
      content: [{ type: 'text', text: expect.stringContaining('src/new.js:2') }],
    });
    expect(await settle()).toMatchObject({ continue: true, entries: [{ type: 'custom_message' }] });
    expect(seen.status).toBe('Sentiness: blocked');
    project.write({ 'src/new.js': '' });
    expect(await settle()).toBeUndefined();
    expect(seen.status).toBe('Sentiness: passed');
  });

  it('version 0.73 is sent back to work by a new turn', async () => {
    const project = hookedProject();
    const { seen, emit } = inPi(project, { isOld: true });
    await emit('session_start');
    project.write(BAD);
    await emit('agent_end', { messages: [{ stopReason: 'aborted' }] });
    await emit('agent_end', { messages: [{ stopReason: 'stop' }] });
    expect(seen.messages).toEqual([expect.stringContaining('not done yet')]);
  });

  it('/review shows its progress, holds a push, and cancels', async () => {
    const project = reviewedBy('setInterval(() => 0, 1000)').write({ 'src/a.js': 'export {};\n' });
    const { seen, emit, review } = inPi(project);
    await review();
    await vi.waitFor(() => expect(seen.status).toContain('reviewing (review)'), WAIT);
    expect(await emit('tool_call', push)).toMatchObject({
      reason: expect.stringContaining('review is running'),
    });
    await review();
    await vi.waitFor(
      () => expect(seen.messages).toEqual([expect.stringContaining('did not finish')]),
      WAIT,
    );
    expect(await emit('tool_call', push)).toBeUndefined();
  });

  it('a review at the stop sends the agent back once for each prompt', async () => {
    const finding = {
      file: 'src/a.js',
      line: 1,
      quote: 'a - b',
      severity: 'error',
      rule: 'logic',
      message: 'It subtracts.',
    };
    const project = reviewedBy(
      `process.stdout.write('${JSON.stringify({ findings: [finding] })}')`,
    );
    const { seen, emit, settle, review } = inPi(project);
    await emit('session_start');
    await review('auto');
    const edited = (n: number) =>
      project.write({ 'src/a.js': `export const sum${n} = (a, b) => a - b;\n` });
    edited(1);
    expect(JSON.stringify(await settle())).toContain('It subtracts.');
    edited(2);
    expect(await settle()).toBeUndefined();
    expect(seen).toMatchObject({
      status: 'Sentiness: passed · review at each stop',
      notices: [expect.stringContaining('It subtracts.')],
    });
    await emit('input');
    edited(3);
    expect(await settle()).toMatchObject({ continue: true });
  });

  it('a hook that cannot start is no pass', async () => {
    const { seen, settle } = inPi(hookedProject(), { cli: 'missing.js' });
    expect(await settle()).toBeUndefined();
    expect(seen).toMatchObject({
      status: 'Sentiness: error',
      notices: [expect.stringContaining('nothing was checked')],
    });
  });
});

it("in opencode, a subagent's edit is judged, and an idle agent is prompted unless it was interrupted", async () => {
  const project = hookedProject();
  const promptAsync = vi.fn(async () => undefined);
  const client = { session: { promptAsync }, tui: { showToast: vi.fn() } };
  const hooks = connectOpencode({ directory: project.root, client }, installOf(project));
  const emit = (type: string, properties: object) => hooks.event({ event: { type, properties } });
  await hooks['chat.message']({ sessionID: 'one', agent: 'build' });
  await emit('session.created', { info: { id: 'child', parentID: 'one' } });
  const call = { tool: 'write', sessionID: 'child' };
  await expect(hooks['tool.execute.before'](call, { args: { filePath: CONFIG } })).rejects.toThrow(
    'to a person',
  );
  project.write(BAD);
  const result = { output: 'Written.' };
  await hooks['tool.execute.after']({ ...call, args: { filePath: 'src/new.js' } }, result);
  expect(result.output).toMatch(/^Written.*src\/new.js:2/s);
  for (const sessionID of ['child', 'one']) await emit('session.idle', { sessionID });
  for (const type of ['session.error', 'session.idle']) await emit(type, { sessionID: 'one' });
  const parts = [{ type: 'text', text: expect.stringContaining('not done yet') }];
  expect(promptAsync.mock.calls).toEqual([
    [{ path: { id: 'one' }, body: { agent: 'build', parts } }],
  ]);
});

it('the installed file is formatted, comes out again, and never replaces a foreign one', async () => {
  const FILE = '.pi/extensions/sentiness.js';
  const formatted = { '.prettierrc': { useTabs: true }, [CONFIG]: { checks: { prettier: {} } } };
  const project = hookedProject(formatted).install(PRETTIER);
  const install = (...flags: string[]) =>
    sentiness(project, ['install-hooks', '--agent=pi', ...flags]);
  expect((await install()).json.targets).toMatchObject([{ files: [FILE], problems: [] }]);
  expect(project.read(FILE)).toContain('\tconst project = "";');
  expect((await install()).json.targets).toMatchObject([{ files: [] }]);
  expect(await problemsOf(project.replace(FILE, 'pi.mjs', 'old.mjs'))).toHaveLength(1);
  await install('--uninstall');
  expect(project.exists(FILE)).toBe(false);
  project.write({ [FILE]: '// Mine.\n' });
  expect((await install()).stderr).toContain('did not write it');
});

it('hooks find the CLI from a new worktree, for a project in a subfolder', async () => {
  const inner = hookedProject();
  const project = new TestProject({ '.gitignore': 'node_modules\n' });
  renameSync(inner.remove('.git').root, project.path('$web app'));
  await sentiness(project.commit(), ['install-hooks', '--agent=codex,pi'], { cwd: '$web app' });
  const side = new TestProject();
  project.commit().git('worktree', 'add', '-q', side.root, '-b', 'side');
  const app = new TestProject(BAD, side.path('$web app')).install(BIOME);
  const options = { cwd: app.root, env: cleanEnv(), encoding: 'utf8' } as const;

  const { command } = JSON.parse(app.read('.codex/hooks.json')).hooks.Stop[0].hooks[0];
  // What cmd.exe or PowerShell would act on, even between double quotes.
  expect(/^node -e "(.*)" sentiness hook/.exec(command)?.[1]).not.toMatch(/["$%`!^]/);
  const input = JSON.stringify({ session_id: 'one', cwd: app.root });
  expect(spawnSync(command, { ...options, shell: true, input }).stdout).toContain('src/new.js:2');

  const load = `const on = [];
const pi = { on: (name) => on.push(name), registerFlag() {}, registerCommand() {} };
await (await import('./.pi/extensions/sentiness.js')).default(pi);
process.stdout.write(on.join());`;
  const loaded = spawnSync(process.execPath, ['--input-type=module', '-e', load], options);
  expect(loaded.stdout).toContain('agent_before_settle');
});
