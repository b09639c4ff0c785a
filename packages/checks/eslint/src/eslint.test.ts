import { describeContract, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe } from 'vitest';
import { eslintCheck } from './eslint.js';

const CONFIG = "export default [{ rules: { eqeqeq: 'error', 'no-debugger': 'warn' } }];\n";

describe.each(Object.entries({ 9: 'eslint-9', 10: 'eslint' }))('ESLint %s', (_, alias) => {
  const projectWith = (files) =>
    new TestProject({ 'eslint.config.mjs': CONFIG, ...files }).install({
      eslint: packageFolder(alias, import.meta.url),
    });

  describeContract('eslint', eslintCheck, {
    clean: () => ({ project: projectWith({ 'a.js': 'export const a = 1;\n', 'b.txt': '' }) }),
    dirty: () => ({ project: projectWith({ 'src/a.js': 'debugger;\nif (a == b) c();\n' }) }),
    expected: ['src/a.js:1 warning no-debugger', 'src/a.js:2 error eqeqeq'],
    broken: () => ({ project: projectWith({ 'a.js': '', 'eslint.config.mjs': '}{' }) }),
  });
});
