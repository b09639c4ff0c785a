import { execSync } from 'node:child_process';
import { readlinkSync, symlinkSync } from 'node:fs';
import { cleanEnv, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { REPOSITORY_ROOT, sentiness } from '../support/cli.js';
import { hookedProject, inspect, problemsOf } from '../support/hooks.js';
import { BASELINE, BIOME, biomeConfig, CONFIG, NEW_BUG } from '../support/projects.js';

const CLAUDE = '.claude/settings.json';
const blamed = expect.stringContaining('src/new.js:2:22');
const denied = expect.stringContaining(BASELINE);
const COMMON = {
  events: ['SessionStart', 'PreToolUse', 'PostToolUse', 'Stop'],
  session: (cwd) => ({ session_id: 'a1', cwd, transcript_path: null }),
  edit: (file_path) => ({ tool_name: 'Write', tool_input: { file_path, content: '' } }),
  denial: {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: 'deny',
      permissionDecisionReason: denied,
    },
  },
  context: { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: blamed } },
  refusal: { decision: 'block', reason: blamed },
};
const AGENTS = {
  'claude-code': { ...COMMON, file: CLAUDE },
  codex: {
    ...COMMON,
    file: '.codex/hooks.json',
    edit: (path) => ({
      tool_name: 'apply_patch',
      tool_input: { command: `*** Begin Patch\n*** Add File: ${path}\n+x\n*** End Patch` },
    }),
  },
  gemini: {
    ...COMMON,
    file: '.gemini/settings.json',
    events: ['SessionStart', 'BeforeTool', 'AfterTool', 'AfterAgent'],
    edit: (file_path) => ({ tool_name: 'replace', tool_input: { file_path } }),
    denial: { decision: 'deny', reason: denied },
    context: { hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: blamed } },
  },
  cursor: {
    ...COMMON,
    file: '.cursor/hooks.json',
    events: ['sessionStart', 'preToolUse', 'postToolUse', 'stop'],
    session: (root) => ({ conversation_id: 'a1', workspace_roots: [root], cursor_version: '2.0' }),
    denial: { permission: 'deny', agent_message: denied },
    context: { additional_context: blamed },
    refusal: { followup_message: blamed },
  },
};

function install(project: TestProject, agent: string, ...flags: string[]) {
  return sentiness(project, ['install-hooks', `--agent=${agent}`, ...flags]);
}

/** Runs the installed command in a shell, as the agent would. */
function fire(project: TestProject, file: string, event: string, payload: object) {
  const entry = JSON.parse(project.read(file)).hooks[event].at(-1);
  if ('tool_name' in payload) expect(entry.matcher.split('|')).toContain(payload.tool_name);
  const roots = ['CLAUDE', 'GEMINI', 'CURSOR'].map((name) => [`${name}_PROJECT_DIR`, project.root]);
  const env = { ...cleanEnv(), ...Object.fromEntries(roots) };
  const input = JSON.stringify({ hook_event_name: event, ...payload });
  const options = { cwd: project.root, env, input, encoding: 'utf8' } as const;
  return JSON.parse(execSync((entry.hooks?.[0] ?? entry).command, options));
}

describe.each(Object.entries(AGENTS))(
  '%s',
  (agent, { file, events, session, edit, ...replies }) => {
    it('gets replies in its protocol from the commands that were installed', async () => {
      const project = hookedProject();
      expect((await install(project, agent)).json.targets).toMatchObject([
        { files: [file], problems: [] },
      ]);
      const [start, preTool, postEdit, stop] = events.map(
        (event) =>
          (payload = {}) =>
            fire(project, file, event, { ...session(project.root), ...payload }),
      );
      expect(start({ source: 'startup' })).toEqual({});
      expect(preTool(edit(project.path(BASELINE)))).toEqual(replies.denial);
      project.write({ 'src/new.js': NEW_BUG });
      expect(postEdit(edit('src/new.js'))).toEqual(replies.context);
      expect(stop({ status: 'completed', stop_hook_active: false })).toEqual(replies.refusal);

      await install(project, agent, '--uninstall');
      expect(project.exists(file)).toBe(false);
    });
  },
);

it('serves a project in a subfolder from settings at the root', async () => {
  const top = new TestProject({ '.gitignore': 'node_modules\n', [CLAUDE]: {} });
  const files = { 'biome.json': biomeConfig(), [CONFIG]: { checks: { biome: {} } } };
  const app = new TestProject(files, top.path('my app')).install({
    ...BIOME,
    sentiness: REPOSITORY_ROOT,
  });
  top.commit();
  await install(app, 'claude-code');
  app.write({ 'src/new.js': NEW_BUG });
  expect(fire(top, CLAUDE, 'Stop', COMMON.session(top.root))).toEqual(COMMON.refusal);
});

it.each([
  '\uFEFF{\r\n\t// Mine\r\n\t"permissions": {"allow": ["Bash(ls)"]} // kept\r\n}\r\n',
  '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"say done"}]}]},"model":"x"}',
  '{\n  "hooks": {\n    "Stop": [\n      { "hooks": [] },\n    ],\n  },\n}\n',
])('keeps every byte of %j', async (text) => {
  const project = hookedProject({ [CLAUDE]: text });
  await install(project, 'claude-code');
  expect(await inspect(project)).toEqual([
    { target: 'claude-code', hooks: ['start', 'pre-tool', 'post-edit', 'stop'], problems: [] },
  ]);
  expect((await install(project, 'claude-code')).json.targets[0].files).toEqual([]);
  await install(project, 'claude-code', '--uninstall');
  expect(project.read(CLAUDE)).toBe(text);
});

it.each([
  ['{"hooks": ', 'not valid JSON'],
  ['{"hooks": []}', '"hooks" must be an object'],
  ['{"hooks": {"Stop": {}}}', '"hooks.Stop" must be an array'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'not UTF-8'],
])('leaves settings alone that it cannot read', async (text, cause) => {
  const project = hookedProject({ [CLAUDE]: text });
  expect((await install(project, 'claude-code')).stderr).toContain(cause);
  expect(project.git('status', '--porcelain')).toBe('');
});

it("finds why the hooks would not run, and fixes them without losing the user's edits", async () => {
  const project = hookedProject();
  await install(project, 'claude-code');
  project
    .replace(CLAUDE, '"timeout": 30', '"timeout": 5')
    .replace(CLAUDE, 'sentiness/hook', 'old/hook');
  project.replace(CLAUDE, '"Stop"', '"SubagentStop"');
  project.write({ '.claude/settings.local.json': { disableAllHooks: true } });
  const fix = 'sentiness install-hooks --agent=claude-code';
  expect(await problemsOf(project, { SENTINESS_SKIP_HOOKS: '1' })).toEqual([
    { message: expect.stringContaining('disableAllHooks') },
    { message: `${CLAUDE} lacks the stop hook.`, fix },
    { message: expect.stringContaining('different copy'), fix },
    { message: expect.stringContaining('SENTINESS_SKIP_HOOKS'), fix: 'unset SENTINESS_SKIP_HOOKS' },
  ]);
  project.remove('.claude/settings.local.json');
  const { stdout } = await install(project, 'claude-code', '--format=text');
  expect(stdout).toContain(`start, pre-tool, post-edit, stop installed (changed ${CLAUDE})`);
  expect(await problemsOf(project)).toEqual([]);
  expect(project.read(CLAUDE)).toContain('"timeout": 5');
  expect((await problemsOf(project.write({ [CLAUDE]: '{' })))[0].message).toContain(
    'not valid JSON',
  );
});

it('accepts a hook that names the script itself, and rewrites it when asked', async () => {
  const project = hookedProject();
  await install(project, 'claude-code');
  const current = project.read(CLAUDE);
  const byPath = 'node \\"$CLAUDE_PROJECT_DIR\\"/node_modules/sentiness/dist/cli.js';
  project.write({ [CLAUDE]: current.replace(/node -e .* sentiness(?= hook)/g, () => byPath) });
  expect(project.read(CLAUDE)).not.toBe(current);
  expect(await problemsOf(project)).toEqual([]);
  await install(project, 'claude-code');
  expect(project.read(CLAUDE)).toBe(current);
});

it('takes its hooks out of the file behind a link, and keeps the link', async () => {
  const project = hookedProject({ 'shared.json': '{}\n', '.claude/notes.md': '' });
  symlinkSync('../shared.json', project.path(CLAUDE));
  await sentiness(project, ['install-hooks', '--agent=claude-code']);
  expect(project.read('shared.json')).toContain('hook claude-code stop');
  await sentiness(project, ['install-hooks', '--agent=claude-code', '--uninstall']);
  expect(readlinkSync(project.path(CLAUDE))).toBe('../shared.json');
  expect(project.read('shared.json')).toBe('{}\n');
});
