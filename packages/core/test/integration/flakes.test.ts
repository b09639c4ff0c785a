import { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG } from '../support/projects.js';

// A real flake cannot be had on demand, so the environment says which tests had one.
const CHECK = `import { createHash } from 'node:crypto';
export default {
  id: 'unit', category: 'test-quality', defaultTier: 'standard', scope: 'runtime',
  ruleKinds: { wobbled: 'flaky-test' },
  detect: async () => ({ available: true }),
  async run({ env }) {
    const findings = env.FLAKY.split(',').filter(Boolean).map((name) => ({
      id: 'unit:wobbled', checkId: 'unit', ruleId: 'wobbled', severity: 'warning',
      message: name + ' passed on a retry', location: { file: name + '.test.js' },
      fingerprint: createHash('sha256').update(name).digest('hex'),
    }));
    return { status: findings.length > 0 ? 'violations' : 'ok', findings, durationMs: 1 };
  },
};
`;

function shop() {
  const project = new TestProject({
    'unit.mjs': CHECK,
    [CONFIG]: { checks: { unit: { module: './unit.mjs' }, guard: {} } },
  }).commit();
  const check = (FLAKY, ...flags) => sentiness(project, ['check', ...flags], { env: { FLAKY } });
  return { project, check };
}

const messagesOf = ({ report }) =>
  report.checks.flatMap(({ findings }) => findings.map(({ message }) => message));

it('counts a flake over the runs of its check, and lists those that repeat', async () => {
  const { project, check } = shop();
  expect(messagesOf(await check('cart'))).toEqual(['cart passed on a retry']);
  await check('');
  await check('cart', '--tier=fast');
  const third = await check('cart,tax');
  expect(messagesOf(third)).toEqual([
    'Flaky in 2 of the last 3 runs. cart passed on a retry',
    'Flaky in 1 of the last 3 runs. tax passed on a retry',
  ]);
  expect(third.report.agentInstructions.shouldFix[0]).toContain('Flaky in 2 of the last 3 runs.');

  await check('');
  const { stdout } = await sentiness(project, ['report', '--format=html']);
  expect(stdout).toMatch(/Flaky again and again.*cart passed on a retry.*2 of 4 runs/s);
  expect(stdout).not.toMatch(/tax passed|the last 3/);
});

it('does not count a merge beside its parts', async () => {
  const { project, check } = shop();
  const parts = [await check('cart', '--checks=unit'), await check('', '--checks=guard')];
  const merge = await sentiness(project, ['report', ...parts.map(({ report }) => report.runId)]);
  expect(merge.exitCode).toBe(0);
  expect(messagesOf(await check('cart'))[0]).toContain('Flaky in 2 of the last 2 runs.');
});

it('reads the stored runs only when there is a flake, and passes over a damaged one', async () => {
  const { project, check } = shop();
  const { runId } = (await check('cart')).report;
  project.write({ [`.sentiness/runs/${runId}/report`]: '{' });
  expect((await check('')).stderr).toBe('');
  const flaky = await check('cart');
  expect(flaky.stderr).toContain(`The history leaves out a run. The run ${runId}`);
  expect(messagesOf(flaky)[0]).toContain('Flaky in 1 of the last 2 runs.');
});
