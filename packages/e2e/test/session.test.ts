// What no real browser is needed for, or can be made to do.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { TestProject, temporaryFolder } from '@sentiness/test-utils';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  businessFailure,
  defineDriver,
  locator,
  ok,
  TimeoutError,
  withSession,
} from '../src/index.js';

/** A page on which `isThere` says whether a value matches. */
function driverOf(isThere = (_value) => true) {
  const browser = {
    supports: () => true,
    find: async (path) => (isThere(path.at(-1).value) ? [1] : []),
    isVisible: async () => true,
    isEnabled: async () => true,
    fill: async (_, text) => {
      if (text.endsWith('!')) throw new Error(`Cannot fill "${text}"`);
    },
    screenshot: async () => new Uint8Array(),
    network: async () => ({ pending: 0, failed: 0 }),
    faultOf: () => 'invalid',
  };
  return defineDriver({
    name: 'stand-in',
    capabilities: ['navigation', 'screenshot'],
    adopt: async () => browser,
  });
}

const FIELD = locator('field', [
  { kind: 'label', value: 'best' },
  { kind: 'css', value: 'fallback' },
]);
const eventsIn = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

it('knows where a locator is defined', () => {
  const { file, line } = FIELD.definedAt;
  expect(file).toBe(fileURLToPath(import.meta.url));
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain("locator('field'");
});

it('writes one file a run, with neither typed text nor secrets nor messages', async () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  let file: string;
  const run = withSession(driverOf(), { telemetryFolder: temporaryFolder() }, async (session) => {
    file = session.telemetryFile;
    await session.action.typeText(FIELD, 'c++ (1)');
    await session.assert.waitFor(
      locator(`row c++ (1) ${token}`, [{ kind: 'text', value: 'Hello, c++ (1)' }]),
    );
    await session.flow('pay', async () => businessFailure('DECLINED', { message: 'Card 4242' }));
    await expect(session.action.typeText(FIELD, 'hunter2!')).rejects.toMatchObject({
      kind: 'assertion-infrastructure',
    });
    expect('hunter2!').toBe('');
  });
  await expect(run).rejects.toHaveProperty(
    'stack',
    expect.stringMatching(/at telemetry \(.*\.jsonl:1:1\)$/),
  );
  expect(readFileSync(file, 'utf8')).not.toMatch(/c\+\+|ghp_|4242|hunter2/);
  expect(eventsIn(file).at(-1)).toMatchObject({
    flowName: 'pay',
    outcome: 'test-failure',
    terminalReason: 'expectation',
  });
});

it('passes a test whose record cannot be written, and says so once', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  const telemetryFolder = new TestProject({ file: '' }).path('file/below');
  const result = await withSession(driverOf(), { telemetryFolder }, (session) =>
    session.flow('any', async () => ok(1)),
  );
  expect(result.data).toBe(1);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('ENOTDIR')]]);
});

it('throws a typed error for a screenshot that cannot be saved', async () => {
  const telemetryFolder = new TestProject({ file: '' }).path('file/below');
  const session = await driverOf().createSession({ telemetryFolder, sink: { emit: vi.fn() } });
  await expect(session.screenshot()).rejects.toMatchObject({
    kind: 'assertion-infrastructure',
    cause: { code: 'ENOTDIR' },
  });
});

it('does not count a fallback that only the page before had', async () => {
  let looks = 0;
  const leaving = driverOf((value) => value === 'fallback' && looks++ === 0);
  const session = await leaving.createSession({
    defaultTimeoutMs: 100,
    telemetryFolder: temporaryFolder(),
  });
  await expect(session.assert.waitFor(FIELD)).rejects.toThrow(TimeoutError);
});

it('masks typed text inside a word and of any length, and leaves a plain name alone', async () => {
  const session = await driverOf().createSession({ telemetryFolder: temporaryFolder() });
  for (const text of ['field', 'hunter2', '7', 'x y'.repeat(20_000)])
    await session.action.typeText(FIELD, text);
  await session.assert.waitFor(
    locator('field', [{ kind: 'testid', value: 'user_hunter2 7 of 70' }]),
  );
  expect(eventsIn(session.telemetryFile).at(-1)).toMatchObject({
    logicalName: 'field',
    candidates: [{ description: 'testid "user_[typed] [typed] of 70"' }],
  });
});

it('tries again only what is retryable, and only so often', async () => {
  const config = {
    defaultTimeoutMs: 1,
    telemetryFolder: temporaryFolder(),
    attempt: { number: 2, of: 3 },
  };
  const session = await driverOf(() => false).createSession(config);
  const waiting = () => session.flow('wait', () => session.assert.waitFor(FIELD));
  await expect(session.retry(2, waiting)).rejects.toThrow(TimeoutError);
  await expect(session.retry(2, () => session.action.clear(FIELD))).rejects.toMatchObject({
    kind: 'selector-not-found',
  });
  await expect(session.navigate('/relative')).rejects.toThrow('baseUrl');
  const retries = eventsIn(session.telemetryFile).filter(({ type }) => type === 'retry');
  expect(retries.map(({ previousOutcome }) => previousOutcome)).toEqual([
    'test-failure',
    'timeout',
  ]);
});
