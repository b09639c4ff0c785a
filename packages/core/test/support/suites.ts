// Small projects with tests, for each runner that the tests check knows.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, packageFolder, TestProject, temporaryFolder } from '@sentiness/test-utils';
import { sentiness } from './cli.js';
import { CONFIG } from './projects.js';

export type Runner = 'vitest' | 'jest' | 'mocha' | 'node';

const IN_CHECK = new URL('../../../checks/tests/package.json', import.meta.url).href;

const HEADS = {
  vitest: "import { beforeAll as before, describe, expect, it } from 'vitest';",
  jest: 'const before = beforeAll;',
  mocha: '',
  node: "const { before, describe, it } = require('node:test');",
};

export function packages(...names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, packageFolder(name, IN_CHECK)]));
}

/** Writes files in the module system that a runner takes without a config. */
export function writerFor(runner: Runner) {
  const isEsm = runner === 'vitest';
  const load = (name: string, from: string) =>
    isEsm ? `import ${name} from '${from}';` : `const ${name} = require('${from}');`;
  return {
    source: (value: string) => `${isEsm ? 'export default' : 'module.exports ='} ${value};\n`,
    /** Logs its `title` when it is loaded. The body starts on line 3, and has the module as `subject`. */
    test: (title: string, from: string, body: string) =>
      `${HEADS[runner]} ${load('assert', 'node:assert')} ${load('fs', 'node:fs')} ${load('subject', from)}
fs.appendFileSync(process.env.TEST_LOG, '${title} '); describe('${title}', () => {
${body}
});
`,
  };
}

export const ADDS = "it('adds', () => {\n  assert.strictEqual(subject(1, 2), 3);\n});";

export function suiteProject(runner: Runner, files: Files = {}, checks = {}): TestProject {
  const { source, test } = writerFor(runner);
  const reads = "it('reads', () => assert.ok(fs.readFileSync('rate.txt', 'utf8') === subject));";
  return new TestProject({
    '.gitignore': 'node_modules\ndist\n*.log\n',
    [CONFIG]: { checks: { tests: {}, guard: {}, ...checks } },
    'package.json': manifestFor(runner, runner === 'node' ? 'node --test' : runner),
    'rate.txt': '20',
    'src/sum.js': source('(a, b) => a + b'),
    'src/rate.js': source("'20'"),
    'test/sum.test.js': test('sum', '../src/sum.js', ADDS),
    'test/rate.test.js': test('rate', '../src/rate.js', reads),
    ...files,
  }).install(runner === 'node' ? {} : packages(runner));
}

export function manifestFor(runner: Runner, test: string, scripts = {}): object {
  return { type: runner === 'vitest' ? 'module' : 'commonjs', scripts: { test, ...scripts } };
}

export async function judgeTests(project: TestProject, ...flags: readonly string[]) {
  const log = join(temporaryFolder(), 'log');
  writeFileSync(log, '');
  const args = flags.length > 0 ? flags : ['--diff', '--tier=standard'];
  const result = await sentiness(project, ['check', ...args], { env: { TEST_LOG: log } });
  const { checks, notes } = result.report;
  return {
    exitCode: result.exitCode,
    blamed: result.findings(),
    warned: result.findings('warning'),
    said: checks.flatMap((one) => one.errorMessage ?? one.findings.map(({ message }) => message)),
    notes,
    /** The titles of the test files that were loaded, once for each time. */
    loaded: readFileSync(log, 'utf8').split(' ').filter(Boolean).sort(),
  };
}
