import { pathToFileURL } from 'node:url';
import { packageFolder, TestProject } from '@sentiness/test-utils';

export const installed = (name) => packageFolder(name, import.meta.url);

export const CONFIG = {
  testRunner: 'vitest',
  plugins: [pathToFileURL(`${installed('@stryker-mutator/vitest-runner')}/dist/src/index.js`).href],
  concurrency: 1,
  // A mutant that timed out on a busy machine would count as killed.
  timeoutMS: 150_000,
};

export const ADD = 'export function add(a, b) { return a + b; }\n';
export const DOUBLE = 'export function double(a) { return a * 2; }\n';

export function addTest(assertion) {
  return `import { expect, it } from 'vitest';
import { add } from './math.js';
it('adds', () => expect(add(1, 2)).${assertion});
`;
}

export function shop(files = {}, config = {}, project = new TestProject()) {
  return project
    .write({
      '.gitignore': 'node_modules\n',
      'package.json': { type: 'module' },
      'stryker.config.json': { ...CONFIG, ...config },
      'src/math.js': ADD,
      'src/math.test.js': addTest('toBe(3)'),
      ...files,
    })
    .install({
      vitest: installed('vitest'),
      '@stryker-mutator/core': installed('@stryker-mutator/core'),
    });
}
