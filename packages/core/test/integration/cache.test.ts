import { cpSync, readdirSync } from 'node:fs';
import { TestProject } from '@sentiness/test-utils';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  adopt,
  biomeConfig,
  biomeProject,
  CONFIG,
  ESLINT,
  LIBRARY,
  NEW_BUG,
  startBranch,
} from '../support/projects.js';

const CACHE = '.sentiness/cache';

async function run(project: TestProject, ...flags: string[]) {
  const result = await sentiness(project, ['check', ...flags]);
  return { ...result.report.checks[0].files, errors: result.findings(), exitCode: result.exitCode };
}

async function warm(project: TestProject): Promise<TestProject> {
  expect((await run(project)).exitCode).toBe(0);
  return project;
}

it('runs the tool only on what changed, and on everything with --no-cache', async () => {
  const project = await warm(await adopt(biomeProject()));
  const { examined = 0, cached } = await run(project);
  expect(cached).toBe(examined);
  expect(await run(project.append('src/loans.js', NEW_BUG))).toMatchObject({
    examined,
    cached: examined - 1,
    exitCode: 1,
  });
  expect(await run(project, '--no-cache')).toMatchObject({ examined, cached: 0 });
  expect(await run(project, '--diff')).toMatchObject({ examined: 1, cached: 1, exitCode: 1 });
});

it('is still valid when it is restored at another path', async () => {
  const project = await warm(await adopt(biomeProject()));
  const elsewhere = new TestProject();
  cpSync(project.root, elsewhere.root, { recursive: true, verbatimSymlinks: true });
  const { examined, cached } = await run(elsewhere);
  expect(cached).toBe(examined);
});

describe('the verdict changes at once after', () => {
  it('a changed tool config, a changed option and a branch switch', async () => {
    const project = await warm(startBranch(biomeProject({ 'biome.json': biomeConfig('off') })));
    expect(
      (await run(project.write({ 'biome.json': biomeConfig() }).commit())).errors,
    ).toHaveLength(2);
    project.git('checkout', '-q', 'main');
    expect((await run(project)).errors).toEqual([]);
    project.write({ [CONFIG]: { checks: { biome: { format: true } } } });
    expect((await run(project)).errors).toContain('src/loans.js:2 format');
  });

  it('a change to a file that the config imports, to a plugin, or to what is installed', async () => {
    const plugin = (version: string, level: string) => ({
      'node_modules/house-rules/package.json': { version, type: 'module', main: 'index.js' },
      'node_modules/house-rules/index.js': `export default { eqeqeq: '${level}' };`,
    });
    const project = biomeProject({
      [CONFIG]: { checks: { eslint: {} } },
      'eslint.config.js':
        "import house from 'house-rules';\nimport own from './own.js';\nexport default [{ rules: { 'no-debugger': 2, ...house, ...own } }];",
      'own.js': 'export default {};',
      ...plugin('1.0.0', 'off'),
    });
    await warm(startBranch(project.install(ESLINT)));
    expect((await run(project.write({ 'own.js': 'export default { eqeqeq: 2 };' }))).exitCode).toBe(
      1,
    );
    project.git('checkout', 'own.js');
    expect((await run(project.write(plugin('1.1.0', 'error')))).exitCode).toBe(1);
    project.write({ ...plugin('1.1.0', 'off'), 'node_modules/.package-lock.json': {} });
    expect((await run(project)).exitCode).toBe(0);
  });

  describe('a run of a tool that', () => {
    // It flags the word "bad", after doing what the git-ignored file `mood` says.
    const tool = `import { readFileSync, writeFileSync } from 'node:fs';
      const read = (file) => readFileSync(file, 'utf8');
      export default { id: 'words', category: 'lint', defaultTier: 'fast', scope: 'file',
        accepts: (path) => path.endsWith('.txt'),
        detect: async (ctx) => ({ available: true, version: read(ctx.projectRoot + '/version') }),
        async run(ctx) {
          const mood = read(ctx.projectRoot + '/mood');
          if (mood === 'hang') await new Promise(() => {});
          if (mood === 'edit') writeFileSync(ctx.cwd + '/a.txt', 'fine');
          const files = ctx.files.filter((file) => mood !== 'blind' && read(ctx.cwd + '/' + file) === 'bad');
          const findings = files.map((file) => ({ ruleId: 'bad', severity: 'error', message: 'Bad.', location: { file }, fingerprint: '0'.repeat(64) }));
          return { status: mood === 'fail' ? 'error' : 'ok', findings, durationMs: 0 };
        } };`;
    const wordsProject = (mood: string) =>
      startBranch(
        new TestProject({
          '.gitignore': 'mood\nversion\n',
          [CONFIG]: { checks: { words: { module: './words.mjs' } } },
          'words.mjs': tool,
          'a.txt': 'bad',
          version: '1',
          mood,
        }),
      );

    it.each([
      ['failed', 'fail', [], 3],
      ['timed out', 'hang', ['--timeout=0.2'], 3],
      ['was narrowed', 'calm', ['--diff'], 0],
      ['read a file that was being edited', 'edit', [], 0],
    ])('%s', async (_, mood, flags, exitCode) => {
      const project = wordsProject(mood).write({ 'b.txt': 'fine' });
      expect((await run(project, ...flags)).exitCode).toBe(exitCode);
      expect((await run(project.write({ mood: 'calm', 'a.txt': 'bad' }))).errors).toEqual([
        'a.txt bad',
      ]);
    });

    it('has since been upgraded', async () => {
      const project = await warm(wordsProject('blind'));
      expect((await run(project.write({ mood: 'calm' }))).errors).toEqual([]);
      expect((await run(project.write({ version: '2' }))).errors).toEqual(['a.txt bad']);
    });
  });
});

it('survives a damaged cache and one that cannot be written, and ignores a committed one', async () => {
  const project = (await adopt(biomeProject())).write({ 'a.js': NEW_BUG });
  const uncached = await run(project.remove(CACHE));
  for (const file of project.list(`${CACHE}/results/`)) {
    project.write({
      [file]: project
        .read(file)
        .replaceAll('"error"', '"info"')
        .replace('file"', 'File"')
        .concat(' '),
    });
  }
  expect(await run(project)).toEqual(uncached);
  project.git('add', '--force', CACHE);
  expect(await run(project)).toEqual(uncached);
  project.git('reset', '-q');
  expect(await run(project.remove(CACHE).write({ [CACHE]: 'not a folder' }))).toEqual(uncached);
});

it('stays bounded', async () => {
  const project = biomeProject();
  for (let index = 0; index < 80; index += 1)
    project.write({ [`${CACHE}/results/${index}/0`]: '' });
  await run(project);
  expect(readdirSync(project.path(`${CACHE}/results`))).toHaveLength(64);
});

it('gives the same report as --no-cache after any sequence of edits', async () => {
  const path = fc.constantFrom('src/loans.js', 'src/a.js', 'lib/b.js');
  const text = fc.constantFrom(
    LIBRARY,
    NEW_BUG,
    LIBRARY + NEW_BUG,
    '',
    '// @ts-nocheck\n',
    'broken(',
  );
  const edit = fc.oneof(
    fc.tuple(path, text).map(
      ([file, content]) =>
        (project: TestProject) =>
          project.write({ [file]: content }),
    ),
    fc.tuple(path, path).map(
      ([from, to]) =>
        (project: TestProject) =>
          project.exists(from) && project.move(from, to),
    ),
    path.map((file) => (project: TestProject) => project.remove(file)),
    fc
      .constantFrom('error', 'warn', 'off')
      .map(
        (level) => (project: TestProject) => project.write({ 'biome.json': biomeConfig(level) }),
      ),
    fc.constant((project: TestProject) => project.git('add', '-A')),
    fc.constant((project: TestProject) => project.commit()),
  );
  const steps = fc.array(fc.tuple(edit, fc.constantFrom([], ['--diff'], ['--staged'])), {
    minLength: 6,
    maxLength: 8,
  });
  const essence = async (project: TestProject, flags: string[]) => {
    const { report } = await sentiness(project, ['check', ...flags]);
    const checks = report.checks.map((check) => ({
      ...check,
      durationMs: 0,
      files: check.files?.examined,
      tasks: check.tasks?.map(({ folder }) => folder),
    }));
    return [report.summary, report.agentInstructions, report.baseline, report.notes, checks];
  };
  const property = fc.asyncProperty(steps, async (sequence) => {
    const project = await adopt(biomeProject({ [CONFIG]: { checks: { biome: {}, guard: {} } } }));
    for (const [apply, flags] of sequence) {
      apply(project);
      expect(await essence(project, flags)).toEqual(
        await essence(project, [...flags, '--no-cache']),
      );
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 8, endOnFailure: true });
});

it('prints where the time went on stderr', async () => {
  const { stderr, report } = await sentiness(biomeProject(), ['check', '--timing']);
  expect(stderr).toMatch(/\d+ ms +\d+ ms {2}biome: examine \d+ files\n/);
  expect(report.checks).toHaveLength(1);
});
