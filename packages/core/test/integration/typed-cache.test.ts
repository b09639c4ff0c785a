// Nothing is examined twice, and nothing is passed over that an edit can affect.
import type { Files, TestProject } from '@sentiness/test-utils';
import { packageFolder } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';
import { PARSER_OPTIONS, tsconfig, typedConfig, typedProject } from '../support/typed.js';

const [SYNC, ASYNC] = ['void', 'Promise<void>'].map(
  (type) => `export declare function act(): ${type};\n`,
) as [string, string];
const calls = (from: string) => `import { act } from '${from}';\nact();\n`;
const aliased = (file: string) => tsconfig({ paths: { '@alias': [`./src/${file}.ts`] } });

async function run(project: TestProject, flags: readonly string[] = [], env = {}) {
  const result = await sentiness(project, ['check', '--uncut', ...flags], { env });
  const { checks } = result.report;
  const { examined = 0, cached = 0 } = checks.find(({ id }) => id === 'eslint')?.files ?? {};
  const ran = checks.flatMap(({ id, tasks = [] }) =>
    tasks.flatMap(({ status, folder }) => (status === 'examined' ? `${id} ${folder}` : [])),
  );
  return { errors: result.findings(), linted: examined - cached, ran };
}

const SOURCES: Files = {
  'tsconfig.json': aliased('sync'),
  'src/sync.ts': SYNC,
  'src/async.ts': ASYNC,
  'src/store.ts': SYNC,
  'src/index.ts': "export * from './store';\n",
  'src/barrel.ts': calls('./index'),
  'src/ring-a.ts': "import './ring-b';\nexport { act } from './ring-end';\n",
  'src/ring-b.ts': calls('./ring-a'),
  'src/ring-end.ts': SYNC,
  'src/ambient.ts': 'export {};\ndeclare global { function flush(): void }\n',
  'src/global.ts': 'export {};\nflush();\n',
  'src/hooks.ts': 'interface Usual { run(): unknown }\nexport interface Hooks extends Usual {}\n',
  'src/augmented.ts': "import type { Hooks } from './hooks';\n({} as Hooks).run();\n",
  'src/alias.ts': calls('@alias'),
  'src/data.json': '{ "late": 1 }',
  'src/json.ts':
    "import data from './data.json';\n(null as never as () => typeof data.late extends string ? Promise<void> : void)();\n",
  'src/lib/index.ts': SYNC,
  'src/shadowed.ts': calls('./lib'),
  'gen/client.ts': SYNC,
  'src/generated.ts': calls('../gen/client'),
};

/** The file in which each edit causes a finding, and how many files are linted if not all. */
const EDITS: readonly [file: string, edit: Files, linted?: number][] = [
  ['barrel', { 'src/store.ts': ASYNC }, 3],
  ['ring-b', { 'src/ring-end.ts': ASYNC }, 3],
  ['json', { 'src/data.json': '{ "late": "1" }' }, 2],
  ['shadowed', { 'src/lib.ts': ASYNC }, 2],
  ['generated', { 'gen/client.ts': ASYNC }, 1],
  [
    'global',
    { 'src/ambient.ts': 'export {};\ndeclare global { function flush(): Promise<void> }\n' },
  ],
  [
    'augmented',
    {
      'src/augment.ts':
        "export {};\ndeclare module './hooks' { interface Hooks { run(): Promise<void> } }\n",
    },
  ],
  ['alias', { 'tsconfig.json': aliased('async') }],
];

describe('typed findings', () => {
  it.each([
    ...Object.entries(PARSER_OPTIONS).map(([name, options]) => [name, options, '1'] as const),
    ['no worker', { projectService: true }, '0'],
  ])('follow each edit to the files that it affects, with %s', async (_, options, workers) => {
    const project = startBranch(typedProject(SOURCES, options));
    const lint = () => run(project, ['--checks=eslint'], { SENTINESS_WORKERS: workers });
    expect(await lint()).toMatchObject({ errors: [] });
    const expected: string[] = [];
    for (const [file, edit, linted] of EDITS) {
      project.write(edit);
      expected.push(`src/${file}.ts:2 no-floating-promises`);
      const found = await lint();
      expect(found.errors.toSorted()).toEqual(expected.toSorted());
      if (linted) expect(found.linted, file).toBe(linted);
    }
    project.remove('src/lib.ts');
    expect((await lint()).errors).not.toContain('src/shadowed.ts:2 no-floating-promises');
  });

  it('follow a file into an earlier project of the list', async () => {
    const first = { ...aliased('async'), include: ['src/entry.ts'] };
    const files = { ...SOURCES, 'first.json': first, 'src/entry.ts': 'export {};\n' };
    const project = typedProject(files, { project: ['first.json', 'tsconfig.json'] }).commit();
    expect(await run(project)).toMatchObject({ errors: [] });
    project.write({ 'src/entry.ts': "import './alias';\n" });
    expect(await run(project)).toMatchObject({ errors: ['src/alias.ts:2 no-floating-promises'] });
  });

  it('are not kept by file under a plugin that reads other files', async () => {
    const plugin = packageFolder(
      'eslint-plugin-import',
      new URL('../../../checks/eslint/package.json', import.meta.url).href,
    );
    const more =
      "{ files: ['lib/*.js'], plugins: { import: (await import('eslint-plugin-import')).default }, rules: { 'import/no-unresolved': 'error' } }, ";
    const project = typedProject({
      'eslint.config.js': typedConfig({ projectService: true }, more),
      'src/a.ts': SYNC,
      'lib/a.js': "import './b.js';\n",
      'lib/b.js': '',
    }).install({ 'eslint-plugin-import': plugin });
    expect(await run(project.commit())).toMatchObject({ errors: [] });
    expect(await run(project)).toMatchObject({ ran: [] });
    expect(await run(project.remove('lib/b.js'))).toMatchObject({
      errors: ['lib/a.js:1 no-unresolved'],
    });
    expect(await run(project.write({ 'lib/b.js': '' }))).toMatchObject({ errors: [] });
  });

  it("never come from a plugin's memory of an earlier run", async () => {
    const rule =
      "{ create: (c) => ({ Program(node) { if (seen.has(c.filename)) c.report({ node, message: 'Again.' }); seen.add(c.filename); } }) }";
    const more = `{ plugins: { own: { rules: { once: ${rule} } } }, rules: { 'own/once': 'error' } }, `;
    const config = `const seen = new Set();\n${typedConfig({ projectService: true }, more)}`;
    const project = typedProject({ 'eslint.config.js': config, 'src/a.ts': SYNC }).commit();
    await run(project);
    expect(await run(project.write({ 'src/a.ts': ASYNC }))).toMatchObject({ errors: [] });
  });
});

describe('a task', () => {
  const FAILING = {
    'src/a.ts': ASYNC,
    'src/b.ts': `${calls('./a')}export const n: number = '';\n`,
  };

  it('is not run again for a README or a version, even if it failed', async () => {
    const project = typedProject(FAILING).commit();
    const { errors } = await run(project);
    expect(errors).toHaveLength(2);
    project.write({
      'README.md': '# Store\n',
      'package.json': { type: 'module', version: '2.0.0' },
    });
    expect(await run(project)).toEqual({ errors, linted: 0, ran: [] });
    expect((await run(project.write({ 'NEWS.md': '' }))).ran).toEqual(['eslint .']);
  });

  it.each([
    ['a syntax error', 'let (', SYNC],
    ['a missing file', calls('./c'), SYNC],
    ['a missing part of a package', calls('rates/c'), SYNC],
  ])('is not run again after %s, until that is mended', async (_, text, mended) => {
    const files = {
      'src/b.ts': text,
      'node_modules/rates/index.d.ts': '',
      [CONFIG]: { checks: { tsc: {} } },
    };
    const project = typedProject(files).commit();
    const { errors } = await run(project);
    expect(errors).not.toEqual([]);
    expect(await run(project)).toMatchObject({ errors, ran: [] });
    const place = /'rates/.test(text)
      ? 'node_modules/rates/c.d.ts'
      : `src/${text.includes('./c') ? 'c' : 'b'}.ts`;
    expect(await run(project.write({ [place]: mended }))).toMatchObject({ errors: [] });
  });

  it('lints an edit once for post-edit, stop and the commit', async () => {
    const project = startBranch(typedProject({ 'src/a.ts': SYNC, 'src/b.ts': SYNC }));
    await run(project);
    project.append('src/b.ts', 'export const n = 1;\n');
    const at = (trigger: string, flag = '--diff') => run(project, [`--trigger=${trigger}`, flag]);
    expect(await at('post-edit')).toEqual({ errors: [], linted: 1, ran: ['eslint .', 'tsc .'] });
    expect(await at('pre-done')).toEqual({ errors: [], linted: 0, ran: ['eslint .'] });
    project.git('add', 'src');
    project.write({ 'src/a.ts': ASYNC });
    expect(await at('pre-commit', '--staged')).toEqual({ errors: [], linted: 0, ran: [] });
  });

  it('is not run again for a file that comes to another package', async () => {
    const packageOf = (name: string) => ({
      [`${name}/package.json`]: { name },
      [`${name}/tsconfig.json`]: tsconfig(),
      [`${name}/src/a.ts`]: SYNC,
    });
    const manifest = {
      'package.json': { workspaces: ['one', 'two'] },
      [CONFIG]: { checks: { tsc: {} } },
    };
    const project = typedProject({ ...manifest, ...packageOf('one'), ...packageOf('two') });
    await run(project.remove('tsconfig.json').commit());
    project.write({ 'two/src/b.ts': "export const n: number = '';\n" });
    expect(await run(project)).toMatchObject({
      errors: ['two/src/b.ts:1 TS2322'],
      ran: ['tsc two'],
    });
  });
});
