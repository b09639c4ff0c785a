import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, TestProject, temporaryFolder } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { BUILT_CLI, sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';
import { contentsOf } from '../support/unadopted.js';

const BUILD = `const fs = require('node:fs');
const name = require('node:path').basename(process.cwd());
fs.appendFileSync(process.env.BUILD_LOG, name + ' ');
require(process.cwd() + '/index.js');
fs.mkdirSync('dist', { recursive: true });
fs.writeFileSync('dist/index.js', '');
`;
const BROKEN = "throw new Error('no price');\n";

function single(build: string, files: Files = {}, more = {}) {
  return new TestProject({
    '.gitignore': 'node_modules\ndist\ngenerated\n',
    [CONFIG]: { checks: { build: {}, guard: {} } },
    'package.json': { ...more, scripts: { build, ...more.scripts } },
    ...files,
  });
}

/** `app` imports the output of `lib`, and `site` stands alone. */
function workspace(build = 'turbo run build', files: Files = {}) {
  const scripts = { build: 'node ../../build.js' };
  const packages = {
    'build.js': BUILD,
    'p/app/package.json': { name: 'app', scripts, dependencies: { lib: '*' } },
    'p/app/index.js': "require('lib');\n",
    'p/lib/package.json': { name: 'lib', exports: './dist/index.js', scripts },
    'p/lib/index.js': '',
    'p/site/package.json': { name: 'site', scripts },
    'p/site/index.js': '',
  };
  const project = single(build, { ...packages, ...files }, { workspaces: ['p/*'] });
  return startBranch(project.link('node_modules/lib', project.path('p/lib')));
}

async function judge(project: TestProject) {
  const log = join(temporaryFolder(), 'log');
  writeFileSync(log, '');
  const args = ['check', '--diff', '--tier=slow'];
  const result = await sentiness(project, args, { env: { BUILD_LOG: log } });
  const { checks, notes } = result.report;
  const { findings, errorMessage } = checks.find(({ id }) => id === 'build');
  return {
    exitCode: result.exitCode,
    blamed: result.findings(),
    warned: result.findings('warning'),
    said: errorMessage ?? findings[0]?.message,
    notes,
    built: readFileSync(log, 'utf8').trim(),
  };
}

describe('a workspace', () => {
  it('is built once, dependencies first, without the runner that its root starts', async () => {
    const project = workspace();
    const before = contentsOf(project);
    expect(await judge(project)).toMatchObject({ exitCode: 0, built: 'lib app site' });
    expect(contentsOf(project)).toEqual(before);
  });

  it('leaves a website that is not installed alone, until a change touches it', async () => {
    const site = { scripts: { build: 'node ../build.js' }, dependencies: { absent: '1' } };
    const project = workspace(undefined, { 'docs/package.json': site, 'docs/index.js': '' });
    expect(await judge(project)).toMatchObject({ exitCode: 0, built: 'lib app site' });
    expect(await judge(project.write({ 'docs/index.js': BROKEN }))).toMatchObject({
      exitCode: 1,
      blamed: ['docs/package.json:3 build-failed'],
    });
  });

  it('blames a second failure beside an old one, and no dependent', async () => {
    const project = workspace(undefined, { 'p/lib/index.js': BROKEN });
    project.write({ 'p/site/index.js': BROKEN, 'p/lib/index.js': "throw new Error('other');" });
    expect(await judge(project)).toMatchObject({
      exitCode: 1,
      blamed: ['p/site/package.json:4 build-failed'],
      warned: ['p/lib/package.json:5 build-failed'],
      notes: [expect.stringContaining('as "build" in p/lib failed: "build" in p/app.')],
      built: 'lib site lib site',
    });
  });

  it("lets no earlier output stand in for today's", async () => {
    const project = workspace().write({ 'p/lib/dist/index.js': '' });
    project.write({ 'p/lib/index.js': 'process.exit(0);' });
    expect(await judge(project)).toMatchObject({
      blamed: ['p/app/package.json:4 build-failed'],
      said: expect.stringMatching(/^"build" failed: Error: Cannot find module '(node_modules|p)/),
      built: 'lib app site lib app',
    });
  });

  it('builds a package that another imports and does not declare, on the base too', async () => {
    const manifest = { name: 'app', scripts: { build: 'node ../../build.js' } };
    const project = workspace(undefined, { 'p/app/package.json': manifest });
    expect(await judge(project.append('p/app/index.js', BROKEN))).toMatchObject({
      blamed: ['p/app/package.json:4 build-failed'],
      said: expect.stringContaining('no price'),
    });
  });

  it('runs a root that has steps of its own, and finds whose fault a failure is', async () => {
    const project = workspace('node gen.js && npm run build -w lib', {
      'gen.js': "require('node:fs').writeFileSync('made.js', '');\n",
      'p/lib/index.js': "require('../../made.js');\n",
      'p/app/package.json': { name: 'app' },
      'p/site/package.json': {},
    });
    expect(await judge(project)).toMatchObject({ exitCode: 0, built: 'lib' });
    project.append('p/lib/index.js', BROKEN);
    expect((await judge(project)).blamed).toEqual(['p/lib/package.json:5 build-failed']);
    project.write({ 'gen.js': "throw new Error('no schema');" });
    expect((await judge(project)).blamed).toEqual(['package.json:6 build-failed']);
  });
});

describe('a script', () => {
  it.each([
    ['cannot be followed', 'if true; then node a.js; fi'],
    ['only copies', 'cp a.js b.js'],
  ])('is run though it %s', async (_, line) => {
    const project = startBranch(single(line, { 'a.js': '' })).remove('a.js');
    expect((await judge(project)).blamed).toEqual(['package.json:3 build-failed']);
  });

  it.each([
    ['starts Sentiness', single.bind(null, 'node a.js && sentiness check')],
    ['ends in Sentiness', () => single('node a.js', {}, { scripts: { postbuild: 'sentiness' } })],
    ['calls itself', single.bind(null, 'node a.js && npm run build')],
    [
      'leads only to an Nx target',
      () =>
        single('nx run-many -t build', {
          'nx.json': {},
          'a/project.json': { targets: { build: { command: 'node a.js' } } },
        }),
    ],
  ])('is not claimed if it %s', async (_, make) => {
    const project = startBranch(make());
    expect(await judge(project)).toMatchObject({ exitCode: 0, blamed: [], warned: [] });
    const { stdout } = await sentiness(project, ['plan', '--format=text']);
    expect(stdout).toContain('Not covered: the script "build"');
  });

  it('covers the scripts that it runs, and no others', async () => {
    const scripts = { 'build:cjs': 'node a.js', 'build:docs': 'node b.js' };
    const project = startBranch(single('npm run build:cjs', {}, { scripts }));
    const { stdout } = await sentiness(project, ['plan', '--format=text']);
    expect(stdout.match(/Not covered: the script "[^"]+"/g)).toEqual([
      'Not covered: the script "build:docs"',
    ]);
  });

  it.each([
    ['is killed', 'node -e "process.kill(process.pid, 9)"', {}, 'was killed'],
    ['is not installed', 'packer', { devDependencies: { packer: '1' } }, 'packer is missing'],
  ])('gives no verdict if it %s', async (_, line, more, reason) => {
    expect(await judge(startBranch(single(line, {}, more)))).toMatchObject({
      exitCode: 3,
      said: expect.stringContaining(reason),
    });
  });

  it('ends, though a program that it runs starts Sentiness', async () => {
    const nested = `require('node:fs').appendFileSync(process.env.BUILD_LOG, 'once ');
if (process.env.IS_NESTED) process.exit(0);
const args = [${JSON.stringify(BUILT_CLI)}, 'check', '--tier=slow'];
require('node:child_process').spawnSync('node', args, { env: { ...process.env, IS_NESTED: '1' } });`;
    expect((await judge(startBranch(single('node a.js', { 'a.js': nested })))).built).toBe('once');
  });

  it('may be replaced, but not silenced', async () => {
    const project = startBranch(single('node a.js', { 'a.js': '' }));
    project.move('a.js', 'b.js').replace('package.json', 'a.js', 'b.js');
    expect(await judge(project)).toMatchObject({ exitCode: 0 });
    project.write({ 'a.js': BROKEN }).replace('package.json', 'b.js', 'a.js || true');
    expect(await judge(project)).toMatchObject({ exitCode: 1 });
  });

  it('of another name is run only if the entry names it', async () => {
    const project = single('node -e 0', {}, { scripts: { 'build:docs': 'node docs.js' } });
    project.write({ [CONFIG]: { checks: { build: { scripts: ['build:docs'] } } } });
    expect((await judge(startBranch(project))).warned).toEqual(['package.json:4 build-failed']);
  });
});

it('is enabled by init, which warns of a build that fails already and offers a second one', async () => {
  const more = { scripts: { 'build:docs': 'node docs.js', 'lint:css': 'stylelint' } };
  const project = single('node a.js', { 'a.js': BROKEN }, more).remove(CONFIG).commit();
  const { stdout } = await sentiness(project, ['init', '--yes', '--format=text']);
  expect(stdout).toMatch(/build fails already in package.json.*no price/);
  expect(stdout).toContain('Covered by build: the script "build".');
  expect(stdout).toContain('{"use":"build","tier":"slow","scripts":["build:docs"]}');
  expect(stdout).toContain('"script-lint-css": {"use":"command"');
  const result = await sentiness(project.commit(), ['check', '--tier=slow']);
  expect(result.exitCode).toBe(0);
  expect(result.findings('warning')).toEqual(['package.json:3 build-failed']);
});

it("knows the commit, and writes through to none of the user's files", async () => {
  const outside = new TestProject({ 'page.html': 'live' });
  const vendor = new TestProject({ 'a.js': 'kept' }).commit();
  const written = [
    ...['node_modules/.prisma/client.js', 'node_modules/dep/index.js', 'node_modules/.bin/tool'],
    ...['generated/0.js', 'vendor/a.js', 'alias/a.js', 'public/page.html'],
  ];
  const generated = Array.from({ length: 5001 }, (_, index) => [`generated/${index}.js`, 'kept']);
  const project = single('git describe --tags && git tag built && node build.js', {
    ...Object.fromEntries(generated),
    '.gitignore': 'node_modules\ngenerated\npublic\n',
    'build.js': `for (const file of ${JSON.stringify(written)}) require('node:fs').truncateSync(file);`,
    'node_modules/.prisma/client.js': 'kept',
    'node_modules/.store/dep/index.js': 'kept',
    'tool/a.js': 'kept',
  });
  project.link('node_modules/dep', project.path('node_modules/.store/dep'));
  project.link('node_modules/tool', project.path('tool')).link('alias', project.path('tool'));
  project.link('node_modules/.bin/tool', '../tool/a.js').link('public', outside.root).commit();
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', vendor.root, 'vendor');
  startBranch(project).git('tag', 'v1');

  expect(await judge(project)).toMatchObject({ exitCode: 0, blamed: [], warned: [] });
  expect(written.filter((file) => project.read(file) === '')).toEqual([]);
  expect(project.git('tag')).toBe('v1');
});

it("runs the base's own version of a workspace's command", async () => {
  const tool = { use: 'command', run: ['node', 'node_modules/.bin/tool'], format: 'lines' };
  const project = new TestProject({
    '.gitignore': 'node_modules\n',
    [CONFIG]: { checks: { tool } },
    'package.json': { workspaces: ['tool'] },
    'tool/package.json': { name: 'tool', bin: 'a.js' },
    'tool/a.js': '',
    'b.js': 'b\n',
  });
  project.link('node_modules/tool', '../tool').link('node_modules/.bin/tool', '../tool/a.js');
  startBranch(project).write({ 'tool/a.js': "console.log('b.js:1:1: wrong');" });
  expect((await sentiness(project, ['check', '--diff'])).findings()).toHaveLength(1);
});
