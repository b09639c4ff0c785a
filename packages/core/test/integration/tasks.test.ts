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
    expect(await judged(project, '--diff', '--tier=fast')).toEqual({
      errors,
      ran: ['b', 'b of the base'],
    });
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
