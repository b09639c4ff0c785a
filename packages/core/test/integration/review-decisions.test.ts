import { PassThrough } from 'node:stream';
import { triage, WORKING_TREE } from '@sentiness/review';
import { describe, expect, it } from 'vitest';
import {
  DISCOUNT,
  idsIn,
  NO_LOWER_BOUND,
  ReviewedShop,
  reviewIn,
  WRONG_SUM,
} from '../support/review.js';

const DECISIONS = '.sentiness/review/decisions';
const STATE = '.sentiness/review/local/state.json';

async function reviewed(findings: object[], options: object = {}) {
  const shop = new ReviewedShop(options);
  shop.reviewer.answers(findings, []);
  const [first = '', second = ''] = idsIn(await shop.review());
  return { shop, first, second };
}

describe('a confirmed finding', () => {
  it('blocks wherever its code moves, until that code changes', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    expect((await shop.review('confirm', first)).json).toEqual({
      id: first,
      status: 'confirmed',
      undecided: 0,
    });
    const result = await shop.review();
    expect(result.exitCode).toBe(1);
    expect(reviewIn(result).findings[0].fingerprint).toMatch(new RegExp(`^${first}`));
    expect(shop.reviewer.calls).toHaveLength(1);

    shop.project
      .remove('src/discount.js')
      .write({ 'lib/price.js': `// Prices\n${DISCOUNT.replaceAll('  ', '\t')}` });
    expect((await shop.review()).findings()).toEqual(['lib/price.js:4 logic']);
    shop.project.replace('lib/price.js', '* percent', '* (100 - percent)');
    expect((await shop.review()).exitCode).toBe(0);
  });

  it('blocks in a clone with no local state and no backend', async () => {
    const { shop, first } = await reviewed([WRONG_SUM], { required: false });
    await shop.review('confirm', first);
    shop.project.commit().git('clean', '-fdxq');
    const result = await shop.run(['check', '--tier=slow'], {
      env: { SENTINESS_REVIEW_BACKEND: './none' },
    });
    expect(result.exitCode).toBe(1);
    expect(result.findings()).toEqual(['src/discount.js:3 logic']);
  });

  it('is still reported when the backend fails, and the failure decides the exit code', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    await shop.review('confirm', first);
    shop.reviewer.replies({ stderr: 'Rate limit reached', exitCode: 1 });
    const result = await shop.review('--force');
    expect([result.exitCode, reviewIn(result).errorCode]).toEqual([3, 'RATE_LIMITED']);
    expect(result.findings()).toEqual(['src/discount.js:3 logic']);
  });

  it('is read from a file with a BOM, CRLF and a comment', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    await shop.review('confirm', first);
    const [file = ''] = shop.project.list(`${DECISIONS}/`);
    shop.project.write({
      [file]: `\uFEFF// Agreed\n${shop.project.read(file)}`.replaceAll('\n', '\r\n'),
    });
    expect((await shop.review()).exitCode).toBe(1);
  });

  it('is lifted by a dismissal, and not by deleting its record', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    await shop.review('confirm', first);
    shop.project.commit().git('branch', '-f', 'main');
    shop.project.remove(DECISIONS).remove(STATE);
    expect((await shop.review()).exitCode).toBe(1);
    await shop.review('dismiss', first, '--reason=The name is wrong, not the sum');
    expect((await shop.review()).exitCode).toBe(0);
  });
});

describe('a dismissed finding', () => {
  it('does not return for the same code, however it is worded or quoted', async () => {
    const { shop, first } = await reviewed([WRONG_SUM], { blockOn: 'info' });
    await shop.review('dismiss', first, '--reason', 'Callers subtract it');
    shop.project.append('src/discount.js', 'export const none = 0;\n');
    shop.reviewer.answers([
      { ...WRONG_SUM, quote: 'return price', message: 'Other words.' },
      { ...WRONG_SUM, quote: 'percent / 100;\n}' },
    ]);
    const result = await shop.review();
    expect(result.exitCode).toBe(0);
    expect(reviewIn(result).details.findings).toMatchObject([
      { id: first, status: 'dismissed', reason: 'Callers subtract it' },
    ]);
    expect(shop.reviewer.calls[1]?.prompt).toContain(`${WRONG_SUM.message} (dismissed)`);
  });

  it('excuses neither a copy of its code nor another rule', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    await shop.review('dismiss', first, '--reason=Intended');
    shop.project.append(
      'src/discount.js',
      'function tax(price, percent) {\n  return price * percent / 100;\n}\n',
    );
    shop.reviewer.answers([WRONG_SUM, { ...WRONG_SUM, line: 6 }, { ...WRONG_SUM, rule: 'data' }]);
    expect((await shop.review()).findings('warning')).toEqual([
      'src/discount.js:3 data',
      'src/discount.js:6 logic',
    ]);
  });
});

describe('deciding', () => {
  it('refuses a missing reason, a wrong id and a review that was never made', async () => {
    const codeOf = async (shop: ReviewedShop, ...args: string[]) =>
      (await shop.review(...args)).json.error.code;
    const { shop, first } = await reviewed([WRONG_SUM]);
    expect(await codeOf(shop, 'dismiss', first)).toBe('USAGE');
    expect(await codeOf(shop, 'dismiss', first, '--reason= ')).toBe('USAGE');
    expect(await codeOf(shop, 'confirm')).toBe('USAGE');
    expect(await codeOf(shop, 'confirm', '0123456789ab')).toBe('FINDING_NOT_FOUND');
    expect(await codeOf(shop, 'complete')).toBe('REVIEW_UNDECIDED');
    expect(await codeOf(new ReviewedShop(), 'complete')).toBe('REVIEW_NOT_FOUND');
    expect(shop.project.exists(DECISIONS)).toBe(false);
  });

  it('offers no `baseline accept` for a finding that blocks', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    await shop.review('confirm', first);
    const { exitCode, stdout } = await shop.run(['review'], { isTerminal: true });
    expect(exitCode).toBe(1);
    expect(stdout).not.toContain('accept');
  });

  it('counts the open findings that paths leave out', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    await shop.review('confirm', first);
    expect((await shop.review('src/cart.js')).report.notes).toContain(
      'review: 1 open finding left out, in files outside the given paths.',
    );
  });

  it('says on completion that a file was never looked at', async () => {
    const shop = new ReviewedShop();
    shop.project.append('src/cart.js', 'export const empty = [];\n');
    await shop.review('src/cart.js');
    expect((await shop.review('complete', '--format=text')).stdout).toContain(
      'Reviewed 1 of 2 files and 1 of 2 hunks. Not reviewed: 1 outside-paths.',
    );
  });

  it('keeps decisions that are made at once', async () => {
    const { shop, first, second } = await reviewed([WRONG_SUM, NO_LOWER_BOUND]);
    await Promise.all([
      shop.review('confirm', first),
      shop.review('dismiss', second, '--reason=Checked above'),
    ]);
    expect((await shop.review('complete')).json).toMatchObject({ confirmed: 1, dismissed: 1 });
  });

  it.each([
    [STATE, '{"schemaVersion": 2}', /newer Sentiness/],
    [STATE, '{"schemaVersion": 1, "calls', /not JSON/],
    [`${DECISIONS}/a.json`, '{"schemaVersion": 1}', /a\.json cannot be read \(status/],
  ])('neither spends nor overwrites when %s reads %s', async (file, text, message) => {
    const shop = new ReviewedShop();
    shop.project.write({ [file]: text });
    expect(reviewIn(await shop.review())).toMatchObject({
      errorCode: 'REVIEW_STORE_INVALID',
      errorMessage: expect.stringMatching(message),
    });
    expect(shop.project.read(file)).toBe(text);
    expect(shop.reviewer.calls).toEqual([]);
  });

  it('does not believe local state that was committed', async () => {
    const { shop } = await reviewed([]);
    shop.project.git('add', '-f', STATE);
    expect(reviewIn(await shop.review()).errorCode).toBe('REVIEW_STORE_INVALID');
  });
});

describe('triage', () => {
  async function typed(shop: ReviewedShop, keys: string) {
    const input = new PassThrough().end(keys);
    const screens: string[] = [];
    const project = {
      projectRoot: shop.project.root,
      projectFiles: shop.project.list(),
      env: {},
      git: async (...args) => shop.project.git(...args),
    };
    const write = async (text: string) => void screens.push(text);
    const { json } = await triage(project, WORKING_TREE, {
      input,
      write,
      hasColor: false,
      signal: new AbortController().signal,
    });
    return { json, screens };
  }

  it('lists the queue off a terminal, and reads no input', async () => {
    const { shop, first } = await reviewed([WRONG_SUM]);
    const result = await shop.run(['review', 'triage'], { input: 'c' });
    expect(result.json.undecided).toMatchObject([{ id: first, file: 'src/discount.js', line: 3 }]);
  });

  it('shows the code, and takes a reason before it dismisses', async () => {
    const { shop } = await reviewed([{ ...WRONG_SUM, message: 'Wrong\u001B[2J' }, NO_LOWER_BOUND]);
    const { json, screens } = await typed(shop, 'jd\rquick cheqq\u007F\u007Fck\rc');
    expect(screens[0]).toMatch(/> 3 │ {3}return price.*Wrong\uFFFD\[2J/s);
    expect(json).toEqual({ undecided: [] });
    expect(reviewIn(await shop.review()).details.findings).toMatchObject([
      { line: 3, status: 'confirmed' },
      { line: 2, status: 'dismissed', reason: 'quick check' },
    ]);
  });

  it.each(['jkcq', 'c\u0003c', 'cdunfinished'])(
    'keeps what was decided when %j ends it',
    async (keys) => {
      const { shop, second } = await reviewed([WRONG_SUM, NO_LOWER_BOUND]);
      expect((await typed(shop, keys)).json).toMatchObject({ undecided: [{ id: second }] });
    },
  );
});

describe('the completed report', () => {
  it("keeps a model's and a person's words as text, and says what changed since", async () => {
    const message = '# <img src=x> [a](https://example.test)\n| b |';
    const { shop, first } = await reviewed([{ ...WRONG_SUM, message }]);
    await shop.review('dismiss', first, '--reason=*bold* <b>');
    shop.project.append('src/discount.js', 'later();\n');
    expect((await shop.review('complete', '--output=.sentiness/review/report.md')).exitCode).toBe(
      3,
    );
    const { json } = await shop.review('complete', '--output=out/review.md');
    expect(json).toEqual({
      path: 'out/review.md',
      confirmed: 0,
      dismissed: 1,
      coverage: { files: 1, filesReviewed: 1, hunks: 1, hunksReviewed: 1, architect: 'off' },
      editedSince: ['src/discount.js'],
    });
    const markdown = shop.project.read(json.path);
    expect(markdown).toContain(String.raw`\# \<img src=x\> \[a\](https\://example.test)  \| b \|`);
    expect(markdown).toContain(String.raw`Reason: \*bold\* \<b\>`);
    expect(markdown).toContain('| src/discount.js | 1-4 |  | changed after the review |');
  });
});
