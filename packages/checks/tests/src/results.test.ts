import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { resultsOf, withRetry } from './results.js';

const event = (type: string, name = 'a') => ({
  type,
  file: '/a.test.js',
  names: [name],
  ...(type !== 'passed' && { fault: { message: 'no' } }),
});

describe('two tries', () => {
  it.each([
    ['fail twice', [event('test-failed')], [event('test-failed')], ['test-failed']],
    ['fail, then pass', [event('test-failed')], [event('passed')], ['test-flaky']],
    ['fail, then not run', [event('test-failed')], [], ['test-failed']],
    ['cannot load, then load', [event('load-failed')], [event('passed')], ['test-flaky']],
    [
      'fail in turns',
      [event('test-failed')],
      [event('passed'), event('test-failed', 'b')],
      ['test-flaky', 'test-flaky'],
    ],
    [
      'cannot load, then fail',
      [event('load-failed')],
      [event('test-failed')],
      ['test-flaky', 'test-failed'],
    ],
  ])('%s', (_, first, second, types) => {
    const failing = (events) => ({ failures: events.filter(({ fault }) => fault) });
    const { failures } = withRetry(failing(first), failing(second), second);
    expect(failures.map(({ type }) => type)).toEqual(types);
  });
});

describe('a runner that fails', () => {
  function judge(events: object[], stderr = '') {
    const { root } = new TestProject({ 'src/a.js': '' });
    const suite = { root, task: { folder: '.', program: 'jest' }, ctx: { projectFiles: [] } };
    const output = { exitCode: 1, stdout: '', stderr: stderr.replace('ROOT', root) };
    return resultsOf(suite, { events, output });
  }

  it.each([
    [[event('passed'), { type: 'end' }], 'exited with code 1, though no test failed'],
    [[event('test-failed')], 'stopped before its tests had run'],
    [[{ type: 'crash', message: 'A worker died.' }, { type: 'end' }], 'crashed (A worker died.)'],
  ])('with %j is no verdict', (events, cause) => {
    expect(() => judge(events)).toThrow(cause);
  });

  it("of the project's own error has that as a finding, and is still incomplete", () => {
    const stderr = 'Error: late\n    at tick (ROOT/src/a.js:1:1)\n\nNode.js v20.19.0\n';
    expect(judge([{ type: 'start', file: '/a.test.js' }], stderr)).toMatchObject({
      failures: [{ type: 'unhandled-error', file: '/a.test.js' }],
      incompleteReason: expect.stringContaining('before all tests had run'),
    });
  });
});
