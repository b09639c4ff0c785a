// The base's copy takes today's packages and git-ignored files.
import { type Files, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { adopt, CONFIG, startBranch, TYPESCRIPT } from '../support/projects.js';

const COMPILER = { strict: true, module: 'preserve', lib: ['es5'], types: [] };

const fees = (version: string, parameters: string): Files => ({
  'package.json': { dependencies: { fees: version } },
  'node_modules/fees/package.json': { version },
  'node_modules/fees/index.d.ts': `export function fee(${parameters}): number;\n`,
});
const client = (type: string): Files => ({
  'gen/client.ts': `export declare const id: ${type};\n`,
});

function typedProject(files: Files = {}): TestProject {
  return new TestProject({
    '.gitignore': 'node_modules\ngen\n',
    [CONFIG]: { checks: { tsc: {} } },
    'tsconfig.json': { compilerOptions: COMPILER, include: ['src', 'gen'] },
    'src/fee.ts': "import { fee } from 'fees';\n\n\nexport const late = fee(3);\n",
    'src/id.ts': "import { id } from '../gen/client';\nexport const next: number = id;\n",
    ...fees('1.0.0', 'days: number'),
    ...client('number'),
    ...files,
  }).install(TYPESCRIPT);
}

async function diff(project: TestProject) {
  const result = await sentiness(project, ['check', '--diff']);
  const { notes, checks } = result.report;
  const messages = checks.flatMap(({ findings }) => findings.map(({ message }) => message));
  return {
    blamed: result.findings(),
    warned: result.findings('warning'),
    said: [...notes, ...messages].join('\n'),
  };
}

describe('an upgrade that breaks a call', () => {
  const upgrade = fees('2.0.0', 'days: number, rate: number');
  const debt = { 'src/old.ts': 'export const old: string = 1;\n' };

  it('blocks, while the debt in the baseline stays old', async () => {
    const project = (await adopt(typedProject(debt))).write(upgrade);
    expect(await diff(project)).toMatchObject({ blamed: ['src/fee.ts:4 TS2554'], warned: [] });
  });

  it('is not excused by recording it', async () => {
    const checks = { [CONFIG]: { checks: { tsc: {}, guard: {} } } };
    const project = (await adopt(typedProject(checks))).write(upgrade);
    await sentiness(project, ['baseline', 'init']);
    expect((await diff(project)).blamed).toEqual(['src/fee.ts:4 TS2554']);
  });

  it('blocks at an import without a baseline, unless another version is installed', async () => {
    const project = startBranch(typedProject()).write({
      ...upgrade,
      'node_modules/fees/index.d.ts': 'export {};\n',
    });
    expect((await diff(project)).blamed).toEqual(['src/fee.ts:1 TS2305']);
    project.write({ 'node_modules/fees/package.json': { version: '3.0.0' } });
    expect(await diff(project)).toMatchObject({ blamed: [], warned: ['src/fee.ts:1 TS2305'] });
  });

  it('gets one warning without a baseline', async () => {
    expect(await diff(startBranch(typedProject(debt)).write(upgrade))).toEqual({
      blamed: [],
      warned: ['src/fee.ts:4 TS2554'],
      said: expect.stringMatching(/The comparison is weak.* 2 findings may be new/),
    });
  });
});

describe('a generated file', () => {
  const edit = { 'src/more.ts': 'export {};\n' };

  it('that breaks its caller is named', async () => {
    const project = (await adopt(typedProject())).write(client('string'));
    const named = { blamed: [], said: expect.stringContaining('such as gen/client.ts') };
    expect(await diff(project)).toEqual({ ...named, warned: ['src/id.ts:2 TS2322'] });
    project.remove('.sentiness/baseline.json');
    expect(await diff(project)).toMatchObject({ ...named, warned: [] });
  });

  it("does not leave the base's old result behind", async () => {
    const project = startBranch(typedProject(client('string'))).write(edit);
    expect((await diff(project)).blamed).toEqual([]);
    project.write(client('number')).replace('src/id.ts', '= id', '= String(id)');
    expect((await diff(project)).blamed).toEqual(['src/id.ts:2 TS2322']);
  });

  it("has no findings that are the change's", async () => {
    const stale = { 'gen/routes.ts': "import { late } from '../src/fee';\nlate;\n" };
    const project = startBranch(typedProject(stale)).move('src/fee.ts', 'src/cost.ts');
    expect(await diff(project)).toMatchObject({
      blamed: [],
      said: expect.stringContaining('1 finding in git-ignored files, such as gen/routes.ts'),
    });
  });
});

describe("a command in the base's copy", () => {
  function commandProject(script: string, files: Files = {}): TestProject {
    const site = { use: 'command', run: [process.execPath, 'site.cjs'], format: 'lines' };
    return new TestProject({
      '.gitignore': 'node_modules\nout\n',
      [CONFIG]: { checks: { site } },
      'site.cjs': `const fs = require('node:fs');\n${script}`,
      'title.txt': 'Old',
      ...files,
    });
  }

  it("writes nothing in the user's tree", async () => {
    const outputs = ['out/title.txt', 'node_modules/site/title.txt'];
    const script = `for (const file of ${JSON.stringify(outputs)}) fs.copyFileSync('title.txt', file);
console.log('site.cjs:1: It is slow.');`;
    const pages = Array.from({ length: 5001 }, (_, n) => [`out/${n}.html`, '']);
    const files = { ...Object.fromEntries(pages), 'node_modules/site/package.json': {} };
    const project = startBranch(commandProject(script, files)).write({ 'title.txt': 'New' });
    expect((await diff(project)).blamed).toEqual([]);
    expect(outputs.map((file) => project.read(file))).toEqual(['New', 'New']);
  });

  it("can ask git for the base's files and for the hooks", async () => {
    const script = `const git = (words) => require('node:child_process').execSync('git ' + words).toString().trim();
if (fs.existsSync(git('rev-parse --git-path hooks/pre-merge-commit')))
  for (const file of git('ls-files "*.txt"').split('\\n')) console.log(file + ':1: It is text.');`;
    const project = startBranch(commandProject(script));
    project.write({ '.git/hooks/pre-merge-commit': '', 'notes.txt': 'Other words' }).commit();
    expect((await diff(project)).blamed).toEqual([expect.stringMatching(/^notes\.txt:1/)]);
  });
});
