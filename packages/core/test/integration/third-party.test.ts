import { type Files, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { calledBy } from '../../src/system/host.js';
import { sentiness } from '../support/cli.js';
import { adopt, BASELINE, CONFIG, startBranch } from '../support/projects.js';

/** A check written to the plain contract, whose result is the JSON in `result.json`. */
const plainCheck = (more = '') => `export default {
  id: 'mine', category: 'lint', defaultTier: 'fast',
  detect: async () => ({ available: true, version: '1.2.3' }),
  run: async (ctx) => JSON.parse(await ctx.fs.readFile('result.json')),
  ${more}
};`;

const finding = (file: string, more = {}) => ({
  ruleId: 'rule',
  severity: 'error',
  message: 'Wrong.',
  location: { file },
  fingerprint: Buffer.from(file.padEnd(32)).toString('hex'),
  ...more,
});
const result = (findings: object[], more = {}) => ({
  'result.json': {
    status: findings.length > 0 ? 'violations' : 'ok',
    findings,
    durationMs: 1,
    ...more,
  },
});
const projectWith = (files: Files, entry = {}) =>
  new TestProject({
    [CONFIG]: { checks: { mine: { module: './mine.mjs', ...entry }, guard: {} } },
    'mine.mjs': plainCheck(),
    ...result([]),
    ...files,
  });

it('loads @sentiness/check-<id> from the project, also if it has only an import condition', async () => {
  const project = new TestProject({
    [CONFIG]: { checks: { mine: { anyOption: 1 } } },
    'node_modules/@sentiness/check-mine/package.json': {
      type: 'module',
      exports: { import: './a.js' },
    },
    'node_modules/@sentiness/check-mine/a.js': plainCheck(),
    ...result([finding('a.js')]),
  });
  expect((await sentiness(project, ['check'])).findings()).toEqual(['a.js rule']);
});

it("leaves out a plain check's findings outside the diff", async () => {
  const project = startBranch(projectWith({ 'old.js': '' }));
  project.write({ 'new.js': '1', ...result([finding('old.js'), finding('new.js')]) });
  expect((await sentiness(project, ['check', '--diff'])).findings()).toEqual(['new.js rule']);
});

it.each([
  ['does not parse', { 'mine.mjs': 'export default {' }, 'platform', 'could not be loaded'],
  ['is no check', { 'mine.mjs': 'export default { id: 1 };' }, 'platform', 'is not a check (id: '],
  ['throws', { 'result.json': '{' }, 'lint', 'mine crashed: '],
  ['returns nonsense', { 'result.json': { status: 'fine' } }, 'lint', 'unexpected shape (status: '],
  ['lists no violation', result([], { status: 'violations' }), 'lint', 'no findings'],
  ['has no such scope', { 'mine.mjs': plainCheck("scope: () => 'files',") }, 'lint', 'scope()'],
  ['has a late opinion', { 'mine.mjs': plainCheck("scope: () => 'opinion',") }, 'lint', 'scope()'],
  [
    'is unavailable',
    { 'mine.mjs': plainCheck('detect: () => ({ available: false }),') },
    'lint',
    'not available',
  ],
])('reports a check that %s, and runs the others', async (_, files, category, cause) => {
  const { exitCode, report } = await sentiness(
    projectWith({ ...files, 'a.js': '// @ts-nocheck\n' }),
    ['check'],
  );
  expect([exitCode, report.summary.verdict, report.summary.blocking]).toEqual([3, 'error', true]);
  expect(report.checks).toMatchObject([
    { status: 'error', category, errorMessage: expect.stringContaining(cause) },
    { id: 'guard', status: 'violations' },
  ]);
});

it("keeps a check's artifacts with the run, out of git's sight", async () => {
  const run = `async run({ fs, folders }) {
    await fs.writeFile(await folders.artifacts() + '/trace.txt', 'Seen.');
    return { status: 'ok', findings: [] };
  },`;
  const project = projectWith({ 'mine.mjs': plainCheck(run) }).commit();
  const { report } = await sentiness(project, ['check']);
  expect(project.read(`.sentiness/runs/${report.runId}/mine/trace.txt`)).toBe('Seen.');
  expect(project.git('status', '--porcelain')).toBe('');
});

it('lets an older check use the names of later fields for its own ends', async () => {
  const project = projectWith({
    'mine.mjs': plainCheck("tasks: ['lint'], ruleKinds: 7, setup() {},"),
    ...result([finding('a.js')], { inputs: 3, errorCode: 0, details: 'Some.' }),
  });
  expect((await sentiness(project, ['check'])).findings()).toEqual(['a.js rule']);
});

it.each([
  [
    "{ log: [{ line: 'password=hunter22' }], notes: ['token=abcdef12'] }",
    { log: [{ line: 'password=[masked]' }] },
    ['token=[masked]'],
  ],
  ['{ size: 1n }', undefined, []],
])('makes the details %s fit to store', async (details, shown, notes) => {
  const run = `run: () => ({ status: 'ok', findings: [], details: ${details} }),`;
  const project = projectWith({ 'mine.mjs': plainCheck(run) }).commit();
  const { report } = await sentiness(project, ['check']);
  expect([report.checks[0].details, report.notes]).toEqual([shown, notes]);
});

it('says in plan, doctor and check alike that the tasks cannot be listed', async () => {
  const failure = "{ name: 'CheckFailure', code: 'NO_LIST' }";
  const tasks = `tasks() { throw Object.assign(new Error('Write a list.'), ${failure}); },`;
  const project = projectWith({ 'mine.mjs': plainCheck(tasks) }, { tier: 'standard' });
  const plan = await sentiness(project, ['plan']);
  expect([plan.exitCode, plan.json.checks[0].reason]).toEqual([3, 'Write a list.']);
  expect((await sentiness(project, ['doctor'])).stdout).toContain('mine: Write a list.');
  const { report } = await sentiness(project, ['check']);
  expect(report.checks[0]).toMatchObject({ status: 'error', errorCode: 'NO_LIST' });
  expect((await sentiness(project, ['check', '--tier=fast'])).exitCode).toBe(0);
});

it.each([
  ['{ folder, args }', { action: 'run', tasks: [{ folder: '.', args: ['--strict'] }] }],
  ['{ folder: 7 }', { action: 'fail', reason: expect.stringContaining('followScript() failed') }],
])("plans the task %s that it makes of a script's call", async (task, planned) => {
  const project = projectWith({
    'mine.mjs': plainCheck(`followScript: ({ folder, args }) => (${task}),`),
    'package.json': { scripts: { lint: 'mytool --strict' } },
  });
  expect((await sentiness(project, ['plan'])).json.checks[0]).toMatchObject(planned);
});

it('refuses only the check whose program started this run', async () => {
  const project = projectWith({}).commit();
  const env = calledBy({}, 'mine', project.root);
  expect((await sentiness(project, ['plan'], { env })).json.checks).toMatchObject([
    { id: 'mine', action: 'fail', reason: expect.stringContaining('would never end') },
    { id: 'guard', action: 'run' },
  ]);
});

it("marks an opinion's findings as beyond the baseline", async () => {
  const files = { 'mine.mjs': plainCheck("scope: 'opinion',"), ...result([finding('a.js')]) };
  const { report } = await sentiness(projectWith(files), ['check']);
  expect(report.checks.at(-1)?.findings).toMatchObject([{ checkId: 'mine', isAlwaysNew: true }]);
});

it('suggests the check that a misspelt id may mean', async () => {
  const { report } = await sentiness(new TestProject({ [CONFIG]: { checks: { eslnt: {} } } }), [
    'check',
  ]);
  expect(report.checks[0].errorMessage).toContain('Did you mean "eslint"?');
});

it('stops waiting for a check that never answers', async () => {
  const project = projectWith({ 'mine.mjs': plainCheck('run: () => new Promise(() => {}),') });
  const { report } = await sentiness(project, ['check', '--timeout=0.2', '--checks=mine']);
  expect(report.checks[0].errorMessage).toContain('timed out after 0.2 s');
});

it.each([
  [{ status: 'error', errorMessage: 'No.' }, { required: false }, 'skipped'],
  [{ status: 'skipped', skipReason: 'No.' }, {}, 'skipped'],
  [{ status: 'skipped', skipReason: 'No.' }, { required: true }, 'error'],
])('takes %j with %j as %s', async (answer, entry, status) => {
  const { report } = await sentiness(projectWith(result([], answer), entry), ['check']);
  expect(report.checks[0].status).toBe(status);
});

it('masks secrets before anything is printed or stored, and cuts error text to 2 KB', async () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`;
  const leak = finding('a.js', {
    message: secret,
    snippet: secret,
    location: { file: 'a.js', startLine: 1 },
  });
  const project = projectWith({
    'a.js': `const key = '${secret}';\n`,
    'mine.mjs': plainCheck("scope: 'file',"),
    ...result([leak]),
  });
  const printed = [(await sentiness(project, ['check', '--format=text'])).stdout];
  project.write({
    'b.js': '',
    ...result([], { status: 'error', errorMessage: `${secret} ${'é'.repeat(9000)}` }),
  });
  const failed = await sentiness(project, ['check']);
  const stored = project.list('.sentiness/').map((file) => project.read(file));
  expect(printed[0]).toContain("const key = '[masked]';");
  expect([...printed, failed.stdout, ...stored].join()).not.toContain(secret);
  expect(Buffer.byteLength(failed.report.checks[0].errorMessage ?? '')).toBeLessThanOrEqual(2048);
});

describe('a metric', () => {
  const spec =
    "scope: 'runtime', metricSpecs: { score: { direction: 'higher-is-better', tolerance: 1 } },";
  const scoring = (score: number, more = {}) => result([], { metrics: { score }, ...more });
  const adopted = (entry = {}) =>
    adopt(projectWith({ 'mine.mjs': plainCheck(spec), ...scoring(80) }, entry));
  const held = (project: TestProject) =>
    JSON.parse(project.read(BASELINE)).metrics['mine.score'].value;

  it('blocks when it falls past its tolerance', async () => {
    const project = await adopted();
    expect((await sentiness(project.write(scoring(79)), ['check'])).exitCode).toBe(0);
    const { exitCode, report } = await sentiness(project.write(scoring(78.9)), ['check']);
    expect(exitCode).toBe(1);
    expect(report.trend.regressions).toMatchObject([
      { metric: 'mine.score', baselineValue: 80, currentValue: 78.9 },
    ]);
    const lenient = await adopted({ tolerances: { score: 5 } });
    expect((await sentiness(lenient.write(scoring(76)), ['check'])).exitCode).toBe(0);
  });

  it('only ratchets, and is neither moved by nor compared with a partial run', async () => {
    const project = await adopted();
    for (const files of [scoring(90), scoring(70), scoring(99, { narrowedTo: [] })]) {
      await sentiness(project.write(files), ['baseline', 'update']);
      expect(held(project)).toBe(90);
    }
    expect(
      (await sentiness(project.write(scoring(1, { narrowedTo: [] })), ['check'])).exitCode,
    ).toBe(0);
  });

  it('may be lowered with a reason, which the reviewer sees, and not without', async () => {
    const project = (await adopted())
      .write(scoring(60))
      .replace(BASELINE, '"value":80', '"value":60');
    expect((await sentiness(project, ['check'])).exitCode).toBe(1);
    project.git('checkout', BASELINE);
    await sentiness(project, [
      'baseline',
      'update',
      '--metric=score',
      '--reason=Dropped the old suite',
    ]);
    const { exitCode, report } = await sentiness(project, ['check']);
    expect(exitCode).toBe(0);
    expect(report.waivers).toEqual([
      { kind: 'metric', metric: 'mine.score', from: 80, to: 60, reason: 'Dropped the old suite' },
    ]);
  });

  it('cannot be given a wider tolerance by the change that lowers it', async () => {
    const project = (await adopted())
      .write(scoring(60))
      .replace(CONFIG, '"module"', '"tolerances": {"score": 50}, "module"');
    expect((await sentiness(project, ['check'])).findings()).toEqual([
      `${BASELINE} hidden-finding`,
    ]);
  });
});

it("trusts a runtime check's new entries only in the change that enables it", async () => {
  const project = projectWith({
    'mine.mjs': plainCheck("scope: 'runtime',"),
    ...result([finding('a.js')]),
  });
  const config = project.read(CONFIG);
  startBranch(project.write({ [CONFIG]: { checks: { guard: {} } } })).write({ [CONFIG]: config });
  await sentiness(project, ['baseline', 'init']);
  expect((await sentiness(project, ['check'])).exitCode).toBe(0);

  project.commit().write(result([finding('a.js'), finding('b.js')]));
  await sentiness(project, ['baseline', 'init']);
  expect((await sentiness(project, ['check', '--base=HEAD'])).findings()).toEqual(['b.js rule']);
});

it('trusts them too when the check works its scope out, as `command` does', async () => {
  const project = startBranch(
    new TestProject({
      [CONFIG]: { checks: { guard: {} } },
      'a.txt': 'x\n',
      'b.txt': 'y\n',
      'found.txt': 'a.txt:1: put off\n',
    }),
  );
  const run = [process.execPath, '-p', "require('node:fs').readFileSync('found.txt', 'utf8')"];
  project.write({
    [CONFIG]: {
      checks: { guard: {}, later: { use: 'command', run, format: 'lines', scope: 'runtime' } },
    },
  });
  await sentiness(project, ['baseline', 'init']);
  expect((await sentiness(project, ['check'])).exitCode).toBe(0);

  project.commit().append('found.txt', 'b.txt:1: put off too\n');
  await sentiness(project, ['baseline', 'init']);
  expect((await sentiness(project, ['check', '--base=HEAD'])).findings()).toEqual([
    'b.txt:1 problem',
  ]);
});
