import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, TestProject, temporaryFolder } from '@sentiness/test-utils';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { adopt, CONFIG, OXLINT, startBranch, TYPESCRIPT } from '../support/projects.js';
import { merge, runShard, runShards, shardedAsWhole, tasksIn } from '../support/shards.js';
import { ADDS, writerFor } from '../support/suites.js';

const DIFF = ['--diff'];
const CLEAN = 'export const one = 1;\n';
const LINT = { scripts: { lint: 'oxlint src' } };
const TSCONFIG = {
  compilerOptions: { strict: true, module: 'nodenext', lib: ['es5'], types: [] },
  include: ['src'],
};

/** The linter objects to its second line, and the compiler to its third. */
const flawed = (name: string): string => `export function ${name}(${name}s: number[]): string {
  if (${name}s.length == ${name.length}) return '${name} is full';
  return ${name}s[${name.length}];
}
`;
const sourceOf = (name: string): string => `${name}/src/index.ts`;
const rules = (eqeqeq: string): object => ({
  categories: { correctness: 'off' },
  rules: { eqeqeq },
});

/** The packages a, b and c, each with its own lint and tsconfig. */
function workspace(checks: object, files: Files = {}): TestProject {
  const project = new TestProject({
    '.gitignore': 'node_modules\n',
    '.oxlintrc.json': rules('error'),
    'package.json': { workspaces: ['a', 'b', 'c'] },
    [CONFIG]: { checks },
  });
  for (const name of 'abc') {
    project.write({
      [`${name}/package.json`]: { name, ...LINT },
      [`${name}/tsconfig.json`]: TSCONFIG,
      [sourceOf(name)]: CLEAN,
    });
  }
  return project.write(files).install({ ...OXLINT, ...TYPESCRIPT });
}

describe('the split', () => {
  const planned = async (project: TestProject, shard: string): Promise<string[]> => {
    const { json } = await sentiness(project, ['plan', `--shard=${shard}`]);
    return tasksIn(json);
  };

  it('gives each task to one shard, evenly', async () => {
    const project = startBranch(workspace({ oxlint: {}, tsc: {}, guard: {} }));
    expect(await planned(project, '1/3')).toEqual(['oxlint c', 'tsc c', 'guard .']);
    expect(await planned(project, '2/3')).toEqual(['oxlint a', 'tsc a']);
    expect(await planned(project, '3/3')).toEqual(['oxlint b', 'tsc b']);
  });

  it('keeps the tasks of an opinion together, so that it is asked once', async () => {
    const check = (scope: string): string => `export default {
      id: 'mine', category: 'lint', defaultTier: 'fast', scope: '${scope}',
      tasks: () => [{ folder: 'a' }, { folder: 'b' }],
      detect: async () => ({ available: true }),
      run: async () => ({ status: 'ok', findings: [], durationMs: 1 }),
    };`;
    const inFirst = (scope: string): Promise<string[]> =>
      planned(workspace({ mine: { module: './mine.mjs' } }, { 'mine.mjs': check(scope) }), '1/2');
    expect(await inFirst('project')).toEqual(['mine a']);
    expect(await inFirst('opinion')).toEqual(['mine a', 'mine b']);
  });

  it('does not depend on what is installed', async () => {
    const site = { 'a-site/package.json': { ...LINT, devDependencies: { theme: '1' } } };
    const project = startBranch(
      workspace(
        { oxlint: {} },
        { ...site, 'a-site/package-lock.json': {}, 'a-site/src/x.js': CLEAN },
      ),
    );
    const first = await runShard(project, '1/2', DIFF);
    project.write({ 'a-site/node_modules/theme/package.json': {} });
    const [again, second] = [
      await runShard(project, '1/2', DIFF),
      await runShard(project, '2/2', DIFF),
    ];
    expect([first, again, second].map(({ result }) => tasksIn(result.report))).toEqual([
      ['oxlint a', 'oxlint b'],
      ['oxlint a', 'oxlint b'],
      ['oxlint a-site', 'oxlint c'],
    ]);
    expect((await merge(project, [first, second])).exitCode).toBe(0);

    const bare = await runShard(project.remove('node_modules/oxlint'), '2/2', DIFF);
    expect((await merge(project, [first, bare])).report.summary.verdict).toBe('error');
  });

  it.each(['0/3', '4/3', 'x', '1', '1/0', '1.5/2', '-1/2', '1/2/3', '1/99999999999999999999'])(
    'refuses --shard=%s',
    async (shard) => {
      const { exitCode, json } = await sentiness(new TestProject(), ['check', `--shard=${shard}`]);
      expect([exitCode, json.error.code]).toEqual([3, 'USAGE']);
      expect(json.error.message).toContain('--shard must be i/n');
    },
  );

  it.each([
    ['check', '--background'],
    ['baseline', 'init'],
    ['baseline', 'prune'],
  ])('is not for %s %s', async (...words) => {
    const { json } = await sentiness(new TestProject(), [...words, '--shard=1/2']);
    expect(json.error).toEqual({ code: 'USAGE', message: expect.stringContaining('--shard') });
  });
});

describe('a shard', () => {
  it('says that it is a part, and never stands for the whole', async () => {
    const project = startBranch(workspace({ oxlint: {} })).append(sourceOf('c'), flawed('fine'));
    const { result } = await runShard(project, '1/4', DIFF);
    expect([result.exitCode, result.report.evidence.shard]).toMatchObject([
      0,
      { index: 1, count: 4, shared: ['oxlint'] },
    ]);
    const stored = await sentiness(project, ['report']);
    expect([stored.exitCode, stored.json.error.code]).toEqual([3, 'CHECK_MISSING']);
    expect((await sentiness(project, ['report', '--partial', '--format=agent'])).stdout).toMatch(
      /^Passed in shard 1\/4: .*only a part of a run/s,
    );
    expect((await sentiness(project, ['check', ...DIFF])).exitCode).toBe(1);

    const idle = (await runShard(project, '4/4', DIFF)).result;
    expect([idle.exitCode, idle.report.summary.verdict]).toEqual([0, 'skipped']);
    expect((await sentiness(project, ['report', '--partial', '--format=text'])).stdout).toMatch(
      /oxlint +not in this shard/,
    );
    expect(idle.report.notes[0]).toContain('shard 4/4, which has nothing to do');
    expect((await runShard(project, '1/1', DIFF)).result.exitCode).toBe(1);
  });

  it('examines only its own tasks, of the base too, while its findings are old', async () => {
    const debt = { [sourceOf('a')]: flawed('loan'), [sourceOf('b')]: flawed('book') };
    const project = startBranch(workspace({ tsc: {} }, debt)).append(sourceOf('a'), CLEAN);
    const { result } = await runShard(project, '1/3', [...DIFF, '--timing']);
    const runs = result.stderr.matchAll(/tsc: examine \d+ files? in (.*)/g);
    expect(Array.from(runs, ([, where]) => where).sort()).toEqual(['a', 'a of the base']);
    expect(result.exitCode).toBe(0);
  });
});

describe('merging', () => {
  it('refuses parts that are not each shard of one run, once', async () => {
    const project = startBranch(workspace({ oxlint: {}, guard: {} }));
    project.append(sourceOf('a'), '\n').commit().append(sourceOf('b'), '\n').commit();
    const [first, second] = [
      await runShard(project, '1/2', DIFF),
      await runShard(project, '2/2', DIFF),
    ];
    const refusal = async (...parts: (typeof first)[]): Promise<string> => {
      const { exitCode, json } = await merge(project, parts);
      return `${exitCode} ${json.error?.code} ${json.error?.message}`;
    };
    const withSecond = async (shard: string, ...flags: string[]): Promise<string> =>
      refusal(first, await runShard(project, shard, [...DIFF, ...flags]));

    expect(await refusal(first)).toMatch(/^3 CHECK_MISSING No report holds shard 2\/2\. Name/);
    expect(await refusal(first, second, second)).toMatch(/^3 SHARD_DOUBLED .* shard 2\/2\. Name/);
    expect(await withSecond('1/2')).toMatch(/^3 SHARD_DOUBLED/);
    expect(await withSecond('2/3')).toMatch(/^3 REPORTS_DIFFER .* numbers of shards/);
    expect(await withSecond('1/1')).toMatch(/^3 REPORTS_DIFFER .* numbers of shards/);
    expect(await withSecond('2/2', '--base=HEAD~1')).toMatch(/different bases/);
    expect(await withSecond('2/2', '--tier=slow')).toMatch(/different tiers/);
    expect(await withSecond('2/2', '--checks=oxlint')).toMatch(/different tasks or settings/);
    expect(await withSecond('2/2', '--trigger=pre-done')).toMatch(/different tasks or settings/);
    project.commit();
    expect(await withSecond('2/2')).toMatch(/different commits/);
    project.write({ [CONFIG]: { checks: { oxlint: {} } } });
    expect(await withSecond('2/2')).toMatch(/different trees/);

    const { runId } = (await merge(project, [first, second])).report;
    const { report } = await sentiness(project, ['report', runId]);
    expect(report.evidence).not.toHaveProperty('shard');
    expect([report.evidence.omitted, report.notes.join()]).toEqual([
      [],
      expect.not.stringContaining('shard'),
    ]);
  });

  it('takes parts from other folders, with a byte order mark and CRLF', async () => {
    const project = startBranch(workspace({ oxlint: {} })).append(sourceOf('b'), flawed('loan'));
    const other = new TestProject();
    cpSync(project.root, other.root, { recursive: true, verbatimSymlinks: true });
    const parts = [await runShard(project, '1/2', DIFF), await runShard(other, '2/2', DIFF)];
    for (const { file } of parts)
      writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    const merged = await merge(project, parts);
    expect([merged.exitCode, merged.findings()]).toEqual([1, ['b/src/index.ts:3 eslint(eqeqeq)']]);
  });

  it('refuses a share whose findings were cut', async () => {
    const project = startBranch(workspace({ oxlint: {} }));
    project.append(sourceOf('b'), 'console.log(Date.now() == 1);\n'.repeat(60));
    const file = join(temporaryFolder(), 'part.json');
    const result = await sentiness(project, ['check', ...DIFF, '--shard=2/2', `--output=${file}`]);
    const { json } = await merge(project, [await runShard(project, '1/2', DIFF), { file, result }]);
    expect(json.error).toEqual({
      code: 'REPORT_CUT_SHORT',
      message: expect.stringContaining('--uncut'),
    });
  });

  it('reports once what overlapping tasks both find, and as an error if one forbids it', async () => {
    const project = startBranch(
      workspace(
        { oxlint: {} },
        {
          '.oxlintrc.json': rules('warn'),
          'a/package.json': { name: 'a', scripts: { lint: 'oxlint src && oxlint -D eqeqeq .' } },
        },
      ),
    ).append(sourceOf('a'), flawed('loan'));
    const { merged, tasks } = await shardedAsWhole(project, 2, DIFF);
    expect(tasks.map((own) => own[0])).toEqual(['oxlint a', 'oxlint a']);
    expect([merged.findings(), merged.findings('warning')]).toEqual([
      ['a/src/index.ts:3 eslint(eqeqeq)'],
      [],
    ]);
  });

  it.each([
    [{}, 3],
    [{ required: false }, 0],
  ])('lets a task that cannot judge decide for a check with %j', async (entry, exitCode) => {
    const broken = {
      'b/package.json': { name: 'b', scripts: { lint: 'oxlint --no-such-flag src' } },
    };
    const project = startBranch(workspace({ oxlint: entry }, broken));
    project.append(sourceOf('a'), flawed('loan')).append(sourceOf('b'), '\n');
    expect((await shardedAsWhole(project, 3, DIFF)).merged.exitCode).toBe(exitCode);
  });
});

describe.each([
  ['the base', DIFF],
  ['the baseline', []],
])('against %s', (_, flags) => {
  const indebted = (): Promise<TestProject> =>
    adopt(
      workspace(
        { oxlint: {} },
        { [sourceOf('a')]: flawed('loan'), [sourceOf('c')]: flawed('book') },
      ),
    );

  it('blames a new problem, with each task run once, and counts only true fixes', async () => {
    const project = await indebted();
    project.write({ [sourceOf('b')]: 'export const isSame = (x: string) => x == "";\n' });
    project.write({ [sourceOf('c')]: flawed('book').replace('==', '===') });
    const { merged, whole, tasks } = await shardedAsWhole(project, 3, flags);
    expect(merged.findings()).toEqual(['b/src/index.ts:1 eslint(eqeqeq)']);
    expect(tasks).toEqual([['oxlint a'], ['oxlint b'], ['oxlint c']]);
    expect([merged.report.summary.fixed, merged.report.baseline]).toEqual([
      1,
      whole.report.baseline,
    ]);
  });

  it.each([
    ['moved to another shard', CLEAN, CLEAN, 0],
    ['copied to another shard', flawed('loan'), CLEAN, 1],
    ['moved to two other shards', CLEAN, flawed('loan'), 1],
  ])('lets old debt that is %s excuse one finding', async (_how, inA, inC, blamed) => {
    const project = await indebted();
    project.write({ [sourceOf('a')]: inA, [sourceOf('b')]: flawed('loan'), 'c/src/more.ts': inC });
    expect((await shardedAsWhole(project, 3, flags)).merged.findings()).toHaveLength(blamed);
  });
});

describe('the guard', () => {
  it('sees, once, what a weaker rule or a comment hides from other shards', async () => {
    const project = startBranch(workspace({ oxlint: {}, guard: {} }));
    project.write({ '.oxlintrc.json': rules('off') }).append(sourceOf('a'), flawed('loan'));
    const weakened = await shardedAsWhole(project, 4, DIFF);
    expect(weakened.merged.exitCode).toBe(1);
    expect(weakened.tasks.flat().filter((task) => task === 'guard .')).toHaveLength(1);

    project.write({ '.oxlintrc.json': rules('error') });
    project.replace(sourceOf('a'), '  if', '  // oxlint-disable-next-line eqeqeq\n  if');
    project.append(sourceOf('b'), '// oxlint-disable-next-line eqeqeq\nexport const two = 2;\n');
    const { merged } = await shardedAsWhole(project, 4, DIFF);
    expect(merged.findings()).toEqual([expect.stringContaining('a/src/index.ts:3')]);
    // Here the guard's shard has a share of the linter, but not the task with the comment.
    const shared = await shardedAsWhole(project, 2, DIFF);
    expect([shared.tasks[0], shared.merged.exitCode]).toEqual([['oxlint b', 'guard .'], 1]);
  });

  it('still judges a change that switches it off', async () => {
    const project = startBranch(workspace({ oxlint: {}, guard: {} }));
    project.write({ [CONFIG]: { checks: { tsc: { tier: 'slow' } } } });
    const { merged } = await shardedAsWhole(project.append(sourceOf('b'), flawed('loan')), 2, DIFF);
    expect(merged.exitCode).toBe(1);
  });
});

describe('tests', () => {
  const { source, test } = writerFor('node');
  const options = () => ({ env: { TEST_LOG: join(temporaryFolder(), 'log') } });
  const tested = (checks: object): TestProject => {
    const project = workspace(checks);
    for (const name of 'abc') {
      project.write({
        [`${name}/package.json`]: { name, scripts: { ...LINT.scripts, test: 'node --test' } },
        [`${name}/src/sum.js`]: source('(a, b) => a + b'),
        [`${name}/test/sum.test.js`]: test(name, '../src/sum.js', ADDS),
      });
    }
    return startBranch(project);
  };

  it('are split, and one that is deleted is still run by the guard', async () => {
    const project = tested({ tests: {}, guard: {} }).replace('b/src/sum.js', 'a + b', 'a - b');
    const { merged, tasks } = await shardedAsWhole(project, 4, DIFF, options());
    expect([merged.exitCode, tasks]).toEqual([
      1,
      [['guard .'], ['tests a'], ['tests b'], ['tests c']],
    ]);

    project.write({
      'b/test/other.test.js': test(
        'other',
        '../src/sum.js',
        "it('loads', () => assert.ok(subject));",
      ),
    });
    const deleted = await shardedAsWhole(project.remove('b/test/sum.test.js'), 4, DIFF, options());
    expect(deleted.merged.findings()).toContain('b/test/sum.test.js deleted-failing-test');
  });

  it('stay with the check that reads their coverage', async () => {
    const project = tested({ oxlint: {}, tests: {}, coverage: { tier: 'standard' } });
    project.append('b/src/sum.js', 'module.exports.half = (n) => {\n  return n / 2;\n};\n');
    const parts = await runShards(project, 2, DIFF, options());
    expect(parts.map(({ result }) => tasksIn(result.report))).toEqual([
      ['tests a', 'tests b', 'tests c', 'coverage .'],
      ['oxlint a', 'oxlint b', 'oxlint c'],
    ]);
  });
});

it('merges to the judgement of one run, whatever is added, fixed, moved, copied or edited', async () => {
  const names = ['loan', 'member', 'reservation'];
  const place = fc.constantFrom(...'abc');
  const edit = fc.record({
    name: fc.constantFrom(...names, 'fee'),
    to: place,
    isEdited: fc.boolean(),
  });
  const change = fc.record({
    kept: fc.subarray(names),
    added: fc.uniqueArray(edit, { maxLength: 3, selector: ({ name, to }) => name + to }),
    count: fc.integer({ min: 2, max: 4 }),
    flags: fc.constantFrom(DIFF, []),
  });
  const homes = names.map((name, index) => ({ name, file: `${'abc'[index]}/src/old.ts` }));
  const debt = Object.fromEntries(homes.map(({ name, file }) => [file, flawed(name)]));
  const project = await adopt(workspace({ oxlint: {}, tsc: {}, guard: {} }, debt));
  const exitCodes = new Set<number | null>();
  for (const { kept, added, count, flags } of fc.sample(change, { seed: 5, numRuns: 8 })) {
    project.git('reset', '-q', '--hard');
    for (const { name, file } of homes) if (!kept.includes(name)) project.write({ [file]: CLEAN });
    for (const { name, to, isEdited } of added)
      project.append(sourceOf(to), isEdited ? flawed(name).replace('full', 'over') : flawed(name));
    exitCodes.add((await shardedAsWhole(project, count, flags)).merged.exitCode);
  }
  expect([...exitCodes].sort()).toEqual([0, 1]);
}, 300_000);
