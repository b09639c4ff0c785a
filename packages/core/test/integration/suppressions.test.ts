import { type Files, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  adopt,
  BIOME,
  biomeConfig,
  CONFIG,
  ESLINT,
  OXLINT,
  startBranch,
  TYPESCRIPT,
} from '../support/projects.js';

const TOOLS = {
  biome: { 'biome.json': biomeConfig() },
  eslint: { 'eslint.config.js': "export default [{ rules: { eqeqeq: 'error' } }];\n" },
  oxlint: { '.oxlintrc.json': { rules: { eqeqeq: 'error' } } },
  tsc: {
    'tsconfig.json': {
      compilerOptions: { checkJs: true, noEmit: true, types: [], lib: ['es5'], skipLibCheck: true },
      include: ['src'],
    },
  },
};

function projectWith(checks: object, files: Files = {}): TestProject {
  const configs = Object.entries(TOOLS).flatMap(([id, config]) => (id in checks ? [config] : []));
  return new TestProject({
    '.gitignore': 'node_modules\n',
    'package.json': { type: 'module' },
    [CONFIG]: { checks: { guard: {}, ...checks } },
    'src/index.js': 'export {};\n',
    ...Object.assign({}, ...configs),
    ...files,
  }).install({ ...BIOME, ...ESLINT, ...OXLINT, ...TYPESCRIPT });
}

const check = (project: TestProject, ...flags: string[]) => sentiness(project, ['check', ...flags]);
const errorsIn = async (project: TestProject, ...flags: string[]) =>
  (await check(project, ...flags)).findings();

const FINE = 'Math.abs(size) === 1';
const FAULTY = 'Math.abs(size, 2) == 1';
const under = (comment: string, test: string): Files => ({
  'src/a.js': `export function isUnit(size = 0) {\n  ${comment}\n  return ${test};\n}\n`,
});
const BIOME_IGNORE = '// biome-ignore lint/suspicious/noDoubleEquals: sizes may be text';
const ESLINT_DISABLE = '// eslint-disable-next-line eqeqeq';
const COUNTED = ['src/a.js:2 lint-suppression'];

describe('a one-line suppression', () => {
  it.each([
    ['biome', BIOME_IGNORE, COUNTED],
    ['eslint', ESLINT_DISABLE, COUNTED],
    ['oxlint', '// oxlint-disable-next-line', COUNTED],
    ['tsc', '// @ts-ignore', ['src/a.js:2 type-suppression']],
  ])('that hides nothing from %s passes, until it hides a finding', async (id, comment, errors) => {
    const project = startBranch(projectWith({ [id]: {} }));
    expect(await errorsIn(project.write(under(comment, FAULTY)), '--diff')).toEqual(errors);
    expect((await check(project.write(under(comment, FINE)), '--diff')).exitCode).toBe(0);

    project.commit().write(under(comment, FAULTY));
    expect(await errorsIn(project, '--diff', '--base=HEAD')).toEqual(errors);
    project.commit().write(under(comment, FAULTY.replace('1', '10')));
    expect((await check(project, '--diff', '--base=HEAD')).exitCode).toBe(0);
  });

  it('wakes although the baseline holds it, on every run, until a person accepts it', async () => {
    const project = await adopt(projectWith({ biome: {} }, under(BIOME_IGNORE, FINE)));
    await check(project.write(under(BIOME_IGNORE, FAULTY)));
    const [woken] = (await check(project)).report.checks.flatMap(({ findings }) => findings);
    expect(woken.message).toContain('It hid nothing before this change.');
    await sentiness(project, [
      'baseline',
      'accept',
      '--reason=Agreed',
      `--fingerprint=${woken.fingerprint}`,
    ]);
    expect((await check(project)).exitCode).toBe(0);
  });

  it('is not woken by a newly enabled rule, nor new to a baseline that lacks it', async () => {
    const project = await adopt(projectWith({ biome: {} }, { 'biome.json': biomeConfig('off') }));
    project.write(under(BIOME_IGNORE, FAULTY)).commit();
    expect((await check(project, '--base=HEAD')).exitCode).toBe(0);
    project.write({ 'biome.json': biomeConfig() }).append('src/a.js', '// Sizes.\n');
    expect((await check(project, '--diff', '--base=HEAD')).exitCode).toBe(0);
  });

  it('is not woken by turning off the rule that it silences', async () => {
    const project = startBranch(projectWith({ biome: {} }, under(BIOME_IGNORE, FAULTY)));
    project.write({ 'biome.json': biomeConfig('off') }).append('src/a.js', '// Sizes.\n');
    expect((await check(project, '--diff')).exitCode).toBe(0);
  });

  it('is woken by another file in the slow tier', async () => {
    const project = projectWith(
      { tsc: {} },
      {
        'src/a.ts': "import { pad } from './pad';\n// @ts-ignore\npad(1);\n",
        'src/pad.ts': 'export const pad = (width: number) => width;\n',
      },
    );
    startBranch(project).replace('src/pad.ts', 'number', 'string');
    expect(await errorsIn(project, '--diff', '--tier=slow')).toEqual([
      'src/a.ts:2 type-suppression',
    ]);
  });

  it('is told apart from its neighbours, rule by rule', async () => {
    const lines = [
      `${ESLINT_DISABLE}, no-debugger`,
      'f(a == b);',
      ESLINT_DISABLE,
      'f(a);',
      'f(b == a);',
    ];
    const project = startBranch(projectWith({ oxlint: {} })).write({
      'src/a.js': lines.join('\n'),
    });
    const { report } = await check(project, '--diff');
    expect(report.agentInstructions.mustFix).toEqual([
      expect.stringMatching(/^src\/a.js:1:1 .* hides eqeqeq/),
      expect.stringMatching(/^src\/a.js:5/),
    ]);
  });

  it('is tried with a check of a later tier, or one that --checks leaves out', async () => {
    const project = startBranch(projectWith({ biome: { tier: 'slow' } }));
    project.write(under(BIOME_IGNORE, FINE));
    expect(await errorsIn(project, '--diff')).toEqual([]);
    expect(await errorsIn(project, '--diff', '--checks=guard', '--tier=slow')).toEqual([]);
  });

  it.each<[string, object, Files, string[]]>([
    ['it is for a range', { oxlint: {} }, under('/* oxlint-disable eqeqeq */', FINE), COUNTED],
    ['no check obeys it', { biome: {} }, under(ESLINT_DISABLE, FINE), COUNTED],
    [
      'it hides a finding from one of two linters',
      { eslint: {}, oxlint: {} },
      under('// eslint-disable-next-line no-unused-expressions', 'size; size'),
      COUNTED,
    ],
    [
      'its rule is turned off by the same change',
      { biome: {} },
      { ...under(BIOME_IGNORE, FAULTY), 'biome.json': biomeConfig('off') },
      COUNTED,
    ],
    [
      'tsc does not read its file',
      { tsc: {} },
      { 'tools/a.ts': '// @ts-ignore\nexport const a: string = 1;\n' },
      ['tools/a.ts:1 type-suppression'],
    ],
  ])('counts if %s', async (_, checks, files, errors) => {
    expect(await errorsIn(startBranch(projectWith(checks)).write(files), '--diff')).toEqual(errors);
  });
});

describe('allowWithReason: "people"', () => {
  const PEOPLE = { oxlint: {}, guard: { allowWithReason: 'people' } };
  const EXPLAINED = under(`${ESLINT_DISABLE} -- sizes may be text`, FAULTY);

  it('blocks an agent, and lists the reason for anyone else', async () => {
    const project = (await adopt(projectWith(PEOPLE))).write(EXPLAINED);
    for (const trigger of ['post-edit', 'pre-done']) {
      const { report } = await check(project, `--trigger=${trigger}`);
      expect([report.agentInstructions.mustFix, report.waivers]).toEqual([
        [expect.stringContaining('stop and tell a person')],
        [],
      ]);
    }
    const { exitCode, report } = await check(project, '--trigger=pre-commit');
    expect([exitCode, report.waivers]).toMatchObject([
      0,
      [{ location: { file: 'src/a.js', startLine: 2 }, reason: 'sizes may be text' }],
    ]);
    for (const format of [
      'text',
      'agent',
      'markdown',
      'github',
      'gitlab',
      'sarif',
      'junit',
      'html',
    ]) {
      const { stdout } = await sentiness(project, ['report', `--format=${format}`]);
      expect(stdout, format).toContain('sizes may be text');
    }

    const merged = await check(project.commit(), '--trigger=pre-done', '--base=HEAD');
    expect(merged.exitCode).toBe(0);
    expect((await check(project, '--base=HEAD')).report.waivers).toEqual([]);
  });

  it('asks a person for the reason', async () => {
    const project = startBranch(projectWith(PEOPLE)).write(under(ESLINT_DISABLE, FAULTY));
    const { report, stdout } = await check(project, '--diff');
    expect(report.agentInstructions.mustFix).toEqual([expect.stringContaining('give the reason')]);
    expect(stdout).not.toMatch(/forPeople|tell a person/);
  });

  it('asks for no reason where the tool would then ignore the comment', async () => {
    const project = startBranch(projectWith(PEOPLE)).write(
      under('/* node:coverage ignore next */', FAULTY),
    );
    const { findings } = (await check(project, '--diff')).report.checks.find(
      ({ id }) => id === 'guard',
    );
    expect(findings[0].suggestion.description).toContain('have a maintainer accept');
  });

  it('does not serve the change that sets it', async () => {
    const project = startBranch(projectWith({ oxlint: {} }));
    project.write({ ...EXPLAINED, [CONFIG]: { checks: PEOPLE } });
    expect(await errorsIn(project, '--diff')).toEqual(['src/a.js:2 hidden-finding']);
  });
});

it.each([
  ['eslint', 'eqeqeq'],
  ['oxlint', 'eslint(eqeqeq)'],
])(
  "what %s's suppressions file counts may be fixed or moved, but not swapped",
  async (id, rule) => {
    const listed = { [`${id}-suppressions.json`]: { 'src/a.js': { eqeqeq: { count: 1 } } } };
    const project = startBranch(projectWith({ [id]: {} }, { ...listed, ...under('', FAULTY) }));
    expect((await check(project.write(under('', FINE)), '--diff')).exitCode).toBe(0);
    project.append(
      'src/a.js',
      'export class Queue {\n  has(job) { return this.head == job.id; }\n}\n',
    );
    expect(await errorsIn(project, '--diff')).toEqual([`src/a.js:6 ${rule}`]);
    project.write(under('', FAULTY)).move('src/a.js', 'src/b.js');
    expect((await check(project, '--diff')).exitCode).toBe(0);
  },
);
