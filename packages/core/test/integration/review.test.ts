import { symlinkSync } from 'node:fs';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { BIOME, biomeConfig, CONFIG, NEW_BUG } from '../support/projects.js';
import {
  CART,
  DISCOUNT,
  NO_LOWER_BOUND,
  ReviewedShop,
  reviewIn,
  StandIn,
  WRONG_SUM,
} from '../support/review.js';

const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const RULES = '.sentiness/review/rules.md';

function longFile(name: string, lines: number): string {
  return Array.from(
    { length: lines },
    (_, line) => `export const ${name}${line} = compute(${line});\n`,
  ).join('');
}

describe('a review', () => {
  it('warns of findings that quote real code, and drops and counts the others', async () => {
    const outside = new TestProject({ 'notes.txt': 'price * percent / 100' }).path('notes.txt');
    const shop = new ReviewedShop({ rules: { tests: false } });
    shop.reviewer.answers([
      { ...WRONG_SUM, file: './src/discount.js', line: 40 },
      { ...WRONG_SUM, file: 'src/cart.js', quote: 'return sum;', rule: 'Callers' },
      { ...WRONG_SUM, quote: 'price - percent' },
      { ...WRONG_SUM, quote: '}' },
      { ...WRONG_SUM, file: outside },
      { ...WRONG_SUM, file: '.git/HEAD', quote: 'refs/heads' },
      { ...WRONG_SUM, rule: 'tests' },
    ]);
    const result = await shop.review();

    expect(result.exitCode).toBe(0);
    expect(result.findings('warning')).toEqual([
      'src/cart.js:4 callers',
      'src/discount.js:3 logic',
    ]);
    expect(reviewIn(result).details).toMatchObject({
      baseCommit: shop.project.git('rev-parse', 'main'),
      backend: { name: 'command', program: expect.stringContaining(shop.reviewer.path) },
      rules: { hash: expect.stringMatching(/^[0-9a-f]{64}$/), count: 8 },
      coverage: { files: 1, filesReviewed: 1, hunks: 1, hunksReviewed: 1, architect: 'off' },
      hunks: [{ path: 'src/discount.js', startLine: 1, endLine: 4, isReviewed: true }],
      usage: { calls: 1 },
      dropped: { quoteNotFound: 2, unknownFile: 2, ruleSwitchedOff: 1 },
    });
    expect(shop.reviewer.calls[0]?.prompt).toContain('+3|   return price * percent / 100;');
    expect(shop.project.git('status', '--porcelain')).toBe('?? src/discount.js');
  });

  it('blocks at the severity that the config names, also as a check of the slow tier', async () => {
    const shop = new ReviewedShop({ blockOn: 'error' });
    shop.reviewer.answers([WRONG_SUM, NO_LOWER_BOUND]);
    const result = await shop.run(['check', '--tier=slow']);
    expect(result.exitCode).toBe(1);
    expect(result.findings('error')).toEqual(['src/discount.js:3 logic']);
    expect(result.findings('warning')).toEqual(['src/discount.js:2 logic']);
  });

  it("tells the model of the other checks' findings, and its flags are no policy change", async () => {
    const shop = new ReviewedShop(
      {},
      {
        '.gitignore': 'node_modules\n',
        'biome.json': biomeConfig(),
        [CONFIG]: { checks: { biome: {}, guard: {} } },
      },
    );
    shop.project.install(BIOME).write({ 'src/renew.js': NEW_BUG });
    const result = await shop.review(`--backend=${shop.reviewer.path}`);
    expect(shop.reviewer.calls[0]?.prompt).toMatch(/- src\/renew\.js:2 \[biome .*noDoubleEquals/);
    expect(result.report.checks.map(({ id, status }) => `${id} ${status}`)).toEqual([
      'biome violations',
      'guard ok',
      'review ok',
    ]);
  });

  it('masks secrets, follows no link, and finds quotes with or without the mask', async () => {
    const shop = new ReviewedShop();
    const secret = new TestProject({ 'secret.txt': 'private words' }).path('secret.txt');
    symlinkSync(secret, shop.project.path('src/link.js'));
    shop.project.write({ 'src/api.js': `const key = '${TOKEN}';\n`, '.env': 'PLAIN=words\n' });
    const about = { ...WRONG_SUM, file: 'src/api.js', line: 1 };
    shop.reviewer.answers([
      { ...about, quote: "key = '[masked]'" },
      { ...about, quote: `key = '${TOKEN}'`, rule: 'security', message: `${TOKEN} leaks.` },
    ]);
    const result = await shop.review();
    expect(result.findings('warning').sort()).toEqual([
      'src/api.js:1 logic',
      'src/api.js:1 security',
    ]);
    const state = shop.project.read('.sentiness/review/local/state.json');
    expect(shop.reviewer.calls[0]?.prompt + result.stdout + state).not.toMatch(
      /ghp_|private words|PLAIN/,
    );
  });

  it('sends no bare password of a settings file, and keeps a rule name in any script', async () => {
    const shop = new ReviewedShop();
    shop.project.write({ 'db.yml': 'password: sesame\n' });
    const quote = 'password: [masked]';
    shop.reviewer.answers([{ ...WRONG_SUM, file: 'db.yml', line: 1, quote, rule: 'sécurité' }]);
    expect((await shop.review()).findings('warning')).toEqual(['db.yml:1 sécurité']);
    const state = shop.project.read('.sentiness/review/local/state.json');
    expect(shop.reviewer.calls[0]?.prompt + state).not.toContain('sesame');
  });

  it('narrows to paths, says what it left, and refuses a path that is not there', async () => {
    const shop = new ReviewedShop();
    shop.project.append('src/cart.js', 'export const empty = [];\n');
    const result = await shop.run(['review', 'cart.js'], { cwd: 'src' });
    expect(reviewIn(result).details.files).toEqual([
      { path: 'src/discount.js', isReviewed: false, reason: 'outside-paths' },
      { path: 'src/cart.js', isReviewed: true },
    ]);
    expect(shop.reviewer.calls[0]?.prompt).not.toContain('percent');
    expect(reviewIn(await shop.review('src/crat.js'))).toMatchObject({
      status: 'error',
      errorCode: 'USAGE',
    });
  });

  it('reviews the index with --staged', async () => {
    const shop = new ReviewedShop();
    shop.project.git('add', '.');
    shop.project.write({ 'src/discount.js': 'export const unstaged = true;\n' });
    shop.reviewer.answers([WRONG_SUM]);
    expect((await shop.review('--staged')).findings('warning')).toEqual([
      'src/discount.js:3 logic',
    ]);
    expect(shop.reviewer.calls[0]?.prompt).not.toContain('unstaged');
  });

  it('adds an architect pass to a change that spans files, with inherited settings', async () => {
    const shop = new ReviewedShop({ model: 'small', architect: true });
    expect(reviewIn(await shop.review()).details.coverage.architect).toBe('not-needed');

    shop.project.append('src/cart.js', 'export const empty = [];\n');
    shop.reviewer.answers([], [{ ...WRONG_SUM, rule: 'design' }]);
    const result = await shop.review();
    expect(reviewIn(result).details).toMatchObject({
      coverage: { architect: 'done' },
      findings: [{ pass: 'architect' }],
    });
    expect(shop.reviewer.calls[2]?.prompt).toMatch(/^You are an architect.*empty.*percent/s);

    shop.configure({ model: 'small', architect: { model: 'large' }, ignore: [CONFIG] });
    await shop.review('--architect=true');
    const models = shop.reviewer.calls.map(({ env }) => env.SENTINESS_REVIEW_MODEL);
    expect(models).toEqual(['small', 'small', 'small', 'large']);
  });

  it('writes events, and shows its coverage to a person', async () => {
    const shop = new ReviewedShop();
    const events = (await shop.review('--events')).stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(events.map(({ type }) => type)).toEqual([
      'started',
      'check-start',
      'check-progress',
      'check-progress',
      'check-end',
      'complete',
    ]);
    expect(events.slice(2, 4)).toMatchObject([
      { checkId: 'review', pass: 'senior', hunksDone: 0, hunks: 1, findings: 0 },
      { hunksDone: 1, program: expect.stringContaining(shop.reviewer.path) },
    ]);
    expect((await shop.review('--format=text')).stdout).toContain(
      'Reviewed 1 of 1 file and 1 of 1 hunk.',
    );
  });
});

describe('a large change', () => {
  const files = { 'src/a.js': longFile('a', 400), 'src/b.js': longFile('b', 400) };

  it('is split into the calls that the preflight counts, with every line sent once', async () => {
    const shop = new ReviewedShop({ maxPromptChars: 14_000 });
    shop.project.write(files);
    const forecast = (await shop.review('--preflight')).json;
    expect(shop.reviewer.calls).toEqual([]);
    expect(shop.project.exists('.sentiness')).toBe(false);

    const { coverage } = reviewIn(await shop.review()).details;
    const prompts = shop.reviewer.calls.map(({ prompt }) => prompt);
    expect(forecast.calls).toBeGreaterThan(2);
    expect(forecast).toMatchObject({ calls: prompts.length, hunks: coverage.hunksReviewed });
    expect(forecast.estimatedTokens).toBe(Math.ceil(prompts.join('').length / 4));
    expect(Math.max(...prompts.map(({ length }) => length))).toBeLessThanOrEqual(14_000);
    expect(prompts.join('').match(/= compute/g)).toHaveLength(800);
  });

  it('stops at the ceiling on calls, and the next run goes on from there', async () => {
    const shop = new ReviewedShop({ maxPromptChars: 14_000 });
    shop.project.write(files);
    const stopped = await shop.review('--max-calls=2');
    expect(stopped.exitCode).toBe(3);
    expect(reviewIn(stopped).errorCode).toBe('BUDGET_EXCEEDED');
    expect(reviewIn(stopped).details.files[0]).toMatchObject({
      isReviewed: false,
      reason: 'not-reached',
    });
    expect(shop.reviewer.calls).toHaveLength(2);

    expect((await shop.review()).exitCode).toBe(0);
    expect(
      shop.reviewer.calls.flatMap(({ prompt }) => prompt.match(/= compute/g) ?? []),
    ).toHaveLength(800);
  });

  it('is sent again in smaller parts after a context overflow', async () => {
    const shop = new ReviewedShop();
    shop.project.write(files);
    shop.reviewer.replies(
      { stderr: 'Prompt is too long', exitCode: 1 },
      { stdout: { findings: [] } },
    );
    expect((await shop.review()).exitCode).toBe(0);
    const [first = '', ...retries] = shop.reviewer.calls.map(({ prompt }) => prompt);
    expect(retries.every(({ length }) => length < first.length * 0.6)).toBe(true);
    expect(retries.join('').match(/= compute/g)).toHaveLength(800);
  });

  it('never passes with a part that no prompt can hold', async () => {
    const shop = new ReviewedShop({ maxPromptChars: 14_000 });
    shop.project.write({
      'src/wide.js': `f(${'1,'.repeat(9000)}1);\n`,
      'huge.txt': 'words\n'.repeat(400_000),
    });
    shop.reviewer.answers([WRONG_SUM]);
    const result = await shop.review();
    expect(result.exitCode).toBe(3);
    expect(reviewIn(result)).toMatchObject({
      errorCode: 'CHANGE_TOO_LARGE',
      errorMessage: expect.stringContaining('huge.txt, src/wide.js'),
    });
    expect(result.findings('warning')).toEqual(['src/discount.js:3 logic']);
  });

  it("keeps the report short, and says which of the review's lists were cut", async () => {
    const shop = new ReviewedShop();
    shop.project.write(
      Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`lib/${n}.js`, `f(${n});\n`])),
    );
    const result = await shop.review();
    expect(result.stdout.length).toBeLessThan(48_000);
    expect(result.report.truncated?.['checks.review.details.files']?.total).toBe(301);
    expect(reviewIn(result).details.coverage.filesReviewed).toBe(301);
  });
});

describe('no model is called', () => {
  it.each([
    ['no-changes', {}],
    [
      'formatting-only',
      { 'src/cart.js': `\uFEFF${CART.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}` },
    ],
    [
      'nothing-reviewable',
      { 'yarn.lock': 'x', 'logo.png': 'x', 'data.bin': 'a\0b', 'gen/a.js': 'f();' },
    ],
  ])('for %s', async (skipped, files) => {
    const shop = new ReviewedShop({ ignore: ['gen/'] });
    shop.project.remove('src/discount.js').write(files);
    const result = await shop.review();
    expect(result.report.summary.verdict).toBe('skipped');
    expect(reviewIn(result)).toMatchObject({
      skipReason: expect.any(String),
      details: { skipped },
    });
    expect(shop.reviewer.calls).toEqual([]);
  });

  it('for content already reviewed, whose findings outlive the cache', async () => {
    const shop = new ReviewedShop();
    shop.reviewer.answers([WRONG_SUM], []);
    await shop.review();
    shop.project.remove('.sentiness/cache').remove('.sentiness/runs').commit();
    const again = await shop.review('--no-cache');
    expect(reviewIn(again).details.skipped).toBe('already-reviewed');
    expect(again.findings('warning')).toEqual(['src/discount.js:3 logic']);
    expect(shop.reviewer.calls).toHaveLength(1);

    // Asking again cannot make a finding go away, but a new review of an edited file can.
    expect((await shop.review('--force')).findings('warning')).toHaveLength(1);
    shop.project.write({ 'src/discount.js': `// Returns the amount taken off.\n${DISCOUNT}` });
    expect((await shop.review()).findings('warning')).toEqual([]);
    expect(shop.reviewer.calls).toHaveLength(3);
  });

  it('after too many loops, in which an edit clears no finding', async () => {
    const shop = new ReviewedShop({ maxLoops: 2, blockOn: 'error' });
    shop.reviewer.answers([WRONG_SUM]);
    for (const turn of [1, 2]) {
      shop.project.append('src/discount.js', `attempt(${turn});\n`);
      await shop.review();
    }
    shop.project.append('src/discount.js', 'attempt(3);\n');
    const result = await shop.review();
    expect(reviewIn(result).details).toMatchObject({
      skipped: 'too-many-loops',
      files: [{ reason: 'too-many-loops' }],
    });
    expect(result.exitCode).toBe(1);
    expect(shop.reviewer.calls).toHaveLength(2);
  });

  it('when no backend is named, though a claude is on the PATH', async () => {
    const shop = new ReviewedShop({ backend: undefined }, {}, new StandIn('claude'));
    for (const args of [['review'], ['check', '--tier=slow']]) {
      expect(reviewIn(await shop.run(args))).toMatchObject({
        status: 'error',
        errorCode: 'BACKEND_NOT_NAMED',
      });
    }
    expect((await shop.review('--preflight')).json).toMatchObject({ backend: null, calls: 1 });
    shop.project.remove(CONFIG);
    expect((await shop.review()).exitCode).toBe(3);
    expect(shop.reviewer.calls).toEqual([]);
  });

  it('by an earlier tier, a disabled check, or plan and the baseline commands', async () => {
    const shop = new ReviewedShop();
    for (const args of [
      ['check'],
      ['plan', '--tier=slow'],
      ['baseline', 'init'],
      ['baseline', 'update'],
      ['baseline', 'prune'],
    ]) {
      expect((await shop.run(args)).exitCode).toBe(0);
    }
    shop.configure({ enabled: false });
    await shop.run(['check', '--tier=slow']);
    expect(shop.reviewer.calls).toEqual([]);

    await shop.review();
    expect(shop.reviewer.calls).toHaveLength(1);
  });

  it('from inside a review', async () => {
    const shop = new ReviewedShop();
    await shop.review();
    const env = shop.reviewer.calls[0]?.env ?? {};
    expect(env.SENTINESS_SKIP_HOOKS).toBe('1');
    expect(reviewIn(await shop.run(['review', '--force'], { env })).errorCode).toBe(
      'REVIEW_NESTED',
    );
    expect((await shop.run(['review', 'confirm', 'a'], { env })).json.error.code).toBe(
      'REVIEW_NESTED',
    );
    expect(shop.reviewer.calls).toHaveLength(1);
  });
});

describe('settings', () => {
  it('take a flag before a variable before the config', async () => {
    const shop = new ReviewedShop({ model: 'config' });
    const env = { SENTINESS_REVIEW_MODEL: 'variable' };
    await shop.review();
    await shop.run(['check', '--tier=slow'], { env });
    await shop.run(['review', '--model=flag'], { env });
    expect(shop.reviewer.calls.map((call) => call.env.SENTINESS_REVIEW_MODEL)).toEqual([
      'config',
      'variable',
      'flag',
    ]);
  });

  it('need no config when a variable names the backend', async () => {
    const shop = new ReviewedShop();
    shop.project.remove(CONFIG);
    const env = {
      SENTINESS_REVIEW_BACKEND: JSON.stringify([process.execPath, shop.reviewer.path]),
    };
    expect(reviewIn(await shop.run(['review'], { env })).details.usage.calls).toBe(1);
  });

  it.each([
    [['--backend=cluade'], {}, /Expected claude, codex, gemini.*Correct --backend/],
    [['--backend=[node'], {}, /not JSON.*Correct --backend/],
    [['--model=-x'], {}, /Correct --model/],
    [[], { SENTINESS_REVIEW_MAX_CALLS: 'many' }, /Correct SENTINESS_REVIEW_MAX_CALLS/],
    [['--max-prompt-chars=500'], {}, /no room for code/],
  ])('refuse %j %j', async (flags, env, message) => {
    const shop = new ReviewedShop();
    const result = await shop.run(['review', ...flags], { env });
    expect(result.exitCode).toBe(3);
    expect(reviewIn(result).errorMessage).toMatch(message);
    expect(shop.reviewer.calls).toEqual([]);
  });
});

describe('rules', () => {
  const rules =
    '## MONEY-1: Cents only\nNo floats.\n\n## MONEY-2: Round last\n\n## logic: Our own\n';

  it('join and replace the defaults, can be switched off, and are hashed', async () => {
    const shop = new ReviewedShop({ rules: { 'MONEY-2': false } }, { [RULES]: rules });
    const hash = async () => reviewIn(await shop.review()).details.rules.hash;
    const first = await hash();
    const prompt = shop.reviewer.calls[0]?.prompt;
    expect(prompt).toMatch(/## callers:.*No floats.*Our own/s);
    expect(prompt).not.toMatch(/Round last|off-by-one/);

    shop.project.write({ [RULES]: `\uFEFF${rules.replaceAll('\n', '\r\n')}` });
    expect(await hash()).toBe(first);
    shop.project.replace(RULES, 'No floats', 'No fractions');
    expect(await hash()).not.toBe(first);
    expect(shop.reviewer.calls).toHaveLength(2);
  });

  it('are policy, and the guard makes no second call for them', async () => {
    const shop = new ReviewedShop(
      {},
      { [RULES]: rules, [CONFIG]: { checks: { guard: {}, review: {} } } },
    );
    shop.project.remove(RULES);
    const result = await shop.run(['check', '--tier=slow'], {
      env: { SENTINESS_REVIEW_BACKEND: shop.reviewer.path },
    });
    expect(result.findings('warning')).toEqual([expect.stringContaining(RULES)]);
    expect(shop.reviewer.calls).toHaveLength(1);
  });

  it('are not read through a link that leaves the project', async () => {
    const shop = new ReviewedShop({}, { '.sentiness/review/own.md': rules });
    symlinkSync(
      new TestProject({ 'notes.md': 'Private' }).path('notes.md'),
      shop.project.path(RULES),
    );
    expect(reviewIn(await shop.review()).errorMessage).toContain(`${RULES} is a link`);
    expect(shop.reviewer.calls).toEqual([]);
  });

  it.each([
    [{ rules: { 'MONEY-3': false } }, { [RULES]: rules }, /"MONEY-3", which no rule has/],
    [{}, { [RULES]: rules + rules }, /"MONEY-1" is in .* and again/],
    [{}, { [RULES]: Buffer.from(rules, 'utf16le') }, /not UTF-8/],
    [{}, { [RULES]: rules.repeat(5000) }, /over 256 KB/],
  ])('are refused when they cannot be meant (%#)', async (options, files, message) => {
    const result = await new ReviewedShop(options, files).review('--preflight');
    expect(result.json.error).toEqual({
      code: 'CONFIG_INVALID',
      message: expect.stringMatching(message),
    });
  });
});
