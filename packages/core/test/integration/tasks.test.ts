import { TestProject } from '@sentiness/test-utils';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG, startBranch, TYPESCRIPT } from '../support/projects.js';

const GOOD = 'export const count: number = 1;\n';
const WORDS = "export const count: string = 'one';\n";
const BAD = "export const total: number = 'one';\n";
const using = (path) => `import { count } from '${path}';\nexport const twice: number = count;\n`;
const tsconfig = (options = {}) => ({
  compilerOptions: {
    strict: true,
    module: 'nodenext',
    lib: ['es5'],
    types: [],
    skipLibCheck: true,
    ...options,
  },
  include: ['src'],
});

const packageAt = (name) => ({
  [`packages/${name}/package.json`]: { name },
  [`packages/${name}/tsconfig.json`]: tsconfig(),
  [`packages/${name}/src/index.ts`]: GOOD,
});

function monorepo(names, files = {}) {
  const project = new TestProject({
    '.gitignore': 'node_modules\ngenerated\n',
    'package.json': { workspaces: ['packages/*'] },
    [CONFIG]: { checks: { tsc: {}, guard: {} } },
  });
  for (const name of names) project.write(packageAt(name));
  return startBranch(project.write(files).install(TYPESCRIPT));
}

/** The new errors, and the folders in which the first check ran a tool: the base's too. */
async function judged(project, ...flags) {
  const result = await sentiness(project, ['check', '--timing', ...flags]);
  const { id } = result.report.checks[0];
  const runs = result.stderr.matchAll(
    new RegExp(`${id}: examine \\d+ files? in packages/(.*)`, 'g'),
  );
  return { errors: result.findings(), ran: Array.from(runs, ([, name]) => name).sort() };
}

describe('tsc in a workspace', () => {
  it('has a task for each package, and after an edit in one examines that one', async () => {
    const project = monorepo('abcd');
    const plan = await sentiness(project, ['plan']);
    expect(plan.json.checks.map(({ tasks }) => tasks)).toEqual([
      [...'abcd'].map((name) => ({ folder: `packages/${name}`, args: ['-p', 'tsconfig.json'] })),
      [{ folder: '.' }],
    ]);
    expect((await sentiness(project, ['plan', '--format=text'])).stdout).toMatch(
      /· packages\/d {2}-p tsconfig.json\n/,
    );
    await sentiness(project, ['baseline', 'init']);

    project.append('packages/b/src/index.ts', BAD);
    const errors = ['packages/b/src/index.ts:2 TS2322'];
    // The base's code was examined for the baseline.
    expect(await judged(project, '--diff', '--tier=fast')).toEqual({ errors, ran: ['b'] });
    expect(await judged(project)).toEqual({ errors, ran: [] });

    project.write({ 'packages/c/src/index.ts': WORDS });
    const { report } = await sentiness(project, ['check']);
    expect(report.checks[0].tasks.map(({ status }) => status)).toEqual([
      'cached',
      'cached',
      'examined',
      'cached',
    ]);
    expect((await sentiness(project, ['report', '--format=text'])).stdout).toContain(
      '4 tasks (3 cached)',
    );
    expect(await judged(project, '--no-cache')).toEqual({ errors, ran: [...'abcd'] });
  });

  it.each([
    [
      'a relative import',
      { 'packages/b/src/use.ts': using('../../a/src/index.js') },
      'packages/a/src/index.ts',
    ],
    [
      'an alias',
      {
        'packages/b/tsconfig.json': tsconfig({ paths: { '@a': ['../a/src/index.ts'] } }),
        'packages/b/src/use.ts': using('@a'),
      },
      'packages/a/src/index.ts',
    ],
    [
      'an ignored file',
      {
        'packages/b/src/use.ts': using('../generated/client.js'),
        'packages/b/generated/client.ts': GOOD,
      },
      'packages/b/generated/client.ts',
    ],
    [
      'an installed file',
      { 'packages/b/src/use.ts': using('client'), 'node_modules/client/index.ts': GOOD },
      'node_modules/client/index.ts',
    ],
    [
      'a new file that shadows another',
      { 'packages/b/src/use.ts': using('../../a/lib'), 'packages/a/lib/index.ts': GOOD },
      'packages/a/lib.ts',
    ],
    [
      'a new ignored file that shadows another',
      {
        'packages/b/src/use.ts': using('../generated/client'),
        'packages/b/generated/client/index.ts': GOOD,
      },
      'packages/b/generated/client.ts',
    ],
  ])('examines a package again when it is broken through %s', async (_, files, edited) => {
    const project = monorepo('ab', files);
    expect(await judged(project)).toEqual({ errors: [], ran: ['a', 'b'] });
    expect(await judged(project)).toEqual({ errors: [], ran: [] });
    expect((await judged(project.write({ [edited]: WORDS }))).errors).toEqual([
      'packages/b/src/use.ts:2 TS2322',
    ]);
  });

  it.each([
    ['wildcard exports', '@my/config/base', { exports: { './*': './configs/*.json' } }],
    ['a tsconfig field', '@my/config', { tsconfig: 'configs/base.json' }],
  ])('sees a change to a config that is extended through %s', async (_, parent, manifest) => {
    const base = (strict) => ({ 'config/configs/base.json': { compilerOptions: { strict } } });
    const project = monorepo('a', {
      ...base(false),
      'config/package.json': { name: '@my/config', ...manifest },
      'packages/a/tsconfig.json': { ...tsconfig({ strict: undefined }), extends: parent },
      'packages/a/src/same.ts': 'export const same = (one) => one;\n',
    });
    project.install({ '@my/config': project.path('config') });
    expect((await judged(project)).errors).toEqual([]);
    expect((await judged(project.write(base(true)))).errors).toEqual([
      'packages/a/src/same.ts:1 TS7006',
    ]);
  });

  it('sees a library outside the repository being built, and then changing its types', async () => {
    const library = new TestProject({ 'package.json': { types: 'one.d.ts' } });
    const project = monorepo('a', { 'packages/a/src/use.ts': using('library') });
    project.install({ library: library.path('.') });
    expect((await judged(project)).errors).toEqual(['packages/a/src/use.ts:1 TS2307']);
    library.write({
      'one.d.ts': 'export const count: number;',
      'two.d.ts': 'export const count: string;',
    });
    expect((await judged(project)).errors).toEqual([]);
    library.write({ 'package.json': { types: 'two.d.ts' } });
    expect((await judged(project)).errors).toEqual(['packages/a/src/use.ts:2 TS2322']);
  });

  it('sees a client that is generated beside the installed package that exports it', async () => {
    const store = 'node_modules/.pnpm/db@1/node_modules';
    const project = monorepo('a', {
      [`${store}/db/index.d.ts`]: "export * from '.client/index';",
      'packages/a/src/use.ts': using('db'),
    });
    project.install({ db: project.path(`${store}/db`) });
    expect((await judged(project)).errors).toEqual(['packages/a/src/use.ts:1 TS2305']);
    project.write({ [`${store}/.client/index.d.ts`]: 'export const count: number;' });
    expect((await judged(project)).errors).toEqual([]);
  });

  it('passes a config with no inputs, on which tsc prints nothing, and an odd manifest', async () => {
    const project = monorepo('ab', {
      'packages/a/package.json': { name: 'a', types: false, dependencies: null },
      'packages/b/tsconfig.json': { extends: '../a/tsconfig.json', files: [], include: [] },
    });
    expect((await sentiness(project, ['check'])).exitCode).toBe(0);
  });

  it('follows debt into another package, and into one that the base does not have', async () => {
    const project = monorepo('ab', { 'packages/a/src/old.ts': BAD });
    project.move('packages/a/src/old.ts', 'packages/b/src/old.ts');
    expect((await judged(project, '--diff')).errors).toEqual([]);
    project.move('packages/b', 'packages/c').move('packages/a', 'packages/d');
    expect((await judged(project, '--diff')).errors).toEqual([]);
  });

  it("plans the guard's second run under the base's policy, and so finds a task that was taken away", async () => {
    const project = monorepo('ab').append('packages/b/src/index.ts', BAD);
    project.write({ 'package.json': { workspaces: ['packages/a'] } });
    expect((await judged(project, '--diff')).errors).toEqual([
      'packages/b/src/index.ts:2 hidden-finding',
    ]);
  });

  it('gives the same findings as --no-cache after any sequence of edits', async () => {
    const path = fc.constantFrom(
      'a/src/index.ts',
      'a/src/more.ts',
      'b/src/use.ts',
      'b/generated/client.ts',
    );
    const text = fc.constantFrom(
      GOOD,
      WORDS,
      BAD,
      using('../../a/src/more.js'),
      using('../../b/generated/client.js'),
    );
    const edit = fc.tuple(path, text, fc.constantFrom([], ['--diff'], ['--staged']));
    const project = monorepo('ab', { 'packages/b/src/use.ts': using('../../a/src/index.js') });
    for (const [file, content, flags] of fc.sample(edit, { seed: 2, numRuns: 10 })) {
      project.git('add', '-A');
      project.write({ [`packages/${file}`]: content });
      expect((await judged(project, ...flags)).errors).toEqual(
        (await judged(project, ...flags, '--no-cache')).errors,
      );
    }
  });
});

describe("a third-party check's tasks", () => {
  const withTasks = (tasks, files = {}) =>
    startBranch(
      new TestProject({
        [CONFIG]: { checks: { mine: { module: './mine.mjs' } } },
        'mine.mjs': `export default {
          id: 'mine', category: 'lint', defaultTier: 'fast', scope: 'file',
          tasks: async (ctx) => ${tasks},
          detect: async () => ({ available: true }),
          async run({ files, fs, task }) {
            const findings = [];
            for (const file of files) {
              if (!(await fs.readFile(file)).includes(task.args[0])) continue;
              const fingerprint = Buffer.from(file.padEnd(32)).toString('hex');
              findings.push({ ruleId: 'word', severity: 'error', message: 'No.', location: { file }, fingerprint });
            }
            return { status: findings.length > 0 ? 'violations' : 'ok', findings };
          },
        };`,
        'packages/a/src/one.txt': '',
        'packages/a/two.txt': '',
        'packages/b/three.txt': '',
        ...files,
      }),
    );

  it('each get their own files and arguments, and report a file that they share once', async () => {
    const tasks = [
      { folder: 'packages/a', args: ['LATER'], targets: ['src'] },
      { folder: 'packages/b', args: ['LATER'], targets: ['.', '../a/src'] },
    ];
    const read =
      "(await ctx.fs.exists('packages')) && JSON.parse(await ctx.fs.readFile('tasks.json'))";
    const project = withTasks(read, { 'tasks.json': tasks });
    project.write({ 'packages/a/src/one.txt': 'LATER', 'packages/a/two.txt': 'LATER' });
    expect(await judged(project)).toEqual({
      errors: ['packages/a/src/one.txt word'],
      ran: ['a', 'b'],
    });
    expect((await judged(project.write({ 'packages/b/three.txt': 'SOON' }))).ran).toEqual(['b']);
  });

  it('keep no result of a run during which a file was away', async () => {
    const project = new TestProject({
      [CONFIG]: { checks: { mine: { module: './mine.mjs' } } },
      'mine.mjs': `export default {
        id: 'mine', category: 'lint', defaultTier: 'fast', scope: 'project',
        tasks: () => [{ folder: '.' }],
        detect: () => ({ available: true }),
        async run({ fs, env }) {
          await new Promise((resume) => setTimeout(resume, 30));
          if (env.STASH) await fs.rename('src/a.txt', 'src/b.txt').then(() => fs.rename('src/b.txt', 'src/a.txt'));
          return { status: 'ok', findings: [], inputs: [] };
        },
      };`,
      'src/a.txt': '',
    }).commit();
    const statuses = [];
    for (const env of [{ STASH: '1' }, {}, {}]) {
      statuses.push(
        (await sentiness(project, ['check'], { env })).report.checks[0].tasks[0].status,
      );
    }
    expect(statuses).toEqual(['examined', 'examined', 'cached']);
  });

  it.each([
    ["[{ folder: '../other' }]", 'inside the project'],
    ['[{ args: [] }]', 'What tasks() returned has an unexpected shape'],
    ["ctx.fs.readFile('absent.json')", 'absent.json does not exist'],
    ['new Promise(() => {})', 'timed out'],
  ])('never pass when they are %s', async (tasks, cause) => {
    const { exitCode, report } = await sentiness(withTasks(tasks), ['check', '--timeout=2']);
    expect([exitCode, report.checks[0].errorMessage]).toEqual([3, expect.stringContaining(cause)]);
  });
});
