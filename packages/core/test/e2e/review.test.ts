import { expect, it } from 'vitest';
import { runCli } from '../support/cli.js';
import { idsIn, NO_LOWER_BOUND, ReviewedShop, reviewIn, WRONG_SUM } from '../support/review.js';
import { installTarball } from '../support/tarball.js';

it('takes a change from preflight to report with the packed tarball', async () => {
  const { project, reviewer } = new ReviewedShop(
    { ignore: ['package.json'] },
    { '.gitignore': 'node_modules\n' },
  );
  const cli = installTarball(project);
  const review = (...args: string[]) =>
    runCli(project, ['review', ...args], { cli, env: reviewer.env });
  const base = project.git('rev-parse', 'main');

  expect((await review('--preflight')).json).toMatchObject({
    baseCommit: base,
    hunks: 1,
    calls: 1,
  });
  expect(reviewer.calls).toEqual([]);

  reviewer.answers([WRONG_SUM, NO_LOWER_BOUND, { ...WRONG_SUM, quote: 'eval(invented)' }]);
  const result = await review();
  const { details } = reviewIn(result);
  const [wrongSum = '', noLowerBound = ''] = idsIn(result);
  expect(result.exitCode).toBe(0);
  expect(result.findings('warning')).toEqual([
    'src/discount.js:2 logic',
    'src/discount.js:3 logic',
  ]);
  expect(details.dropped.quoteNotFound).toBe(1);

  expect((await review('triage')).json.undecided).toHaveLength(2);
  expect((await review('dismiss', noLowerBound, '--reason=The form checks it')).exitCode).toBe(0);
  expect((await review('complete')).json.error.code).toBe('REVIEW_UNDECIDED');
  expect((await review('confirm', wrongSum)).exitCode).toBe(0);

  const gated = await runCli(project, ['check', '--tier=slow'], { cli, env: reviewer.env });
  expect(gated.exitCode).toBe(1);
  expect([gated.findings('error'), gated.findings('warning')]).toEqual([
    ['src/discount.js:3 logic'],
    [],
  ]);

  const markdown = project.read((await review('complete')).json.path);
  expect(markdown).toMatch(
    /## Errors.*not the discounted price.*## Dismissed.*Reason: The form checks it/s,
  );
  for (const fact of [
    base,
    details.rules.hash,
    '1 call,',
    '| src/discount.js | 1-4 |',
    '| Dropped | 1 finding',
  ]) {
    expect(markdown).toContain(fact);
  }
  expect(reviewer.calls).toHaveLength(1);
});
