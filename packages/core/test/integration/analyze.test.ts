import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { servePage } from '../support/page.js';
import { ReviewedShop } from '../support/review.js';
import { ended, found, jsonl, RUN_FILES, RUNS } from '../support/telemetry.js';

const analyze = (text, ...flags) =>
  sentiness(new TestProject({ 'run.jsonl': text }), ['analyze', 'run.jsonl', ...flags]);

it.each(Object.entries(RUNS))(
  'classes a run as %s, and fails only for a real bug',
  async (name, text) => {
    const { exitCode, json } = await analyze(text);
    expect([json.runs[0].class, exitCode]).toEqual([name, Number(name === 'real-bug')]);
    expect(json.runs[0].events.length).toBeGreaterThan(0);
  },
);

it('names what flakes and what drifts, across a folder', async () => {
  const project = new TestProject({
    ...RUN_FILES,
    'test-results/old/again.jsonl': RUNS['selector-drift'],
    'test-results/notes.txt': '',
  });
  const { json } = await sentiness(project, ['analyze', 'test-results']);
  expect(json.totals).toMatchObject({ healthy: 1, 'selector-drift': 2 });
  expect(json.flaky).toEqual([{ name: 'log in', flaked: 1, runs: 2 }]);
  expect(json.drifting).toMatchObject([
    { logicalName: 'login.submit', missed: ['role'], foundBy: 'css', runs: 2 },
  ]);
  const { stdout } = await sentiness(project, ['analyze', 'test-results', '--format=text']);
  expect(stdout).toMatch(
    /^Runs\n {2}real-bug.*never became visible.*log in: 1 of 2 runs.*in 2 runs: role missed.*7 runs: 1 real-bug/s,
  );
});

it.each([
  ['a cut last line', `${RUNS.healthy}{"schemaVersion":"1.0","ty`, true],
  ['CR alone', RUNS.healthy.replaceAll('\n', '\r'), false],
  ['no last line break', RUNS.healthy.trimEnd(), false],
  ['a BOM, CRLF and blank lines', `\uFEFF${RUNS.healthy.replaceAll('\n', '\r\n\r\n')}`, false],
  [
    'fields and types that are not known',
    jsonl(
      { type: 'gesture' },
      { ...found(), definedAt: 7, more: {} },
      { ...ended(), schemaVersion: '1.4' },
    ),
    false,
  ],
])('bears %s', async (_, text, isCut) => {
  expect((await analyze(text)).json.runs).toMatchObject([{ class: 'healthy', isCut }]);
});

it.each([
  [`{"cut":\n${RUNS.healthy}`, ':1 cannot be read (it is not JSON'],
  [`${RUNS.healthy}{"cut":\n`, ':3 cannot be read (it is not JSON'],
  [`${RUNS.healthy}PK`, ':3 cannot be read (it is not JSON'],
  ['[]\n', ':1 cannot be read (it is no event'],
  ['{"type":"retry"}\n', 'no schemaVersion'],
  [jsonl(found(), { ...found(), schemaVersion: '2.0' }), ':2 cannot be read (its format is 2.0'],
  [jsonl(found('lost')), ':1 cannot be read (candidates.0.outcome'],
  [RUNS.healthy + 'x'.repeat(2 ** 21), ':3 cannot be read (it is longer than 1 MB'],
])('names the line of other damage, case %#', async (text, words) => {
  const { exitCode, json } = await analyze(text);
  expect([exitCode, json.error]).toEqual([
    3,
    { code: 'TELEMETRY_INVALID', message: expect.stringContaining(words) },
  ]);
});

it('does not take no telemetry for no failure', async () => {
  const project = new TestProject({ 'empty/notes.txt': '' });
  const codeOf = async (...paths) =>
    (await sentiness(project, ['analyze', ...paths])).json.error.code;
  expect([await codeOf(), await codeOf('empty'), await codeOf('nowhere')]).toEqual([
    'USAGE',
    'TELEMETRY_NOT_FOUND',
    'TELEMETRY_NOT_FOUND',
  ]);
});

it('makes a dashboard that keeps text as text, which the page shows too', async () => {
  const hostile = `</script><img src=x> ghp_${'a1B2'.repeat(9)}`;
  const timed = Array.from({ length: 600 }, (_, n) => ({
    ...found('missed', hostile),
    startWallClockMs: n,
    durationMs: 2,
  }));
  const project = new TestProject({
    ...RUN_FILES,
    'test-results/telemetry/long.jsonl': jsonl(...timed),
  });
  const { exitCode } = await sentiness(project, [
    'analyze',
    'test-results',
    '--format=html',
    '--output=out/page.html',
  ]);
  const page = project.read('out/page.html');
  expect(exitCode).toBe(1);
  expect(page).toMatch(/1 real bug.*Drifting locators.*Flaky tests.*first 500 of 600 events/s);
  expect(page).not.toMatch(/<img|ghp_/);
  expect(page).toContain((await (await servePage(project)).get('/browser-tests')).markup);
});

describe('--explain', () => {
  const told = (account, named) => ({
    stdout: { runs: [1, 2].map((id) => ({ id, account, class: named })) },
  });
  const explain = (shop, ...names) =>
    shop.run([
      'analyze',
      '--explain',
      ...names.map((name) => `test-results/telemetry/${name}.jsonl`),
    ]);

  it('adds an account, and settles only what the rules left open', async () => {
    const shop = new ReviewedShop({ enabled: false }, RUN_FILES);
    await shop.run(['analyze', 'test-results']);
    await explain(shop, 'healthy');
    expect(shop.reviewer.calls).toEqual([]);

    shop.reviewer.replies(told('Two buttons match.', 'infra-flake'));
    const { json, exitCode } = await explain(shop, 'real-bug', 'indeterminate');
    expect(json.runs).toMatchObject([
      { class: 'real-bug', decidedBy: 'rules', explanation: 'Two buttons match.' },
      { class: 'infra-flake', decidedBy: 'model' },
    ]);
    expect([exitCode, shop.reviewer.calls.length]).toEqual([1, 1]);
    expect(shop.reviewer.calls[0].prompt).toContain('selector-ambiguous');

    shop.reviewer.replies(told('All is well.', 'healthy'));
    expect((await explain(shop, 'indeterminate')).json.runs[0].class).toBe('indeterminate');
  });

  it("leaves the rules' classes standing if no backend answers", async () => {
    const { json, stderr, exitCode } = await analyze(RUNS['real-bug'], '--explain');
    expect([exitCode, json.runs[0].class, json.explanationError.code]).toEqual([
      1,
      'real-bug',
      'BACKEND_NOT_NAMED',
    ]);
    expect(stderr).toContain('No model explained');
  });
});
