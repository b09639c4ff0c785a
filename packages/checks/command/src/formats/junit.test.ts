import { runCheck, summarize, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import command from '../index.js';

const NODE = ['node', '--test', '--test-reporter=junit'];
const CART_TEST = `const { describe, it } = require('node:test');
describe('cart', () => {
  it('is empty', () => {});
  it('adds', () => require('./cart.cjs')());
});
`;

function shop() {
  return new TestProject({
    'api/cart.cjs': "\nmodule.exports = () => { throw new Error('no <prices>'); };\n",
    'api/cart.test.cjs': CART_TEST,
    'api/broken.test.cjs': "require('./gone.cjs');\n",
  });
}

const judge = (project, config) =>
  runCheck(command, project, { checkConfig: { format: 'junit', folder: 'api', ...config } });

function replay(stdout, exitCode = 1) {
  const process = { execFile: async () => ({ stdout, stderr: '', exitCode }) };
  const project = new TestProject({ 't/test_a.py': '', 't/a.js': '', 'lib.js': '' });
  return runCheck(command, project, { checkConfig: { run: ['node'], format: 'junit' }, process });
}

describe("on Node's test runner", () => {
  const toFile = { run: [...NODE, '--test-reporter-destination=junit.xml'], report: 'junit.xml' };

  it.each([{ run: NODE }, toFile])('reports each failure, with %j', async (config) => {
    const project = shop();
    const result = await judge(project, config);
    expect(summarize(result)).toEqual([
      'api/broken.test.cjs error test-file-failed',
      'api/cart.test.cjs error test-failed',
    ]);
    expect(result.findings.map(({ message }) => message)).toEqual([
      'This file could not run: test failed',
      '"cart > adds": no <prices> (at api/cart.cjs:2)',
    ]);
    expect(project.exists('api/junit.xml')).toBe(false);
  });

  it("neither reads nor removes an earlier run's report", async () => {
    const passed = '<testsuite><testcase name="adds"/></testsuite>';
    const project = shop().write({ 'api/junit.xml': passed });
    const { errorMessage } = await judge(project, { run: ['node', '-v'], report: 'junit.xml' });
    expect(errorMessage).toContain('node did not write junit.xml');
    expect(project.read('api/junit.xml')).toBe(passed);
  });
});

it.each([
  [
    'Vitest',
    '<testsuite name="t/a.js"><testcase classname="t/a.js" name="cart &gt; adds"><failure message="no">❯ total lib.js:3:1</failure>',
    ['t/a.js', 'cart > adds', '"cart > adds": no (at lib.js:3)'],
  ],
  [
    'jest-junit',
    '<testsuite name="other"><testcase classname="cart adds" name="cart adds"><failure>no\n at it (t/a.js:3:1)</failure>',
    ['t/a.js', 'cart adds', '"cart adds": no (at t/a.js:3)'],
  ],
  [
    'pytest',
    '<testsuite name="pytest"><testcase classname="t.test_a.Cart" name="adds"><failure message="no">t/test_a.py:4: E</failure>',
    ['t/test_a.py', 'pytest > Cart > adds', '"pytest > Cart > adds": no (at t/test_a.py:4)'],
  ],
  [
    'a runner that names no file',
    '<testsuite name="Cart"><testcase classname="Cart" name="adds" line="3"><failure/>',
    ['.', 'Cart > Cart > adds', '"Cart > adds": It failed.'],
  ],
])('names a test of %s without its file', async (_, start, [file, discriminator, message]) => {
  const { findings } = await replay(`> shop test\n${start}</testcase></testsuite>\nDone.`);
  expect(findings).toMatchObject([
    { location: { file, startLine: undefined }, discriminator, message },
  ]);
});

it.each(['', '<testcase name="a"><skipped/></testcase>'])('never passes on %j', async (cases) => {
  const { errorMessage } = await replay(`<testsuites>${cases}</testsuites>`, 0);
  expect(errorMessage).toContain('ran no test');
});

it('takes the number of failures for the exit code of a finished run', async () => {
  const failing = (name) => `<testcase name="${name}"><failure/></testcase>`;
  const xml = `<testsuite>${failing('a')}${failing('b')}</testsuite>`;
  expect((await replay(xml, 2)).incompleteReason).toBeUndefined();
  expect((await replay(xml, 3)).incompleteReason).toContain('"exitCodes"');
});
