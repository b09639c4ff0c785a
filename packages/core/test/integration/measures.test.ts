import type { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { adopt, BASELINE, biomeProject, CONFIG, startBranch } from '../support/projects.js';

const FILE = 'src/loans.js';

const constants = (from: number, to: number) =>
  Array.from(
    { length: to - from },
    (_, at) => `export const day${from + at} = ${from + at};\n`,
  ).join('');

const rule = { noExcessiveLinesPerFile: { level: 'error', options: { maxLines: 10 } } };

/** Its one file has 30 lines. */
const longProject = () =>
  adopt(
    biomeProject({
      [CONFIG]: { checks: { biome: {}, guard: {} } },
      'biome.json': { linter: { rules: { preset: 'none', style: rule } } },
      [FILE]: constants(0, 30),
    }),
  );

const numbersIn = (project: TestProject) =>
  JSON.parse(project.read(BASELINE)).suppressed.map(({ measure }) => measure?.value);

async function verdicts(project: TestProject) {
  const full = await sentiness(project, ['check']);
  return [full.exitCode, (await sentiness(project, ['check', '--diff'])).exitCode];
}

it('lets a measure fall but not rise, and ratchets it down', async () => {
  const project = await longProject();
  expect(JSON.parse(project.read(BASELINE)).schemaVersion).toBe('1.1');
  project.write({ [FILE]: constants(0, 31) });
  for (const command of ['prune', 'update']) await sentiness(project, ['baseline', command]);
  expect([numbersIn(project), await verdicts(project)]).toEqual([[30], [1, 1]]);
  expect((await sentiness(project, ['check'])).stdout).toContain('It was 30, and may not rise.');

  project.remove(FILE).write({ 'lib/days.js': constants(5, 30) });
  expect(await verdicts(project)).toEqual([0, 0]);
  expect((await sentiness(project, ['baseline', 'update'])).json.lowered).toBe(1);
  project.write({ 'lib/days.js': constants(5, 25) });
  await sentiness(project, ['baseline', 'prune']);
  expect([numbersIn(project), await verdicts(project)]).toEqual([[20], [0, 0]]);
  project.write({ 'lib/days.js': constants(5, 26) });
  expect(await verdicts(project)).toEqual([1, 0]);
});

it('lets only `accept` raise a number, and tells the reviewer of any other way', async () => {
  const project = await longProject();
  const written = project.read(BASELINE);
  const [entry] = /^ +\{"location.*$/m.exec(written);
  const raised = entry.replace('"value":30', '"value":99');
  const reasons = async () =>
    (await sentiness(project, ['check', '--diff'])).report.waivers.map(({ reason }) => reason);
  for (const lines of [raised, `${entry},\n${raised}`, entry.replace(/"measure":\{.*?\},/, '')]) {
    project.write({ [BASELINE]: written.replace(entry, lines), [FILE]: constants(0, 30) });
    expect(await reasons()).toEqual([expect.stringMatching(/raised from 30 to (99|any number)/)]);
    project.write({ [FILE]: constants(0, 40) });
    expect(await verdicts(project)).toEqual([1, 1]);
  }

  await sentiness(project.write({ [BASELINE]: written }), ['baseline', 'init']);
  expect([numbersIn(project), await verdicts(project)]).toEqual([[40], [1, 1]]);
  const [{ fingerprint }] = (await sentiness(project, ['check'])).report.checks[0].findings;
  await sentiness(project, [
    'baseline',
    'accept',
    `--fingerprint=${fingerprint}`,
    '--reason=A table',
  ]);
  expect([await reasons(), await verdicts(project)]).toEqual([['A table'], [0, 0]]);
  project.write({ [FILE]: constants(0, 41) });
  expect(await verdicts(project)).toEqual([1, 1]);
});

it('opens a baseline of format 1.0, and asks the base for the numbers that it lacks', async () => {
  const project = await longProject();
  const earlier = project
    .read(BASELINE)
    .replace('"1.1"', '"1.0"')
    .replace(/"measure":\{.*?\},/, '');
  project
    .write({ [BASELINE]: earlier })
    .commit()
    .git('branch', '-M', 'main');
  startBranch(project).write({ [FILE]: constants(0, 31) });
  expect(await verdicts(project)).toEqual([1, 1]);
  project.write({ [FILE]: constants(10, 30) });
  expect(await verdicts(project)).toEqual([0, 0]);
  await sentiness(project, ['baseline', 'prune']);
  expect([numbersIn(project), await verdicts(project)]).toEqual([[20], [0, 0]]);
});
