import { readFileSync } from 'node:fs';
import type { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import {
  adopt,
  BASELINE,
  biomeProject,
  CONFIG,
  LIBRARY,
  NEW_BUG,
  startBranch,
} from '../support/projects.js';

const entriesOf = (project: TestProject) => JSON.parse(project.read(BASELINE)).suppressed;
const linesOf = (project: TestProject) =>
  project
    .read(BASELINE)
    .split('\n')
    .map((line) => line.replace(/,$/, ''));

async function newFingerprints(project: TestProject, ...flags: string[]): Promise<string[]> {
  const { report } = await sentiness(project, ['check', ...flags]);
  return report.checks.flatMap(({ findings }) => findings.map(({ fingerprint }) => fingerprint));
}

const accept = (project: TestProject, ...fingerprints: string[]) =>
  sentiness(project, [
    'baseline',
    'accept',
    '--reason=Agreed',
    ...fingerprints.map((one) => `--fingerprint=${one}`),
  ]);

it('holds no source text, and keeps its entries when `init` runs again', async () => {
  const project = await adopt(biomeProject());
  const before = linesOf(project);
  expect(project.read(BASELINE)).not.toMatch(/dueDate|borrower/);
  project.write({ 'src/loans.js': NEW_BUG + LIBRARY.replace('== today', '=== today') });
  expect((await sentiness(project, ['baseline', 'init'])).json).toMatchObject({
    added: 1,
    entries: 3,
  });
  expect(linesOf(project)).toEqual(expect.arrayContaining(before));
});

it('opens a baseline of format 1.0 whose entries have no anchor, saved with a BOM and CRLF', async () => {
  const project = await adopt(biomeProject());
  const plain = project.read(BASELINE).replace(/"anchor":"[^"]*",/g, '');
  project.write({ [BASELINE]: `\uFEFF${plain.replaceAll('\n', '\r\n')}` });
  expect(await newFingerprints(project)).toEqual([]);
});

it('follows the debt of a stored 1.0 baseline through a rename and a reformat', async () => {
  const stored = readFileSync(new URL('../fixtures/baseline-1.0.json', import.meta.url));
  const project = biomeProject({ [BASELINE]: stored }).remove('src');
  project.write({ 'lib/lending.js': LIBRARY.replaceAll(' == ', ' ==\n') });
  expect((await sentiness(project, ['check'])).report.checks).toMatchObject([
    { status: 'ok', old: 2 },
  ]);
});

describe('prune', () => {
  it('removes what is fixed, follows what moved, and adds nothing', async () => {
    const project = (await adopt(biomeProject())).move('src/loans.js', 'lib/loans.js');
    project.replace('lib/loans.js', '== today', '=== today').write({ 'new.js': 'debugger;\n' });
    expect((await sentiness(project, ['baseline', 'prune'])).json).toMatchObject({
      removed: 1,
      reanchored: 1,
    });
    expect(entriesOf(project)).toMatchObject([
      { location: { file: 'lib/loans.js' }, reason: 'initial baseline' },
    ]);
  });

  it('changes no byte for code that only shifted', async () => {
    const project = (await adopt(biomeProject())).write({ 'src/loans.js': `\n\n${LIBRARY}` });
    const before = project.read(BASELINE);
    await sentiness(project, ['baseline', 'prune']);
    expect(project.read(BASELINE)).toBe(before);
  });

  it("leaves a failed check's entries alone, and exits 3", async () => {
    const files = { [CONFIG]: { checks: { biome: {}, guard: {} } }, 'a.js': '// @ts-nocheck\n' };
    const project = (await adopt(biomeProject(files))).remove('a.js').write({ 'biome.json': '{{' });
    const { exitCode, stderr } = await sentiness(project, ['baseline', 'prune']);
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining('biome could not judge')]);
    expect(entriesOf(project)).toMatchObject([{ checkId: 'biome' }, { checkId: 'biome' }]);
  });

  it('keeps the entries of a file that does not parse, or that a sparse checkout leaves out', async () => {
    const project = await adopt(biomeProject({ 'far/a.js': NEW_BUG }));
    project.git('sparse-checkout', 'set', 'src', '.sentiness');
    project.write({ 'src/loans.js': 'export function broken( {\n' });
    expect((await sentiness(project, ['baseline', 'prune'])).json).toMatchObject({
      removed: 0,
      entries: 3,
    });
  });

  it('needs a baseline', async () => {
    expect((await sentiness(biomeProject(), ['baseline', 'prune'])).json.error.code).toBe(
      'BASELINE_MISSING',
    );
  });
});

describe('accept', () => {
  it('takes prefixes, and lists the findings as waivers until they are merged', async () => {
    const project = (await adopt(biomeProject())).write({ 'a.js': NEW_BUG, 'b.js': 'debugger;\n' });
    await accept(project, ...(await newFingerprints(project)).map((one) => one.slice(0, 8)));
    const { exitCode, report } = await sentiness(project, ['check', '--diff']);
    expect(exitCode).toBe(0);
    expect(report.waivers).toMatchObject([
      { location: { file: 'a.js' }, reason: 'Agreed' },
      { location: { file: 'b.js' } },
    ]);
    expect((await sentiness(project.commit(), ['check', '--base=HEAD'])).report.waivers).toEqual(
      [],
    );
  });

  it('excuses one copy of an old line, and never a second', async () => {
    const project = startBranch(biomeProject()).write({ 'copy.js': LIBRARY });
    await accept(project, ...(await newFingerprints(project, '--diff')));
    expect(await newFingerprints(project, '--diff')).toEqual([]);
    project.commit().append('copy.js', LIBRARY.replaceAll('function ', 'function again_'));
    expect(await newFingerprints(project, '--diff', '--base=HEAD')).toHaveLength(2);
  });

  it('refuses an unknown or an ambiguous prefix, and writes nothing', async () => {
    const project = biomeProject({ 'a.js': 'debugger;\n'.repeat(17) });
    const digits = (await newFingerprints(project)).map((one) => one[0]);
    const shared = digits.find((digit, index) => digits.indexOf(digit) !== index) ?? '';
    expect((await accept(project, shared)).json.error.code).toBe('FINDING_AMBIGUOUS');
    expect((await accept(project, '00000000e1')).json.error.message).toContain('00000000e1');
    expect(project.exists(BASELINE)).toBe(false);
  });

  it('loses nothing when several run at once', async () => {
    const project = (await adopt(biomeProject())).write({ 'a.js': 'debugger;\n'.repeat(4) });
    const runs = (await newFingerprints(project)).map((one) =>
      runCli(project, ['baseline', 'accept', `--fingerprint=${one}`, '--reason=Agreed']),
    );
    expect((await Promise.all(runs)).map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
    expect(entriesOf(project)).toHaveLength(6);
  });
});

describe('merge', () => {
  /** One branch prunes the last entry, and the other adds one behind it. */
  async function conflicted(): Promise<TestProject> {
    const project = await adopt(biomeProject({ 'x.js': 'debugger;\n' }));
    await accept(project.write({ 'z.js': NEW_BUG }), ...(await newFingerprints(project)));
    project.commit().git('checkout', '-q', 'main');
    await sentiness(project.remove('x.js'), ['baseline', 'prune']);
    expect(() => project.commit().git('merge', 'work')).toThrow();
    return project;
  }
  const filesIn = (project: TestProject) => entriesOf(project).map(({ location }) => location.file);

  it('keeps what either side added, and drops what either removed', async () => {
    const project = await conflicted();
    expect((await sentiness(project, ['baseline', 'merge'])).json.merged).toBe(true);
    expect(filesIn(project)).toEqual(['src/loans.js', 'src/loans.js', 'z.js']);
    expect((await sentiness(project, ['baseline', 'merge'])).json.merged).toBe(false);
  });

  it('keeps both sides when only the markers are left', async () => {
    const project = (await conflicted()).commit();
    await sentiness(project, ['baseline', 'merge']);
    expect(filesIn(project)).toEqual(['src/loans.js', 'src/loans.js', 'x.js', 'z.js']);
  });
});
