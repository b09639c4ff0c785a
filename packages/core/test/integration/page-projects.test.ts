// The page's server: who may ask, projects, settings, rules and the gate.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { runJob } from '../support/jobs.js';
import { servePage } from '../support/page.js';
import { adopt, BASELINE, biomeProject, CONFIG, NEW_BUG } from '../support/projects.js';
import { PRICING, pricingLibrary, ReviewedShop } from '../support/review.js';

describe('the server', () => {
  it('listens on loopback, and answers no route of the API without the token', async () => {
    const { url, send, here } = await servePage(new ReviewedShop().project);
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{43}$/);
    for (const authorization of [undefined, 'Bearer wrong', 'nonsense']) {
      for (const path of [
        '/api',
        '/api/',
        '/api/projects',
        '/api/nowhere',
        `${here}/reviews`,
        '/%61pi/projects',
      ]) {
        for (const method of ['GET', 'POST', 'DELETE', 'OPTIONS'])
          expect(
            (await send(method, path, undefined, { authorization })).status,
            `${method} ${path}`,
          ).toBe(401);
      }
    }
    expect((await send('GET', '/api/nowhere')).status).toBe(404);
    const shell = await send('GET', '/projects/any', undefined, { authorization: undefined });
    expect(shell.text).not.toContain(url.searchParams.get('token'));
    expect(shell.headers['content-security-policy']).toMatch(
      /default-src 'none'.*frame-ancestors 'none'/,
    );
    for (const asset of ['/page.js', '/page.css'])
      expect((await send('GET', asset)).text.length).toBeGreaterThan(1000);
  });

  it('refuses a foreign Host or Origin, even with the token', async () => {
    const { url, send } = await servePage(new ReviewedShop().project);
    const statusWith = async (headers, path = '/api/projects') =>
      (await send('GET', path, undefined, headers)).status;
    expect(
      await statusWith({ host: `localhost:${url.port}`, origin: `http://localhost:${url.port}` }),
    ).toBe(200);
    for (const host of [`shop.test:${url.port}`, '127.0.0.1', `127.0.0.1.shop.test:${url.port}`])
      expect([await statusWith({ host }), await statusWith({ host }, '/')]).toEqual([403, 403]);
    for (const origin of ['http://shop.test', 'null', 'http://127.0.0.1:1'])
      expect(await statusWith({ origin })).toBe(403);
  });

  it('names what is wrong with a request', async () => {
    const { send } = await servePage(new ReviewedShop().project);
    const add = (body) => send('POST', '/api/projects', body);
    expect(await add('{')).toMatchObject({ status: 400, json: { error: { code: 'USAGE' } } });
    expect((await add({ source: 'a\0' })).json.error.message).toContain('source');
    expect((await add({ source: 'a'.repeat(2 ** 20) })).status).toBe(413);
  });

  it('refuses a port that is taken or no port, and to start inside a review', async () => {
    const { project } = new ReviewedShop();
    const { url } = await servePage(project);
    const codeOf = async (flag, env) =>
      (await sentiness(project, ['ui', '--no-open', flag], { env })).json.error.code;
    expect(await codeOf(`--port=${url.port}`)).toBe('PORT_UNAVAILABLE');
    expect(await codeOf('--port=70000')).toBe('USAGE');
    expect(await codeOf('--port=0', { SENTINESS_INSIDE_REVIEW: '1' })).toBe('REVIEW_NESTED');
  });
});

describe('projects', () => {
  it('lists a folder across restarts, and never deletes it', async () => {
    const [{ project }, library] = [new ReviewedShop(), pricingLibrary()];
    const first = await servePage(project);
    const { id } = (await first.send('POST', '/api/projects', { source: library.path('src') }))
      .json;
    await first.send('POST', '/api/projects', { source: library.root });
    expect(JSON.parse(readFileSync(join(first.data, 'sentiness/projects.json'), 'utf8'))).toEqual({
      schemaVersion: 1,
      projects: [{ folder: library.root }],
    });
    const { send, ask } = await servePage(project, first.data);
    expect((await send('GET', '/api/projects')).json.map(({ folder }) => folder)).toEqual([
      project.root,
      library.root,
    ]);
    expect((await send('DELETE', `/api/projects/${id}`)).status).toBe(200);
    expect((await send('GET', `/api/projects/${id}`)).status).toBe(404);
    expect((await ask('DELETE', '')).status).toBe(400);
    expect([library.exists('src/index.js'), project.exists('src/cart.js')]).toEqual([true, true]);
  });

  it('clones a URL, fetches on request, and deletes the clone once it has no review', async () => {
    const [shop, { project }] = [new ReviewedShop().leaveBranch(), new ReviewedShop()];
    const { send } = await servePage(project);
    const { id, folder } = (
      await send('POST', '/api/projects', { source: pathToFileURL(shop.project.root).href })
    ).json;
    const ask = (method, path, body) => send(method, `/api/projects/${id}${path}`, body);
    shop.project.git('branch', 'later');
    expect((await ask('GET', '')).json).toMatchObject({
      hasRemote: true,
      base: 'refs/remotes/origin/main',
    });
    expect((await ask('GET', '')).json.refs).not.toContain('refs/remotes/origin/later');
    await ask('POST', '/fetch');
    expect((await ask('GET', '')).json.refs).toContain('refs/remotes/origin/later');

    await shop.run(['review', '--head=origin/work', `--cwd=${folder}`]);
    expect((await ask('DELETE', '')).json.error.code).toBe('PROJECT_HAS_REVIEWS');
    await ask('DELETE', `/reviews/${(await ask('GET', '/reviews')).json[0].id}`);
    await ask('DELETE', '');
    expect([existsSync(folder), shop.project.exists('src/cart.js')]).toEqual([false, true]);
  });

  it.each([
    ['nowhere', 'There is no folder'],
    ['--upload-pack=touch', 'There is no folder'],
    ['file:///nowhere.git', '`git clone` failed'],
    ['file://me:secret@/nowhere.git', 'holds a password'],
  ])('refuses to add %s', async (source, words) => {
    const { send } = await servePage(new ReviewedShop().project);
    expect((await send('POST', '/api/projects', { source })).json.error.message).toContain(words);
    expect((await send('GET', '/api/projects')).json).toHaveLength(1);
  });

  it('leaves a newer list as it is', async () => {
    const library = pricingLibrary();
    const { send, data } = await servePage(new ReviewedShop().project);
    await send('POST', '/api/projects', { source: library.root });
    const file = join(data, 'sentiness/projects.json');
    writeFileSync(file, '{"schemaVersion": 2}');
    expect(
      (await send('POST', '/api/projects', { source: library.root })).json.error.message,
    ).toContain('Upgrade Sentiness');
    expect(readFileSync(file, 'utf8')).toBe('{"schemaVersion": 2}');
  });

  it('filters branches, and counts how far each is from the base', async () => {
    const { project } = new ReviewedShop().leaveBranch();
    project.commit('Later').git('update-ref', 'refs/heads/--all', 'main~1');
    const { get } = await servePage(project);
    const rows = async (filter) =>
      (await get(`/branches?filter=${filter}&page=0`)).branches
        .map((one) => `${one.name} +${one.ahead} -${one.behind} ${one.subject}`)
        .sort();
    expect(await rows('')).toEqual([
      '--all +0 -1 Work',
      'main +0 -0 Later',
      'work +1 -1 Add discounts',
    ]);
    expect(await rows('DISCOUNT')).toEqual(['work +1 -1 Add discounts']);
    project.git('branch', '-m', 'main', 'develop');
    expect(await rows('discount')).toEqual(['work +undefined -undefined Add discounts']);
  });
});

describe('the config', () => {
  const COMMENTED =
    '\uFEFF{\r\n  // Ours\r\n  "base": "main", /* trunk */\r\n  "checks": {}\r\n}\r\n';
  const configured = (files = { [CONFIG]: COMMENTED }) =>
    new TestProject({ 'package.json': {}, ...files }).commit();

  it('takes known keys, keeps its comments, and never enables a paid review unasked', async () => {
    const project = configured();
    const { ask, get } = await servePage(project);
    await ask('PATCH', '/settings', { 'checks.review.maxCalls': 5, workers: false });
    expect(project.read(CONFIG)).toMatch(
      /^\uFEFF\{\r\n {2}\/\/ Ours\r\n {2}"base": "main", \/\* trunk \*\/\r\n/,
    );
    await ask('PATCH', '/settings', { workers: null, 'checks.review.enabled': null });
    const values = (await get('/settings')).settings.flatMap(({ key, value }) =>
      value === null ? [] : [[key, value]],
    );
    expect(Object.fromEntries(values)).toEqual({
      base: 'main',
      'checks.review.enabled': false,
      'checks.review.maxCalls': 5,
    });
  });

  it.each([
    [{ 'checks.review.maxCals': 5 }, 'Did you mean "checks.review.maxCalls"?'],
    [{ 'checks.review.module': './x.js' }, 'cannot be set here'],
    [{ 'checks.review.callTimeoutMs': -1 }, 'checks.review.callTimeoutMs'],
    [{ 'checks.review.backend': 'sh' }, 'checks.review.backend'],
    [{ 'checks.review.backend': { command: ['sh'] } }, 'checks.review.backend'],
    [{ base: 'next', concurrency: 0.5 }, 'concurrency'],
  ])('refuses %j, and writes nothing', async (values, words) => {
    const project = configured();
    const { status, json } = await (await servePage(project)).ask('PATCH', '/settings', values);
    expect([status, json.error.message]).toEqual([400, expect.stringContaining(words)]);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  it.each([
    [{}, 'sentiness init'],
    [{ 'sentiness.config.js': 'process.exit(1)' }, 'is a script'],
  ])('is left alone in a project with %j', async (files, words) => {
    const { ask, get } = await servePage(configured(files));
    expect((await get('/settings')).obstacle).toContain(words);
    expect((await ask('PATCH', '/settings', { workers: false })).json.error.message).toContain(
      words,
    );
  });

  it('can be corrected when a value is wrong, and keeps the comment of a rule', async () => {
    const review = '{ "maxCalls": 0, "rules": { // Noisy\n "tests": false } }';
    const project = configured({ [CONFIG]: `{ "checks": { "review": ${review} } }` });
    const { ask, get } = await servePage(project);
    expect([(await ask('GET', '')).status, (await get('/settings')).problem]).toEqual([
      200,
      expect.stringContaining('maxCalls'),
    ]);
    await ask('PATCH', '/settings', { 'checks.review.maxCalls': 1 });
    await ask('PATCH', '/rules', { code: 'tests', isOn: true });
    expect(project.read(CONFIG)).toMatch(/"maxCalls": 1, "rules": \{ \/\/ Noisy\s+\}/);
  });

  it('holds the links', async () => {
    const [project, library] = [configured(), pricingLibrary()];
    const { ask, get } = await servePage(project);
    expect((await ask('PUT', '/links', { package: PRICING, repository: '../gone' })).status).toBe(
      400,
    );
    expect((await ask('PUT', '/links', { package: 'a b', repository: library.root })).status).toBe(
      400,
    );
    for (const repository of [project.root, library.root])
      await ask('PUT', '/links', { package: PRICING, repository });
    expect((await get('/links?head=refs/remotes/origin/work')).links).toMatchObject([
      { repository: library.root, suggested: 'refs/heads/work' },
    ]);
    await ask('PUT', '/links', { package: PRICING });
    expect(project.read(CONFIG)).not.toContain(PRICING);
  });
});

describe('rules', () => {
  const MONEY = 'Amounts are cents.\r\n\r\n## MONEY-1: Round once\r\nAt the end.\r\n';

  it('are imported as they are, and a switch reaches the next review', async () => {
    const shop = new ReviewedShop();
    const { ask, get } = await servePage(shop.project);
    await ask('POST', '/rules', { name: 'money.md', markdown: MONEY });
    for (const [code, isOn] of [
      ['MONEY-1', false],
      ['tests', false],
      ['tests', true],
    ])
      await ask('PATCH', '/rules', { code, isOn });
    expect((await get('/rules')).files[1]).toMatchObject({
      markdown: MONEY,
      rules: [{ code: 'MONEY-1', isOn: false }],
    });
    await shop.review();
    expect(shop.reviewer.calls[0].prompt).toMatch(
      /## tests:.*Amounts are cents\.\n\n# Changed files/s,
    );
    expect((await ask('PATCH', '/rules', { code: 'nothing', isOn: false })).status).toBe(404);
  });

  it.each([
    ['../money.md', MONEY, 'cannot be the name'],
    ['money.md', 'Other', 'There is already'],
    ['again.md', MONEY, 'and again in'],
    ['empty.md', ' ', 'is empty'],
    ['wide.md', 'a\0b\0', 'not UTF-8'],
    ['long.md', 'a'.repeat(300_000), 'over 256 KB'],
  ])('refuses to import %s', async (name, markdown, words) => {
    const { project } = new ReviewedShop({}, { '.sentiness/review/money.md': MONEY });
    const { ask } = await servePage(project);
    expect((await ask('POST', '/rules', { name, markdown })).json.error.message).toContain(words);
    expect(project.git('status', '--porcelain', '--', '.sentiness')).toBe('');
  });
});

it('shows runs, jobs and debt, and accepts a finding as the CLI does', async () => {
  const project = await adopt(biomeProject());
  project.write({ 'src/renew.js': NEW_BUG });
  const { report } = await sentiness(project, ['check']);
  await runJob(project);
  const { ask, get } = await servePage(project);
  const { runs, trends } = await get('/runs');
  expect(runs.at(-1)).toMatchObject({ runId: report.runId, verdict: 'blocked', found: 1 });
  expect(trends).toContain('Debt · biome');
  const [job] = await get('/jobs');
  expect((await get(`/jobs/${job.jobId}`)).report.markup).toContain('src/renew.js');
  expect((await ask('GET', '/runs/..%2F..%2Fpackage.json')).status).toBe(404);

  const { markup, base } = await get(`/runs/${report.runId}`);
  const fingerprint = /data-accept="(\w+)"/.exec(markup)[1];
  expect((await ask('POST', '/accept', { fingerprint, reason: ' ' })).status).toBe(400);
  expect((await ask('POST', '/accept', { fingerprint: '0000', reason: 'No' })).status).toBe(404);
  expect(
    (await ask('POST', '/accept', { fingerprint, reason: '--help; $(x)', base })).json,
  ).toEqual({ path: BASELINE });
  expect((await get('/debt')).accepted).toMatchObject([{ fingerprint, reason: '--help; $(x)' }]);
  expect((await sentiness(project, ['check'])).exitCode).toBe(0);
});
