// Checkouts in which git's files and the disk's are not the same.
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, TestProject, temporaryFolder } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  adopt,
  biomeConfig,
  biomeProject,
  CONFIG,
  ESLINT,
  NEW_BUG,
  startBranch,
  TYPESCRIPT,
} from '../support/projects.js';

const TSCONFIG = {
  compilerOptions: { strict: true, module: 'preserve', lib: ['es5'], types: [], noEmit: true },
};

/** The exit code, the errors, and then the files that are named as not examined. */
async function judge(project: TestProject, ...flags: string[]) {
  const result = await sentiness(project, ['check', ...flags]);
  const named = result.report.unexamined?.map(({ path, reason }) => `${path} (${reason})`);
  return [result.exitCode, ...result.findings(), ...(named ?? [])];
}

function typedProject(files: Files): TestProject {
  const own = {
    '.gitignore': 'node_modules\n',
    'package.json': {},
    [CONFIG]: { checks: { tsc: {} } },
  };
  return new TestProject({ ...own, ...files }).install(TYPESCRIPT);
}

const linted = (attributes: string) =>
  new TestProject({
    '.gitignore': 'node_modules\n',
    '.gitattributes': attributes,
    'eslint.config.mjs':
      "export default [{ rules: { 'linebreak-style': 2, 'no-debugger': 2 } }];\n",
    [CONFIG]: { checks: { eslint: {} } },
    'a.js': 'debugged;\n',
  })
    .install(ESLINT)
    .commit();

describe('a changed file that no check can be given', () => {
  it('is named in every format', async () => {
    const project = await adopt(biomeProject());
    new TestProject({ 'new.js': NEW_BUG }, project.path('src/kit')).commit();
    project.git('worktree', 'add', '-q', 'side');
    expect(await judge(project, '--diff')).toEqual([0, 'src/kit/new.js (nested-repository)']);
    for (const format of [
      'text',
      'agent',
      'github',
      'gitlab',
      'sarif',
      'junit',
      'markdown',
      'html',
    ]) {
      const { stdout } = await sentiness(project, ['report', `--format=${format}`]);
      expect(stdout, format).toContain('Not examined (in a nested repository): src/kit/new.js');
    }
  });

  it('is named if it is behind a link, unless it is examined where it really is', async () => {
    const outside = new TestProject({ 'old.js': '' });
    const project = biomeProject({ 'lib/own.js': '' }).link('src/lib', '../lib').link('gone', 'x');
    await adopt(project.link('src/outside', outside.root));
    outside.remove('old.js').write({ 'deep/new.js': NEW_BUG });
    symlinkSync('../lib/own.js', project.write({ 'lib/own.js': '\n' }).path('src/alias.js'));
    expect(await judge(project, '--diff')).toEqual([
      0,
      'src/alias.js (link)',
      'src/outside/deep/new.js (link)',
    ]);
  });

  it.runIf(process.platform === 'linux')('is named if its name is not UTF-8', async () => {
    const project = linted('');
    const file = Buffer.from(project.path('caf\xe9.js'), 'latin1');
    const named = [0, 'caf\\xe9.js (name)'];
    writeFileSync(file, NEW_BUG);
    expect(await judge(project, '--diff')).toEqual(named);
    project.git('add', '-A');
    expect(await judge(project, '--staged')).toEqual(named);
    expect(await judge(project.commit(), '--base=HEAD')).toEqual([0]);
    writeFileSync(file, '');
    expect(await judge(project, '--base=HEAD')).toEqual(named);
    expect(await judge(project.remove('.git'))).toEqual(named);
  });

  it("is named if git's private ignore list has it, and judged anew once that lets go", async () => {
    const vcs = { enabled: true, clientKind: 'git', useIgnoreFile: true };
    const project = await adopt(biomeProject({ 'biome.json': biomeConfig('error', { vcs }) }));
    const list = new TestProject({ list: 'new.js\n.idea\n' });
    project.git('config', 'core.excludesFile', list.path('list'));
    project.write({ 'src/new.js': NEW_BUG, '.idea/own.js': '', 'src/tracked.js': NEW_BUG });
    project.commit().write({ '.git/info/exclude': 'tracked.js\n' });
    expect(await judge(project)).toEqual([
      0,
      'src/new.js (private-ignore)',
      'src/tracked.js (private-ignore)',
    ]);
    project.remove('.git/info/exclude').remove('src/new.js');
    expect(await judge(project)).toEqual([1, 'src/tracked.js:2 noDoubleEquals']);
  });

  it('is told to an agent once, and to the person at the stop', async () => {
    const project = (await adopt(biomeProject())).write({ '.git/info/exclude': 'new.js\n' });
    const play = async (event: string) => {
      const input = JSON.stringify({ session_id: 'one', cwd: project.root });
      return (await sentiness(project, ['hook', 'claude-code', event], { input })).stdout;
    };
    await play('start');
    project.write({ 'src/new.js': NEW_BUG });
    expect(await play('post-edit')).toContain('src/new.js');
    expect(await play('post-edit')).toBe('{}\n');
    expect(JSON.parse(await play('stop')).systemMessage).toContain('src/new.js');
  });
});

describe('a sparse checkout', () => {
  const workspace = (scripts: object) =>
    typedProject({
      'package.json': { workspaces: ['packages/*'], scripts },
      'docs/a.md': '',
      ...Object.fromEntries(
        ['one', 'two'].flatMap((name) => [
          [`packages/${name}/package.json`, { name }],
          [`packages/${name}/tsconfig.json`, TSCONFIG],
          [`packages/${name}/index.ts`, 'export const debt: string = 1;\n'],
        ]),
      ),
    });

  it.each([
    '',
    'tsc -p packages/one && tsc -p packages/two',
    'cd packages/two && tsc && cd ../one && tsc',
  ])('judges what it holds, under the script "%s"', async (typecheck) => {
    const project = await adopt(workspace({ typecheck }));
    project.git('sparse-checkout', 'set', 'packages/one');
    project.append('packages/one/index.ts', '// A note.\n').git('add', 'packages/one');
    expect(await judge(project)).toEqual([0]);
    project.append('packages/one/index.ts', 'export const bug: number = "";\n');
    expect(await judge(project, '--staged')).toEqual([0]);
    expect(await judge(project, '--diff')).toEqual([1, 'packages/one/index.ts:3 TS2322']);
    project.git('checkout', '-q', 'HEAD', '--', 'packages/one');
    project.git('sparse-checkout', 'set', 'docs');
    expect(await judge(project, '--staged')).toEqual([0]);
  });

  it('reads a config from outside it, and names what changed there', async () => {
    const checks = 'export default { checks: { biome: {}, guard: {} } };\n';
    const project = await adopt(biomeProject({ 'sentiness.config.js': checks }).remove(CONFIG));
    project.write({ 'far/new.js': NEW_BUG }).git('add', '-A');
    project.git('sparse-checkout', 'set', '--no-cone', '/src', '/*.json', '/.gitignore');
    expect(await judge(project)).toEqual([0, 'far/new.js (sparse-checkout)']);
    const { exitCode, stderr } = await sentiness(project, ['hook', 'git', 'pre-commit']);
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining('far/new.js')]);
    project.git('sparse-checkout', 'set', '--no-cone', '/far', '/.gitignore');
    expect(await judge(project)).toEqual([0, 'far/new.js (sparse-checkout)']);
    project.git('sparse-checkout', 'disable');
    expect(await judge(project)).toEqual([1, 'far/new.js:2 noDoubleEquals']);
  });
});

describe('a submodule', () => {
  const add = (project: TestProject, origin: TestProject, path: string) => {
    const allowed = ['-c', 'protocol.file.allow=always', 'submodule'];
    project.commit().git(...allowed, 'add', origin.root, path);
    project.git(...allowed, 'update', '--init', '--recursive');
    return project.commit();
  };
  const DEBT = 'export const debt: string = 1;\n';
  const BROKEN = [1, 'size.ts:2 TS2322'];

  function withUnits() {
    const inner = new TestProject({ 'unit.ts': `export const unit = 1;\n${DEBT}` }).commit();
    const files = { 'index.ts': "export * from './inner/unit';\n", '.gitignore': 'made.ts\n' };
    const project = typedProject({
      'tsconfig.json': TSCONFIG,
      'size.ts': `import { unit } from './units';\nexport const size: number = unit;\n${DEBT}`,
    });
    add(project, add(new TestProject(files), inner, 'inner'), 'units');
    return startBranch(project).write({ 'units/made.ts': DEBT });
  }

  it('counts an edit at any depth, committed or not, and blames no old debt', async () => {
    const project = withUnits();
    expect(await judge(project.write({ 'note.ts': '' }), '--diff')).toEqual([0]);
    project.remove('note.ts').replace('units/inner/unit.ts', '= 1', "= 'cm'");
    const broken = [...BROKEN, 'units/inner/unit.ts (nested-repository)'];
    expect(await judge(project, '--diff')).toEqual(broken);
    expect(await judge(project, '--staged')).toEqual([0]);
    for (const folder of ['units/inner', 'units'])
      project.git('-C', folder, 'commit', '-qam', 'Move');
    project.git('add', 'units');
    expect(await judge(project, '--staged')).toEqual(broken);
  });

  it("does not keep the base's findings from before it was checked out", async () => {
    const project = withUnits().write({ 'note.ts': '' });
    project.git('submodule', 'deinit', '-f', 'units');
    project.write({ 'units/stray.ts': '' });
    expect(await judge(project, '--diff')).toEqual([0, 'units/stray.ts (nested-repository)']);
    project.remove('units/stray.ts');
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'update', '--init', '--recursive');
    expect(await judge(project, '--diff')).toEqual([0]);
  });

  it('keeps apart what the base found under an earlier config in it', async () => {
    const rules = (level: number) => `export default [{ rules: { 'no-debugger': ${level} } }];\n`;
    const project = linted('').write({
      'eslint.config.mjs': "export { default } from './lint/rules.mjs';\n",
      'a.js': 'debugger;\n',
    });
    add(project, new TestProject({ 'rules.mjs': rules(0) }).commit(), 'lint');
    await judge(project.write({ 'lint/rules.mjs': rules(2) }).append('a.js', '\n'), '--diff');
    project.git('checkout', 'a.js');
    expect(await judge(project)).toEqual([
      1,
      'a.js:1 no-debugger',
      'lint/rules.mjs (nested-repository)',
    ]);
  });

  it('blames its removal, also where its history is gone', async () => {
    const project = withUnits();
    project.git('rm', '-qf', 'units');
    expect(await judge(project, '--diff')).toEqual([1, 'size.ts:1 TS2307']);
    const { exitCode, report } = await sentiness(project.remove('.git/modules'), [
      'check',
      '--diff',
      '--no-cache',
    ]);
    expect([exitCode, ...report.notes]).toEqual([1, expect.stringContaining('submodule units')]);
  });

  it("refuses if it lacks the base's commit", async () => {
    const project = withUnits();
    project.git('update-index', '--cacheinfo', `160000,${'a'.repeat(40)},units`);
    project.git('commit', '-qm', 'Elsewhere');
    const { json } = await sentiness(project, ['check', '--diff', '--base=HEAD']);
    expect(json.error).toMatchObject({
      code: 'BASE_NOT_FOUND',
      message: expect.stringContaining('git -C units fetch'),
    });
  });
});

describe('a file that git converts', () => {
  it.each([
    ['* text=auto', 'debugged;\r\n', 'linebreak-style'],
    ['a.js filter=tidy', 'debugger;\n', 'no-debugger'],
  ])('shares no result with another of its id, under %s', async (attributes, text, rule) => {
    const project = linted(attributes);
    project.git('config', 'filter.tidy.clean', 'sed s/debugger/debugged/');
    expect(await judge(project)).toEqual([0]);
    project.write({ 'a.js': text }).git('add', 'a.js');
    expect(project.git('status', '--porcelain')).toBe('');
    expect(await judge(project)).toEqual([1, `a.js:1 ${rule}`]);
  });

  it('is on the base as a checkout would write it', async () => {
    const project = linted('');
    expect(await judge(project)).toEqual([0]);
    project.git('config', 'core.autocrlf', 'true');
    project.write({ 'a.js': 'debugged;\r\ndebugger;' });
    expect(await judge(project, '--diff')).toEqual([1, 'a.js:2 no-debugger']);
  });
});

it("judges the hook's own index, also by a path through a link, but not another repository's", async () => {
  const project = (await adopt(biomeProject())).write({ 'src/new.js': NEW_BUG });
  const link = join(temporaryFolder(), 'link');
  symlinkSync(project.root, link, 'junction');
  project.git('add', '-A');
  const other = new TestProject({ '.git/HEAD': '', '.git/index': '' });
  project.move('.git/index', '.git/next-index').git('read-tree', 'HEAD');
  const commitWith = async (GIT_INDEX_FILE: string) =>
    (await sentiness(project, ['hook', 'git', 'pre-commit'], { env: { GIT_INDEX_FILE } })).exitCode;
  expect(await commitWith(join(link, '.git/next-index'))).toBe(1);
  expect(await commitWith(other.path('.git/index'))).toBe(0);
});
