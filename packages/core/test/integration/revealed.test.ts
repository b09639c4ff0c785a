import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  adopt,
  BASELINE,
  biomeProject,
  CONFIG,
  ESLINT,
  LIBRARY,
  NEW_BUG,
  startBranch,
  TYPESCRIPT,
} from '../support/projects.js';

const MODES = [['check'], ['check', '--diff']];

describe('fixing an old syntax error', () => {
  const linted = () =>
    adopt(
      biomeProject({
        [CONFIG]: { checks: { eslint: {}, guard: {} } },
        'eslint.config.js': "export default [{ rules: { eqeqeq: 'error' } }];\n",
        'src/loans.js': LIBRARY.replace('== today;', '== today);'),
      }).install(ESLINT),
    );

  it('warns of what it hid, and blocks what the change wrote or copied', async () => {
    const project = await linted();
    const copy = 'export function isLate(fee, loan, today) {\n  return loan.dueDate == today;\n}\n';
    project.remove('src/loans.js').write({ 'lib/books.js': LIBRARY + NEW_BUG + copy });
    for (const args of MODES) {
      const result = await sentiness(project, args);
      expect(result.findings()).toEqual(['lib/books.js:13 eqeqeq', 'lib/books.js:16 eqeqeq']);
      expect(result.findings('warning')).toEqual([
        'lib/books.js:2 eqeqeq',
        'lib/books.js:10 eqeqeq',
      ]);
    }
  });

  it('keeps its entry until what it hid is recorded, also after the merge', async () => {
    const project = (await linted()).write({ 'src/loans.js': LIBRARY }).commit();
    project.git('checkout', '-qB', 'main');
    expect((await sentiness(project, ['baseline', 'prune'])).json.removed).toBe(0);
    expect((await sentiness(project, ['check'])).exitCode).toBe(0);
    await sentiness(project, ['baseline', 'init']);
    await sentiness(project, ['baseline', 'prune']);
    expect(project.read(BASELINE).match(/parse|eqeqeq/g)).toEqual(['eqeqeq', 'eqeqeq']);
    expect((await sentiness(project, ['check'])).report.summary.totals).toEqual({
      error: 0,
      warning: 0,
      info: 0,
    });
  });

  it('tells the type errors that it hid in other files from those that the change caused', async () => {
    const project = biomeProject({
      [CONFIG]: { checks: { tsc: {}, guard: {} } },
      'tsconfig.json': { compilerOptions: { types: [], lib: ['es5'] }, include: ['src'] },
      'src/broken.ts': 'export const days = (1 + 2;\n',
      'src/rate.ts': 'export const rate = 25;\n',
      'src/fees.ts':
        "import { rate } from './rate';\nexport const old: string = 1;\nexport const fee: number = rate;\n",
    }).install(TYPESCRIPT);
    expect((await sentiness(project.commit(), ['baseline', 'init'])).exitCode).toBe(3);
    startBranch(project).replace('src/broken.ts', '2;', '2);').replace('src/rate.ts', '25', "'25'");
    for (const args of MODES) {
      const result = await sentiness(project, args);
      expect([result.findings(), result.findings('warning')]).toEqual([
        ['src/fees.ts:3 TS2322'],
        ['src/fees.ts:2 TS2322'],
      ]);
    }
  });
});

it('takes each of several merge bases for old, but not a branch that is merged into the base', async () => {
  const project = biomeProject().commit();
  for (const [branch, text] of [
    ['one', NEW_BUG],
    ['two', 'debugger;\n'],
  ]) {
    project.git('checkout', '-qb', branch, 'main');
    project.write({ [`src/${branch}.js`]: text }).commit();
  }
  project.git('checkout', '-qb', 'work', 'one');
  project.git('merge', '-q', 'two');
  project.git('branch', '-f', 'main', 'one');
  expect((await sentiness(project, ['check', '--diff'])).findings()).toEqual([
    'src/two.js:1 noDebugger',
  ]);
  project.git('checkout', '-qB', 'main', 'two');
  project.git('merge', '-q', 'one');
  project.git('checkout', '-q', 'work');
  expect((await sentiness(project, ['check', '--diff'])).findings()).toEqual([]);
});
