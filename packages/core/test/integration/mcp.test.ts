import { PassThrough } from 'node:stream';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { cleanEnv, type TestProject } from '@sentiness/test-utils';
import { describe, expect, it, onTestFinished } from 'vitest';
import * as z from 'zod/mini';
import { main } from '../../src/front-ends/cli/main.js';
import { BUILT_CLI, runCli } from '../support/cli.js';
import { hasEnded, heldPids, projectWithHeldTool, until } from '../support/held-tool.js';
import { biomeProject, CONFIG, NEW_BUG } from '../support/projects.js';

function newClient() {
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  const call = (name: string, input: Record<string, unknown> = {}, signal?: AbortSignal) =>
    client.callTool({ name, arguments: input }, { timeout: 170_000, ...(signal && { signal }) });
  return { client, call };
}

async function connectToBuiltCli(project: TestProject) {
  const { client, call } = newClient();
  const env = z.record(z.string(), z.string()).parse(cleanEnv());
  const args = [BUILT_CLI, 'mcp', '--cwd', project.root];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }),
  );
  return { client, call };
}

async function connectInProcess(project: TestProject) {
  const [requests, replies] = [new PassThrough(), new PassThrough()];
  const stop = new AbortController();
  const exitCode = main(['mcp'], {
    cwd: project.root,
    env: cleanEnv(),
    cliPath: BUILT_CLI,
    stdin: () => requests,
    stdout: { isTerminal: false, write: async (text) => void replies.write(text) },
    stderr: { isTerminal: false, write: async () => undefined },
    signal: stop.signal,
  });
  onTestFinished(() => stop.abort());
  const { client, call } = newClient();
  // Lines of JSON on two streams look the same from either end.
  await client.connect(new StdioServerTransport(replies, requests));
  return { client, call, exitCode, requests, stop };
}

describe.each([
  ['the built CLI', connectToBuiltCli],
  ['this process', connectInProcess],
])('the MCP server in %s', (_, connect) => {
  it('tells of progress when asked to', async () => {
    const { client } = await connect(biomeProject().commit());
    const messages: unknown[] = [];
    await client.callTool(
      { name: 'check', arguments: {} },
      { onprogress: ({ message }) => messages.push(message) },
    );
    expect(messages[0]).toBe('check has run for 0 s');
  });

  it('offers three tools, and judges the code as it is at each call', async () => {
    const project = biomeProject().commit();
    const { client, call } = await connect(project);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(['check', 'status', 'pending']);
    expect(tools[0]?.inputSchema.properties).toHaveProperty('tier.enum.0', 'fast');

    expect(await call('check', { diff: true })).toMatchObject({
      isError: false,
      structuredContent: { summary: { verdict: 'passed' } },
    });
    project.write({ 'src/renew.js': NEW_BUG });
    const blocked = await call('check', { diff: true, tier: 'fast' });
    expect(blocked).toMatchObject({
      isError: false,
      structuredContent: { summary: { verdict: 'blocked' }, context: { tier: 'fast' } },
      content: [{ type: 'text', text: expect.stringContaining('src/renew.js:2') }],
    });
  });

  it('stops the tools of a cancelled call, and goes on serving', async () => {
    const project = projectWithHeldTool();
    const { call } = await connect(project);
    const cancellation = new AbortController();
    const cancelled = call('check', { checks: ['held'] }, cancellation.signal);
    const pids = await heldPids(project);
    cancellation.abort();

    await expect(cancelled).rejects.toThrow();
    await until(() => pids.every(hasEnded));
    expect((await call('pending')).structuredContent).toEqual({ items: [] });
  });
});

describe('the MCP server', () => {
  it('keeps what a config prints out of the protocol', async () => {
    const config = `process.stdout.write('noise');\nexport default { checks: { biome: {} } };\n`;
    const project = biomeProject({ 'sentiness.config.js': config }).remove(CONFIG).commit();
    const { call } = await connectToBuiltCli(project);

    expect((await call('check', { diff: true })).isError).toBe(false);
  });

  it('starts a job, waits for it, and acknowledges its item', async () => {
    const { call } = await connectInProcess(biomeProject().commit());
    const started = await call('check', { background: true });
    const { jobId } = z.object({ jobId: z.string() }).parse(started.structuredContent);

    expect(await call('status', { jobId, wait: true })).toMatchObject({
      isError: false,
      structuredContent: { status: 'completed', exitCode: 1 },
    });
    expect((await call('pending')).structuredContent).toMatchObject({ items: [{ id: jobId }] });
    expect((await call('pending', { ack: jobId })).structuredContent).toEqual({ items: [] });
    expect((await call('check')).structuredContent).toMatchObject({ summary: { blocking: true } });
  });

  it('answers wrong input, and a run with no verdict, as errors', async () => {
    const { call } = await connectInProcess(projectWithHeldTool());

    for (const [name, input, words] of [
      ['check', { tier: 'quick' }, 'tier'],
      ['check', { accept: true }, 'accept'],
      ['check', { staged: true, base: 'main' }, 'always compares with HEAD'],
      ['check', { staged: true, checks: ['held'], timeout: 0.2 }, 'timed out'],
      ['status', { jobId: '../..' }, 'JOB_NOT_FOUND'],
    ] as const) {
      expect(await call(name, input)).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(words) }],
      });
    }
  });

  it.each(['its input ends', 'it is told to stop'])('leaves no tool when %s', async (cause) => {
    const project = projectWithHeldTool();
    const { client, call, exitCode, requests, stop } = await connectInProcess(project);
    const unanswered = expect(call('check', { checks: ['held'] })).rejects.toThrow();
    const pids = await heldPids(project);
    if (cause === 'its input ends') requests.end();
    else stop.abort();

    expect(await exitCode).toBe(0);
    expect(pids.filter(hasEnded)).toEqual(pids);
    await client.close();
    await unanswered;
  });
});

it.each([
  ['helper.mjs', (word) => `export default '${word}';`],
  ['helper.cjs', (word) => `module.exports = '${word}';`],
])(
  "runs a check's %s as it is at each call, and caches no stale result",
  async (helper, saying) => {
    const project = biomeProject({
      [CONFIG]: { checks: { mine: { module: './mine.mjs' } } },
      [helper]: saying('absent'),
      'mine.mjs': `import word from './${helper}';
      const finding = { ruleId: 'word', severity: 'error', message: 'No.', location: { file: 'src/loans.js' }, fingerprint: '0'.repeat(64) };
      export default {
        id: 'mine', category: 'lint', defaultTier: 'fast', scope: 'file',
        detect: async () => ({ available: true }),
        run: async (ctx) => (await ctx.fs.readFile('src/loans.js')).includes(word)
          ? { status: 'violations', findings: [finding] }
          : { status: 'ok', findings: [] },
      };`,
    }).commit();
    const { call } = await connectToBuiltCli(project);
    const verdict = async () => (await call('check')).structuredContent.summary.verdict;
    expect(await verdict()).toBe('passed');
    project.write({ [helper]: saying('isOverdue') });
    expect(await verdict()).toBe('blocked');
    expect((await runCli(project, ['check'])).findings()).toEqual(['src/loans.js word']);
  },
);

it('outlives a check that ends its process, and says that nothing was judged', async () => {
  const project = biomeProject({
    [CONFIG]: { checks: { mine: { module: './mine.mjs' } } },
    'mine.mjs': 'process.exit(0);',
  });
  const { call } = await connectInProcess(project);
  expect(await call('check')).toMatchObject({
    isError: true,
    structuredContent: { error: { message: expect.stringContaining('ended without an answer') } },
  });
  expect((await call('pending')).structuredContent).toEqual({ items: [] });
});
