import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import {
  callOf,
  cleanEnv,
  IS_CI,
  makeContext,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { installBesideTypeScript7 } from '../test/install.js';
import check from './index.js';

const TOOL = packageFolder('dependency-cruiser-18', import.meta.url);
const CYCLE = {
  'src/a.ts': "import { b } from '@/b';\nexport const a = (): unknown => b;\n",
  'src/b.ts': "import { a } from './a.js';\nexport const b = a;\n",
  'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./src/*'] } } },
};

const majorOf = (node) =>
  Number.parseInt(spawnSync(node, ['-p', 'process.versions.node']).stdout?.toString() ?? '', 10);
const node24 = (cleanEnv().PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'node'))
  .find((node) => majorOf(node) >= 24);

const projectWith = (files) => new TestProject(files).install({ 'dependency-cruiser': TOOL });

function runOnNode24(project, calls = []) {
  const real = makeContext(check, project).process;
  const execFile = (_node, ...rest) => real.execFile(node24, ...rest);
  return runCalls(check, project, calls, { process: { execFile } });
}

it.runIf(IS_CI)('has Node 24 or later on the PATH in CI', () => {
  expect(node24).toBeDefined();
});

it.runIf(majorOf(process.execPath) < 22)('says that it refuses this Node', async () => {
  expect((await runCheck(check, projectWith(CYCLE))).errorMessage).toBe(
    `This version of dependency-cruiser refuses Node ${process.versions.node}. Run Sentiness with Node ^22||^24||>=26.`,
  );
});

describe.skipIf(node24 === undefined)('on Node 24', () => {
  it.each(['ts', 'mts'])('obeys a config in a .%s file', async (extension) => {
    const rule = "{ name: 'no-b', severity: 'error', from: {}, to: { path: 'b.ts' } }";
    const project = projectWith({
      ...CYCLE,
      [`.dependency-cruiser.${extension}`]: `const forbidden: object[] = [${rule}];\nexport default { forbidden };\n`,
    });
    const result = await runOnNode24(project, [callOf('depcruise src --ts-config')]);
    expect(summarize(result)).toEqual(['src/a.ts:1 error no-b']);
  });

  it('reads TypeScript with version 7 of the compiler', async () => {
    const project = installBesideTypeScript7(new TestProject(CYCLE), TOOL);
    expect(summarize(await runOnNode24(project))).toEqual(['src/b.ts:1 error no-circular']);
  });

  it('reports a known violation that is gone, if the config makes that an error', async () => {
    const gone = {
      type: 'module',
      from: 'x.js',
      to: 'x.js',
      rule: { name: 'x', severity: 'error' },
    };
    const project = projectWith({
      'a.js': 'export {};\n',
      'known.json': [gone],
      '.dependency-cruiser.json': { options: { baseline: { staleEntriesSeverity: 'error' } } },
    });
    const result = await runOnNode24(project, [callOf('depcruise . --ignore-known known.json')]);
    expect(summarize(result)).toEqual(['known.json error stale-known-violation']);
  });
});
