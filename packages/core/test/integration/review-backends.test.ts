import { chmodSync } from 'node:fs';
import { isAlive } from '@sentiness/kit/processes';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it, vi } from 'vitest';
import { type Reply, ReviewedShop, reviewIn, StandIn, WRONG_SUM } from '../support/review.js';

const ANSWER = { findings: [WRONG_SUM] };

/** The CLI is a stand-in, named by its path. */
function shopWith(cli: string, ...replies: Reply[]): ReviewedShop {
  const reviewer = new StandIn(cli).replies(...replies);
  return new ReviewedShop({ backend: { cli, path: reviewer.path }, model: 'm1' }, {}, reviewer);
}

function claudeError(fields: object): Reply {
  return { stdout: { type: 'result', subtype: 'success', is_error: true, ...fields }, exitCode: 1 };
}

function codexEvents(...events: object[]): string {
  return events.map((event) => `${JSON.stringify(event)}\n`).join('');
}

function codexError(message: string): Reply {
  return { stdout: codexEvents({ type: 'turn.failed', error: { message } }), exitCode: 1 };
}

describe('the agent CLIs', () => {
  it('start claude read-only, without hooks and with a budget', async () => {
    const shop = shopWith('claude', {
      stdout: {
        subtype: 'success',
        is_error: false,
        result: '',
        structured_output: ANSWER,
        total_cost_usd: 0.25,
        usage: { input_tokens: 900, cache_read_input_tokens: 100, output_tokens: 50 },
        modelUsage: { 'm1-dated': {} },
      },
    });
    const result = await shop.run(
      ['review', `--backend=${shop.reviewer.path}`, '--max-budget-usd=0.5'],
      { env: { CLAUDECODE: '1' } },
    );
    expect(result.findings('warning')).toEqual(['src/discount.js:3 logic']);
    expect(reviewIn(result).details.usage).toMatchObject({
      inputTokens: 1000,
      outputTokens: 50,
      costUsd: 0.25,
      models: ['m1-dated'],
    });
    const [call] = shop.reviewer.calls;
    expect(call?.args.join(' ')).toMatch(
      /^-p .*--tools Read,Grep,Glob --permission-mode dontAsk .*"disableAllHooks":true.* --max-budget-usd 0.5 --model m1$/,
    );
    expect(call?.env).not.toHaveProperty('CLAUDECODE');
  });

  it("give codex the user's provider and nothing else, with no secret among its arguments", async () => {
    const home = new TestProject({
      'config.toml': `\uFEFFmodel = "own"\r\nmodel_provider = "a.b"\r\nmcp_servers.x.command = "x"
[model_providers."a.b"]
base_url = "http://127.0.0.1:1"
experimental_bearer_token = "hush"
http_headers = { X-Key = "shush" }`,
    });
    const shop = shopWith('codex', codexError('No.'));
    const review = () =>
      shop.run(['review', `--backend=${shop.reviewer.path}`], { env: { CODEX_HOME: home.root } });
    await review();
    const [call] = shop.reviewer.calls;
    expect(call?.args.filter((_, index) => call.args[index - 1] === '--config')).toEqual([
      'model_provider="a.b"',
      'model="own"',
      'model_providers={"a.b"={"base_url"="http://127.0.0.1:1","env_key"="SENTINESS_CODEX_SECRET","env_http_headers"={"X-Key"="SENTINESS_CODEX_SECRET_0"}}}',
    ]);
    expect(call?.env).toMatchObject({
      SENTINESS_CODEX_SECRET: 'hush',
      SENTINESS_CODEX_SECRET_0: 'shush',
    });
    home.write({ 'config.toml': 'key = hush' });
    expect(reviewIn(await review()).errorMessage).toMatch(
      /^(?!.*hush).*config.toml cannot be read/s,
    );
  });

  it('start pi with tools that only read, and know its failure despite exit 0', async () => {
    const end = (fields: object) =>
      codexEvents({
        type: 'message_end',
        message: {
          role: 'assistant',
          content: [],
          usage: { input: 7, output: 2, cost: { total: 0.5 } },
          ...fields,
        },
      });
    const shop = shopWith('pi', {
      stdout: end({}) + end({ content: [{ type: 'text', text: JSON.stringify(ANSWER) }] }),
    });
    const result = await shop.review();
    expect(result.findings('warning')).toEqual(['src/discount.js:3 logic']);
    expect(reviewIn(result).details.usage).toMatchObject({ inputTokens: 14, costUsd: 1 });
    expect(shop.reviewer.calls[0]?.args.join(' ')).toContain(
      '--tools read,grep,find,ls --no-extensions',
    );
    const limited = shopWith('pi', { stdout: end({ stopReason: 'error', errorMessage: '429' }) });
    expect(reviewIn(await limited.review()).errorCode).toBe('RATE_LIMITED');
  });

  it('start codex in its sandbox, and take its last message despite a retry', async () => {
    const message = (text: string) => ({
      type: 'item.completed',
      item: { type: 'agent_message', text },
    });
    const stdout = codexEvents(
      message('Looking.'),
      { type: 'error', message: 'Reconnecting 429' },
      message(JSON.stringify(ANSWER)),
      { type: 'turn.completed', usage: { input_tokens: 800, output_tokens: 40 } },
    );
    const shop = shopWith('codex', { stdout });
    const result = await shop.review();
    expect(result.findings('warning')).toEqual(['src/discount.js:3 logic']);
    expect(reviewIn(result).details.usage).toMatchObject({ inputTokens: 800, models: ['m1'] });
    const [call] = shop.reviewer.calls;
    expect(call?.args.join(' ')).toMatch(
      /^exec --json --sandbox read-only --ephemeral --disable hooks .* -$/,
    );
    expect(JSON.parse(call?.files[0] ?? '').properties.findings.items).toMatchObject({
      additionalProperties: false,
      required: Object.keys(WRONG_SUM),
    });
  });

  it('start gemini under a read-only policy, with no @path to pull in a file', async () => {
    const finding = { ...WRONG_SUM, line: 5, quote: 'import "\uFF20.env"' };
    const response = `Here it is:\n\`\`\`json\n${JSON.stringify({ findings: [finding] })}\n\`\`\``;
    const stats = { models: { m1: { tokens: { prompt: 700, candidates: 30 } } } };
    const shop = shopWith('gemini', { stdout: { response, stats } });
    shop.project.append('src/discount.js', 'import "@.env";\n');
    const result = await shop.review();
    expect(result.findings('warning')).toEqual(['src/discount.js:5 logic']);
    expect(reviewIn(result).details.usage).toMatchObject({ inputTokens: 700, outputTokens: 30 });
    const [call] = shop.reviewer.calls;
    expect(call?.prompt + String(call?.args)).not.toContain('@');
    expect(call?.files[0]).toContain('toolName = "*"\ndecision = "deny"');
  });

  it.each<[string, string, Reply]>([
    ['claude', 'BACKEND_AUTH_ERROR', claudeError({ result: 'Not logged in' })],
    ['claude', 'RATE_LIMITED', claudeError({ result: "You've hit your weekly limit" })],
    [
      'claude',
      'BUDGET_EXCEEDED',
      claudeError({ subtype: 'error_max_budget_usd', errors: ['Over'] }),
    ],
    ['claude', 'CHANGE_TOO_LARGE', claudeError({ result: 'Prompt is too long' })],
    ['claude', 'ANSWER_MALFORMED', claudeError({ subtype: 'error_max_structured_output_retries' })],
    ['claude', 'BACKEND_FAILED', { stderr: 'unknown option', exitCode: 1 }],
    ['claude', 'BACKEND_FAILED', { stdout: 'Looks good to me' }],
    ['codex', 'BACKEND_AUTH_ERROR', codexError('unexpected status 401 Unauthorized')],
    ['codex', 'RATE_LIMITED', codexError('Quota exceeded')],
    ['codex', 'CHANGE_TOO_LARGE', codexError('Codex ran out of room')],
    ['codex', 'BACKEND_FAILED', { stdout: codexEvents({ type: 'turn.started' }) }],
    ['gemini', 'BACKEND_AUTH_ERROR', { stderr: '[ERROR] {"error":{"code":41}}', exitCode: 41 }],
    ['gemini', 'RATE_LIMITED', { exitCode: 173 }],
    ['gemini', 'CHANGE_TOO_LARGE', { stdout: { response: '' } }],
    ['gemini', 'BACKEND_FAILED', { stderr: 'Untrusted folder', exitCode: 55 }],
  ])('name a failure of %s as %s', async (cli, errorCode, reply) => {
    const result = await shopWith(cli, reply).review();
    expect(result.exitCode).toBe(3);
    expect(reviewIn(result)).toMatchObject({
      errorCode,
      details: { coverage: { hunksReviewed: 0 } },
    });
  });
});

describe('any backend', () => {
  it('gets one chance to repair an answer', async () => {
    const shop = new ReviewedShop();
    shop.reviewer.replies({ stdout: { findings: [{ file: 'src/cart.js' }] } }, { stdout: ANSWER });
    expect((await shop.review()).findings('warning')).toHaveLength(1);
    expect(shop.reviewer.calls[1]?.prompt).toMatch(
      /percent.*could not be used.*findings\.0\.quote/s,
    );
  });

  it.each(['', 'LGTM', '{}', 'I cannot review this. The format would be {"findings": []}'])(
    'never approves with the answer %j',
    async (stdout) => {
      const shop = new ReviewedShop();
      shop.reviewer.replies({ stdout });
      expect(reviewIn(await shop.review())).toMatchObject({
        status: 'error',
        errorCode: 'ANSWER_MALFORMED',
      });
      expect(shop.reviewer.calls).toHaveLength(2);
    },
  );

  it('fails with its exit code, whatever it printed', async () => {
    const shop = new ReviewedShop();
    shop.reviewer.replies({
      stdout: { findings: [] },
      stderr: 'at run (reviewer.js:429:7)',
      exitCode: 2,
    });
    expect(reviewIn(await shop.review()).errorCode).toBe('BACKEND_FAILED');
  });

  it('is an error when it is missing or cannot start', async () => {
    const shop = new ReviewedShop({ backend: { cli: 'codex', path: './bin/none' } });
    expect(reviewIn(await shop.run(['check', '--tier=slow'])).errorCode).toBe(
      'BACKEND_NOT_AVAILABLE',
    );
    chmodSync(shop.reviewer.path, 0o644);
    expect(reviewIn(await shop.review(`--backend=${shop.reviewer.path}`)).errorCode).toBe(
      'BACKEND_NOT_AVAILABLE',
    );
  });

  async function expectNoProcessOf({ calls }: StandIn) {
    await vi.waitFor(
      () => expect(calls.flatMap(({ pids }) => pids).filter(isAlive)).toEqual([]),
      60_000,
    );
  }

  it.each(['--call-timeout-ms=1500', '--timeout=1.5'])('is stopped by %s', async (flag) => {
    const shop = new ReviewedShop();
    shop.reviewer.replies({ hangs: true });
    expect(reviewIn(await shop.review(flag))).toMatchObject({
      status: 'error',
      errorCode: 'TIMEOUT',
    });
    await expectNoProcessOf(shop.reviewer);
  });

  it('is stopped with its children on a cancel', async () => {
    const shop = new ReviewedShop();
    shop.reviewer.replies({ hangs: true });
    const cancel = new AbortController();
    const running = shop.run(['review'], { signal: cancel.signal });
    await vi.waitFor(() => expect(shop.reviewer.calls[0]?.pids).toHaveLength(2), 60_000);
    cancel.abort();
    expect((await running).json.error.code).toBe('CANCELLED');
    await expectNoProcessOf(shop.reviewer);
  });
});
