import { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';

function shop(entry, files) {
  const unit = { enabled: true, use: 'command', format: 'junit', ...entry };
  const config = { schemaVersion: '1.0', checks: { unit } };
  return startBranch(new TestProject({ [CONFIG]: config, ...files }));
}

it('keeps a failing test old when its file moves, and blames a second one', async () => {
  const run = ['node', '--test', '--test-reporter=junit', '--test-reporter-destination=junit.xml'];
  const project = shop(
    { run, report: 'junit.xml' },
    {
      'price.cjs': 'module.exports = 2;\n',
      'cart.test.cjs': `const { it } = require('node:test');
const { equal } = require('node:assert');
it('is free', () => equal(require('./price.cjs'), 0));
it('costs two', () => equal(require('./price.cjs'), 2));
`,
    },
  );
  project.move('cart.test.cjs', 'basket.test.cjs').write({ 'price.cjs': 'module.exports = 3;\n' });
  const { exitCode, report } = await sentiness(project, ['check', '--diff', '--checks=unit']);
  expect(exitCode).toBe(1);
  expect(report.checks[0]).toMatchObject({
    old: 1,
    findings: [{ message: '"costs two": 3 == 2 (at basket.test.cjs:4)' }],
  });
});

it('asks the base about a failure that names no file', async () => {
  const xml = '<testsuite><testcase name="a"><failure/></testcase></testsuite>';
  const project = shop({ run: ['node', '-p', `'${xml}'`] }, {}).write({ 'new.js': '' });
  const { exitCode, report } = await sentiness(project, ['check', '--diff', '--checks=unit']);
  expect([exitCode, report.checks[0].old]).toEqual([0, 1]);
});
