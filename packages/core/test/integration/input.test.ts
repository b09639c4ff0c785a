import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { BASELINE, CONFIG } from '../support/projects.js';

async function refusal(project: TestProject, args: string[]) {
  const { exitCode, json, stderr } = await sentiness(project, args);
  expect([exitCode, stderr]).toEqual([3, `sentiness: ${json.error.message}\n`]);
  return `${json.error.code} ${json.error.message}`;
}

describe('the command line', () => {
  it.each([
    ['chek', 'Did you mean "check"?'],
    ['baseline', 'needs an action: init'],
    ['baseline prun', 'Did you mean "prune"?'],
    ['check --dif', 'Did you mean "--diff"?'],
    ['check --constructor', 'Unknown flag'],
    ['check --tier=quick', 'fast, standard, slow'],
    ['check --trigger=predone', 'Did you mean "pre-done"?'],
    ['check --tier=fast --trigger=pre-done', 'runs the standard tier'],
    ['check --base --diff', '--base needs a value'],
    ['check --diff=false', 'takes no value'],
    ['check --tier=fast --tier=slow', 'only once'],
    ['check --timeout=0', 'above 0'],
    ['check --checks=gard', 'Did you mean "guard"?'],
    ['check --staged --base=main', 'Leave out --base'],
    ['check src', 'Unexpected argument "src"'],
    ['--cwd nowhere check', 'not a folder'],
    ['baseline accept --fingerprint=ab', 'Give --reason'],
    ['baseline accept --reason=why', 'Give --fingerprint'],
    ['baseline update --reason=why', 'needs the --metric'],
  ])('refuses `%s`', async (line, remedy) => {
    const message = await refusal(new TestProject({ 'package.json': {} }), line.split(' '));
    expect(message).toMatch(/^USAGE /);
    expect(message).toContain(remedy);
  });

  it('keeps JSON off stdout when another format was asked for', async () => {
    const result = await sentiness(new TestProject(), ['check', '--format=text', '--nope']);
    expect(result).toMatchObject({ exitCode: 3, stdout: '' });
  });

  it('has help for every command, and a version', async () => {
    const project = new TestProject();
    const names = [
      ...(await sentiness(project, [])).stdout.matchAll(/^ {2}([a-z-]+(?: [a-z]+)?) /gm),
    ];
    expect(names.map(([, name]) => name)).toContain('baseline accept');
    for (const [, name] of names) {
      const { stdout } = await sentiness(project, [...name.split(' '), '--help']);
      expect(stdout).toContain(`Usage: sentiness ${name}`);
    }
    expect((await sentiness(project, ['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  });
});

describe('the config', () => {
  it.each([
    [{ reportng: {} }, 'Unknown key "reportng". Did you mean "reporting"?'],
    [{ tiers: { fast: { timeout: 1 } } }, '"tiers.fast.timeout". Did you mean "timeoutMs"?'],
    [{ checks: { biome: { enable: true } } }, '"checks.biome.enable". Did you mean "enabled"?'],
    [{ checks: { guard: { rules: { 'skiped-test': 'off' } } } }, 'Did you mean "skipped-test"?'],
    [{ checks: { biome: { format: 1 } } }, 'checks.biome.format: Invalid input: expected boolean'],
    [{ checks: { biome: { tier: 'quick' } } }, 'checks.biome.tier: '],
    [{ checks: { '../x': {} } }, 'lower-case letters'],
    [
      { tiers: { slow: { triggers: ['pre-done'] } } },
      'tiers.standard.triggers and tiers.slow.triggers',
    ],
    [{ baseline: { path: '../debt.json' } }, 'baseline.path: name a .json file inside the project'],
    [{ schemaVersion: '2.0' }, 'Upgrade Sentiness'],
    ['{\n  "checks": {\n', 'close brace expected at line 3'],
    ['['.repeat(100_000), 'nested too deeply'],
    [' '.repeat(2 ** 20 + 1), 'larger than the limit of 1 MB'],
  ])('is refused with its cause (%#)', async (config, cause) => {
    const message = await refusal(new TestProject({ [CONFIG]: config }), ['check']);
    expect(message).toMatch(/^CONFIG_INVALID /);
    expect(message).toContain(cause);
  });

  it.each([
    [
      CONFIG,
      '\uFEFF{\r\n  // Ours.\r\n  "checks": { "guard": {}, "biome": { "enabled": false }, },\r\n}',
    ],
    ['sentiness.config.js', "import checks from './checks.mjs';\nexport default { checks };"],
  ])('loads from %s as people write it', async (file, text) => {
    const project = new TestProject({
      [file]: text,
      'package.json': { type: 'module' },
      'checks.mjs': 'export default { guard: {} };',
    });
    expect((await sentiness(project, ['check'])).report.checks.map(({ id }) => id)).toEqual([
      'guard',
    ]);
  });

  it('is refused when its script throws', async () => {
    const project = new TestProject({ 'sentiness.config.js': "throw new Error('no token');" });
    expect(await refusal(project, ['check'])).toContain('could not be loaded: no token');
  });

  it('is refused when its script exports nothing, or no tier has the trigger', async () => {
    const project = new TestProject({
      'package.json': { type: 'module' },
      'sentiness.config.js': 'export const checks = {};',
    });
    expect(await refusal(project, ['check'])).toContain('no default export');
    project
      .remove('sentiness.config.js')
      .write({ [CONFIG]: { tiers: { standard: { triggers: [] } } } });
    expect(await refusal(project, ['check', '--trigger=pre-done'])).toContain(
      'No tier has the trigger',
    );
  });

  it('may enable nothing, which is not a pass', async () => {
    const { exitCode, report } = await sentiness(new TestProject({ [CONFIG]: {} }), ['check']);
    expect([exitCode, report.summary.verdict]).toEqual([0, 'skipped']);
  });
});

it.each([
  ['{"schemaVersion": "1.0", "supp', 'BASELINE_INVALID'],
  ['{"schemaVersion": "1.0"}', 'BASELINE_INVALID'],
  ['{"schemaVersion": "2.0"}', 'BASELINE_TOO_NEW'],
  ['{\n<<<<<<< HEAD\n=======\n>>>>>>> main\n}', 'BASELINE_CONFLICTED'],
])('refuses the baseline %j, and leaves it as it is', async (text, code) => {
  const project = new TestProject({ [CONFIG]: { checks: { guard: {} } }, [BASELINE]: text });
  expect(await refusal(project, ['check'])).toMatch(code);
  expect(await refusal(project, ['baseline', 'init'])).toMatch(code);
  expect(project.read(BASELINE)).toBe(text);
});
