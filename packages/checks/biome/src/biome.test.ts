import { describeContract, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe } from 'vitest';
import { biomeCheck } from './biome.js';

const VERSIONS = { '1.9': 'biome-1', '2.0': 'biome-2.0', '2.6': '@biomejs/biome' };
const RULES = {
  suspicious: { noDoubleEquals: 'error', noDebugger: 'warn' },
  style: { useConst: 'error' },
};

describe.each(Object.entries(VERSIONS))('Biome %s', (_, alias) => {
  const projectWith = (files) =>
    new TestProject({ 'biome.json': { linter: { rules: RULES } }, ...files }).install({
      '@biomejs/biome': packageFolder(alias, import.meta.url),
    });

  describeContract('biome', biomeCheck, {
    clean: () => ({ project: projectWith({ 'a.js': 'export const a = 1;\n' }) }),
    dirty: () => ({ project: projectWith({ 'src/a.js': 'debugger;\nif (a == b) c();\n' }) }),
    expected: [
      'src/a.js:1 warning lint/suspicious/noDebugger',
      'src/a.js:2 error lint/suspicious/noDoubleEquals',
    ],
    broken: () => ({ project: projectWith({ 'a.js': '', 'biome.json': '{' }) }),
  });
});
