import { expect, it } from 'vitest';
import { sentiness } from '../../../test/support/cli.js';
import { biomeProject, CONFIG, NEW_BUG } from '../../../test/support/projects.js';
import { check, findings, rendered, reportOf } from '../../../test/support/reports.js';

async function linesFor(files = {}) {
  const project = biomeProject().commit().write(files);
  const { stdout } = await sentiness(project, ['check', '--diff', '--format=agent']);
  expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(2000);
  return stdout.trimEnd().split('\n');
}

it('is one line when all is well', async () => {
  expect(await linesFor()).toEqual(['Passed: nothing new (standard tier, against HEAD)']);
});

it('groups findings by rule, and gives a repeated message once', async () => {
  expect(
    await linesFor({ 'src/a.js': NEW_BUG + NEW_BUG.replace('canRenew', 'canBorrow') }),
  ).toEqual([
    'Blocked: 2 new errors (standard tier, against HEAD)',
    expect.stringMatching(/^error \[biome .*noDoubleEquals\]$/),
    expect.stringMatching(/^ {2}- src\/a\.js:2:22 Using ==/),
    '  - src/a.js:5:22',
  ]);
});

it('shows a rare rule among a flood, and counts what it leaves out', async () => {
  const flood = 'export const same = (a) => [\n'.concat('  a == 1,\n'.repeat(500), '];\n');
  const lines = await linesFor({ 'src/ärger.js': flood, 'src/z.js': 'debugger;\n' });
  expect(lines).toContainEqual(expect.stringContaining('src/z.js:1:1'));
  const shown = lines.filter((line) => line.startsWith('  - ')).length;
  expect(lines).toContainEqual(expect.stringContaining(`noDoubleEquals] ${shown - 1} of 500`));
  expect(lines.at(-1)).toMatch(`Left out: ${501 - shown} findings. See all: sentiness report `);
});

it('puts failed checks first, and names those that did not run', async () => {
  const checks = { biome: {}, eslint: {}, tsc: { required: false } };
  const lines = await linesFor({ [CONFIG]: { checks }, 'src/a.js': NEW_BUG });
  expect(lines[0]).toMatch(/^Could not judge: 1 check failed; 1 new error in the rest/);
  expect(lines[1]).toMatch(/^eslint could not judge: /);
  expect(lines).toContain('Not run: tsc (skipped)');
});

it.each(['agent', 'text'] as const)(
  '%s gives sixty notices of one kind a single line',
  async (format) => {
    const notices = findings(60, { severity: 'info', ruleId: 'added', message: 'It is new.' });
    const text = await rendered(format, reportOf([check('deps-diff', notices)]));
    expect(text.split('\n').filter((line) => /It is new|Left out|more from/.test(line))).toEqual([
      expect.stringMatching(/^info \[.* added\] 60 notices, such as /),
    ]);
  },
);
