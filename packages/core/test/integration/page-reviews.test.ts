// The page's server: running a review, deciding it, and its report.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasEnded, until } from '../support/held-tool.js';
import { servePage } from '../support/page.js';
import { times } from '../support/reports.js';
import {
  NO_LOWER_BOUND,
  PRICING,
  pricingLibrary,
  ReviewedShop,
  STALE_CALL,
  TILL,
  WRONG_RATE,
  WRONG_SUM,
} from '../support/review.js';

const WORK = { head: 'refs/heads/work', links: [], withChecks: false };

async function started(shop, choice = WORK) {
  const page = await servePage(shop.project);
  const path = `/reviews/${(await page.ask('POST', '/reviews', choice)).json.id}`;
  const ended = async ({ get } = page) => {
    await until(async () => (await get(path)).status !== 'running');
    return get(path);
  };
  return { ...page, path, ended };
}

/** Its branch takes two calls. */
function largeShop(options = {}) {
  const shop = new ReviewedShop({ maxPromptChars: 9000, ...options });
  const long = times(120, (n) => `export const n${n} = ${n};\n`).join('');
  shop.project.write({ 'src/e.js': long, 'src/f.js': long });
  return shop.leaveBranch();
}

describe('a run', () => {
  it('costs nothing in a preflight, and takes in a link and the switches', async () => {
    const links = [{ package: PRICING, repository: pricingLibrary().root }];
    const shop = new ReviewedShop({ links }, { 'src/till.js': TILL }).leaveBranch();
    shop.reviewer.answers([STALE_CALL, WRONG_RATE]);
    const choice = {
      ...WORK,
      links: [{ package: PRICING, head: 'refs/heads/work', base: 'refs/heads/main' }],
      rules: { tests: false },
      model: 'small',
    };
    const { ask } = await servePage(shop.project);
    expect((await ask('POST', '/preflight', choice)).json).toMatchObject({
      calls: 1,
      rules: { count: 8 },
      backend: { model: 'small' },
      links: [{ package: PRICING }],
    });
    expect((await ask('POST', '/preflight', { ...choice, backend: '/bin/sh' })).status).toBe(400);
    expect(shop.reviewer.calls).toEqual([]);

    const { ended, get, path } = await started(shop, choice);
    expect(await ended()).toMatchObject({
      status: 'open',
      program: expect.stringContaining(shop.reviewer.path),
    });
    const { findings } = await get(`${path}/findings`);
    const { lines } = await get(`${path}/findings/${findings[1].id}/code`);
    expect(lines[2]).toContainEqual(['hljs-keyword', 'return']);
    expect(lines[2].map(([, text]) => text).join('')).toBe(
      '  return item.cents / RATES[currency];',
    );
  });

  it('tells its progress, ends its processes when cancelled, and resumes without paying twice', async () => {
    const shop = largeShop();
    shop.reviewer.replies(
      { stdout: { findings: [WRONG_SUM] } },
      { hangs: true },
      { stdout: { findings: [] } },
    );
    const { ask, get, path, ended } = await started(shop);
    await until(
      async () => shop.reviewer.calls.length === 2 && (await get(path)).run.step.findings === 1,
    );
    expect((await get(path)).run).toMatchObject({
      checks: { review: 'running' },
      step: { hunksDone: 2, hunks: 3 },
    });
    expect([
      (await ask('POST', '/reviews', WORK)).status,
      (await ask('DELETE', path)).status,
    ]).toEqual([409, 409]);

    await ask('POST', `${path}/cancel`);
    expect(shop.reviewer.calls[1].pids.map(hasEnded)).toEqual([true, true]);
    expect((await get(path)).status).toBe('interrupted');
    expect((await ask('POST', `${path}/cancel`)).status).toBe(400);
    await ask('POST', `${path}/resume`);
    expect(await ended()).toMatchObject({ status: 'open', findings: 1 });
    expect(shop.reviewer.calls[2].prompt).not.toContain('## "src/discount.js"');
  });

  it('leaves no process when the server stops, and is resumed by the next', async () => {
    const shop = largeShop();
    shop.reviewer.replies({ hangs: true }, { stdout: { findings: [] } });
    const { close, path, ended } = await started(shop, { ...WORK, model: 'small' });
    await until(() => shop.reviewer.calls.length === 1);
    expect(await close()).toBe(0);
    expect(shop.reviewer.calls[0].pids.map(hasEnded)).toEqual([true, true]);

    const next = await servePage(shop.project);
    expect(await next.get('/reviews')).toMatchObject([{ title: 'work', status: 'interrupted' }]);
    await next.ask('POST', `${path}/resume`);
    expect((await ended(next)).coverage).toContain('3 of 3 hunks');
    expect(shop.reviewer.calls.at(-1).env.SENTINESS_REVIEW_MODEL).toBe('small');
  });

  it('pauses at a limit', async () => {
    const { ask, path, ended } = await started(largeShop({ maxCalls: 1 }));
    expect(await ended()).toMatchObject({ status: 'paused', failure: { code: 'BUDGET_EXCEEDED' } });
    await ask('POST', `${path}/complete`);
    expect(await ended()).toMatchObject({ status: 'paused', hasReport: true });
    await ask('POST', `${path}/resume`);
    expect(await ended()).toMatchObject({ status: 'open' });
  });

  it('resumes what was last asked for, though that was stopped before it stored anything', async () => {
    const shop = new ReviewedShop().leaveBranch();
    const { ask, path, ended } = await started(shop, { ...WORK, model: 'large' });
    await ended();
    await ask('POST', '/reviews', { ...WORK, model: 'small', base: 'later' });
    await ended();
    shop.project.git('branch', 'later');
    await ask('POST', `${path}/resume`);
    await ended();
    expect(shop.reviewer.calls.map(({ env }) => env.SENTINESS_REVIEW_MODEL)).toEqual([
      'large',
      'small',
    ]);
  });

  it("is neither resumed nor completed on another branch's working tree", async () => {
    const shop = new ReviewedShop();
    shop.reviewer.answers([WRONG_SUM]);
    await shop.review();
    const { ask, get } = await servePage(shop.leaveBranch().project);
    const path = '/reviews/working-tree';
    expect((await get(path)).wrongBranch).toContain('working tree on work');
    for (const action of ['resume', 'complete'])
      expect((await ask('POST', `${path}/${action}`)).status).toBe(400);
  });

  it('says why it could not start, or had nothing to do', async () => {
    const shop = new ReviewedShop().leaveBranch();
    const broken = await started(shop, { ...WORK, base: '--all' });
    expect(await broken.ended()).toMatchObject({
      status: 'failed',
      failure: { code: 'BASE_NOT_FOUND' },
    });
    const idle = await started(shop, { links: [], withChecks: true });
    expect(await idle.ended()).toMatchObject({
      status: 'empty',
      run: { skipReason: 'There are no changes to review.' },
    });
    expect((await idle.ask('GET', '/reviews/0123456789ab')).status).toBe(404);
    expect((await idle.ask('DELETE', '/reviews/..%2F..')).status).toBe(404);
  });

  it('is not resumed from state that came through git', async () => {
    const shop = largeShop({ maxCalls: 1 });
    const { ask, path, ended } = await started(shop);
    await ended();
    shop.project.git('add', '-f', '.sentiness/review/local');
    expect((await ask('POST', `${path}/resume`)).json.error.code).toBe('REVIEW_STORE_INVALID');
  });
});

describe('a queue', () => {
  it('shares its decisions with the CLI, and completes only when all are made', async () => {
    const shop = new ReviewedShop().leaveBranch();
    shop.reviewer.answers([WRONG_SUM, NO_LOWER_BOUND]);
    const { ask, get, path, ended } = await started(shop);
    await ended();
    const [first, second] = (await get(`${path}/findings`)).findings;
    expect(
      (await ask('PUT', `${path}/findings/${first.id}`, { status: 'dismissed', reason: ' ' }))
        .status,
    ).toBe(400);
    await ask('PUT', `${path}/findings/${first.id}`, { status: 'confirmed' });
    expect((await shop.review('triage')).json.undecided).toMatchObject([{ line: 2 }]);
    expect(await ask('POST', `${path}/complete`)).toMatchObject({
      status: 409,
      json: { error: { message: expect.stringContaining('1 finding still undecided') } },
    });
    expect([
      (await ask('GET', `${path}/report`)).status,
      (await ask('POST', `${path}/export`)).status,
    ]).toEqual([409, 409]);

    const stamp = await get(`${path}/stamp`);
    await shop.review('dismiss', second.id, '--reason=The caller checks');
    expect(await get(`${path}/stamp`)).not.toBe(stamp);
    expect((await get(`${path}/findings`)).findings).toMatchObject([
      { status: 'confirmed' },
      { reason: 'The caller checks' },
    ]);
    await ask('POST', `${path}/complete`);
    const { markdown } = await get(`${path}/report`);
    expect(markdown).toContain('1 confirmed, 1 dismissed');

    const exported = (await ask('POST', `${path}/export`)).json.path;
    expect(exported).toMatch(/--work--into--main--\d{8}T\d{6}Z\.md$/);
    expect(await get('/reviews')).toMatchObject([{ status: 'complete', isMerged: false }]);
    shop.project.git('merge', '-q', 'work');
    expect(await get('/reviews')).toMatchObject([{ isMerged: true }]);
    await ask('DELETE', path);
    expect([await get('/reviews'), readFileSync(exported, 'utf8')]).toEqual([[], markdown]);
  });

  it('serves 20 lines around a finding, with secrets masked, and no other code', async () => {
    const shop = new ReviewedShop();
    const token = `ghp_${'a1B2'.repeat(9)}`;
    const lines = times(300, (n) => (n === 259 ? `const key = '${token}';` : `step(${n + 1});`));
    shop.project.write({ 'src/steps.js': lines.join('\r\n') });
    shop.reviewer.answers([{ ...WRONG_SUM, file: 'src/steps.js', quote: 'step(250);' }]);
    await shop.review();
    const { ask, get } = await servePage(shop.project);
    const path = '/reviews/working-tree';
    const [{ id }] = (await get(`${path}/findings`)).findings;
    const code = await get(`${path}/findings/${id}/code?path=src/cart.js`);
    const texts = code.lines.map((tokens) => tokens.map(([, text]) => text).join(''));
    expect([code.first, code.line, texts[0], texts.at(-1)]).toEqual([
      230,
      250,
      'step(230);',
      'step(270);',
    ]);
    expect(texts[30]).toBe("const key = '[masked]';");
    expect((await ask('GET', `${path}/findings/src%2Fcart.js/code`)).status).toBe(404);

    await ask('DELETE', path);
    expect(await get('/reviews')).toEqual([]);
    await shop.review();
    expect([shop.reviewer.calls.length, (await get('/reviews')).length]).toEqual([1, 1]);
  });
});
