import { diskAt } from '@sentiness/kit/disk';
import { SAMPLES, sampleLockfile, sampleProject } from '@sentiness/kit/lockfile-samples';
import { describeContract, IS_CI, runCheck, summarize, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { advisory, isInstalled, offline, offlineOn, VECTORS } from '../test/database.js';
import check from './index.js';

const audit = (files, context) => runCheck(check, new TestProject(files), context);

function byRule(result, pick) {
  expect(result.errorMessage ?? result.incompleteReason).toBeUndefined();
  return Object.fromEntries(result.findings.map((finding) => [finding.ruleId, pick(finding)]));
}

const ODD = advisory('T-1', 'is-odd', { fixed: '3.0.2', cvss: 'critical' });

it.runIf(IS_CI)('has osv-scanner on the PATH in CI', () => {
  expect(isInstalled).toBe(true);
});

describe.skipIf(!isInstalled)('with osv-scanner on the PATH', () => {
  const onNpm = (context) => ({ project: new TestProject(sampleProject('npm')), context });
  describeContract('osv-scanner', check, {
    clean: () => onNpm(offline(advisory('T-1', 'is-odd', { fixed: '3.0.1' }))),
    dirty: () => onNpm(offline(ODD)),
    expected: ['package-lock.json error T-1'],
    broken: () => ({
      project: new TestProject({ ...sampleProject('npm'), 'app/yarn.lock': '"{' }),
      context: offline(ODD),
    }),
  });

  // The scanner's own readers miss acorn-jsx in pnpm-8 and everything in pnpm-12.
  it.each(SAMPLES)('finds every outside package of %s, and no local one', async (sample) => {
    const names = ['acorn-jsx', 'is-number', '@types/ms', 'w', 'local', 'seven', 'pnpm'];
    const context = offline(...names.map((name, index) => advisory(`T-${index}`, name)));
    const result = await audit(sampleProject(sample), context);
    expect(result.incompleteReason).toBeUndefined();
    expect(result.findings.map(({ location }) => Object.values(location).join(' ')).sort()).toEqual(
      ['@types/ms 0.7.34', 'acorn-jsx 5.3.2', 'is-number 6.0.0', 'is-number 7.0.0'].map(
        (release) => `${sampleLockfile(sample).path} ${release}`,
      ),
    );
    expect(result.metrics).toEqual({ scannedPackages: 9, unversionedPackages: 0 });
  });

  it('gives one finding for advisories that share an alias', async () => {
    const aliases = ['CVE-2099-1'];
    const context = offline(
      advisory('A-1', 'is-odd', { aliases, fixed: '3.1.0', cvss: 'low' }),
      advisory('GHSA-1', 'is-odd', { aliases, fixed: '3.0.2', cvss: 'high', summary: 'Hangs' }),
      advisory('T-2', 'is-odd', { withdrawn: '2024-02-01T00:00:00Z' }),
    );
    expect((await audit(sampleProject('npm'), context)).findings).toMatchObject([
      {
        ruleId: 'GHSA-1',
        severity: 'error',
        message: 'is-odd 3.0.1: Hangs (high, CVSS 7.5; A-1; CVE-2099-1)',
        suggestion: { kind: 'upgrade', command: 'npm add is-odd@3.1.0' },
        references: ['https://osv.dev/vulnerability/GHSA-1'],
      },
    ]);
  });

  it('rates by CVSS, else by the stated severity, and never takes unknown for low', async () => {
    const context = offline(
      ...Object.keys(VECTORS).map((cvss) => advisory(cvss, 'debug', { cvss })),
      advisory('stated', 'debug', { database_specific: { severity: 'HIGH' } }),
      advisory('unknown', 'debug'),
      advisory('MAL-1', 'debug'),
    );
    expect(byRule(await audit(sampleProject('npm'), context), (each) => each.severity)).toEqual({
      critical: 'error',
      high: 'error',
      medium: 'warning',
      low: 'info',
      stated: 'error',
      unknown: 'warning',
      'MAL-1': 'error',
    });
  });

  it('takes the fix from the range that holds the locked version', async () => {
    const [older, later] = [
      [{ introduced: '0' }, { fixed: '1.0.1' }],
      [{ introduced: '4.0.0' }, { fixed: '4.3.1' }],
    ];
    const holding = (end) => [{ introduced: '2.0.0' }, end];
    const context = offline(
      advisory('apart', 'debug', { ranges: [later, older, holding({ fixed: '2.7.0' })] }),
      advisory('joined', 'debug', {
        ranges: [[...later, ...holding({ fixed: '2.8.0' }), ...older]],
      }),
      advisory('unfixed', 'debug', { ranges: [holding({ last_affected: '2.6.9' }), later] }),
    );
    const result = await audit(sampleProject('npm'), context);
    expect(byRule(result, ({ suggestion }) => suggestion.command ?? suggestion.kind)).toEqual({
      apart: 'npm add debug@2.7.0',
      joined: 'npm add debug@2.8.0',
      unfixed: 'remove',
    });
  });

  it.each([
    ['npm', 'npm add', '', 'npm update ms'],
    ['pnpm-10', 'pnpm add', ' -w', 'pnpm update --recursive ms'],
    ['yarn-1', 'yarn add', ' -W', undefined],
    ['yarn-4', 'yarn add', '', 'yarn up --recursive ms'],
    ['bun', 'bun add', '', undefined],
  ])('words the upgrade for %s', async (sample, add, rootFlag, update) => {
    const from = (introduced, fixed) => ({ ranges: [[{ introduced }, { fixed }]] });
    const context = offline(
      advisory('dev', '@types/ms', { fixed: '1.0.0' }),
      advisory('alias', 'is-number', from('7.0.0', '7.0.1')),
      advisory('member', 'ms', from('2.1.0', '2.1.4')),
      advisory('indirect', 'ms', { fixed: '2.0.1' }),
    );
    const result = await audit({ ...sampleProject(sample), 'pnpm-workspace.yaml': '' }, context);
    expect(byRule(result, ({ suggestion }) => suggestion.command)).toEqual({
      dev: `${add} -D${rootFlag} @types/ms@1.0.0`,
      alias: `${add}${rootFlag} seven@npm:is-number@7.0.1`,
      member: `cd ./packages/w && ${add} ms@2.1.4`,
      indirect: update,
    });
  });

  it('reports each lockfile apart, under any path, whatever osv-scanner.toml says', async () => {
    const root = new TestProject().path('a, b');
    const files = {
      ...sampleProject('npm'),
      '-é [x]/yarn.lock': `\uFEFF${sampleLockfile('yarn-4').text.replaceAll('\n', '\r\n')}`,
      'old/bun.lock': sampleLockfile('bun', 'before').text.replaceAll('is-odd', 'is-even'),
      'osv-scanner.toml': '[[IgnoredVulns]]\nid = "T-1"\n',
    };
    const project = new TestProject(files, root);
    const context = { ...offline(ODD), folders: { scratch: async () => root } };
    expect((await runCheck(check, project, context)).findings).toMatchObject([
      {
        location: { file: '-é [x]/yarn.lock' },
        suggestion: { command: "cd './-é [x]' && yarn up --recursive is-odd" },
      },
      { location: { file: 'package-lock.json' }, suggestion: { command: 'npm add is-odd@3.0.2' } },
    ]);
  });

  it('keeps the fingerprint when a package moves to another affected version', async () => {
    const before = await audit(sampleProject('npm', 'before'), offline(ODD));
    const after = await audit(sampleProject('npm'), offline(ODD));
    expect(after.findings.map(({ fingerprint }) => fingerprint)).toEqual([
      before.findings[0].fingerprint,
    ]);
  });

  it.each([
    ['missing', {}],
    ['not a zip', { 'osv-scanner/npm/all.zip': 'noise' }],
  ])('is an error when the database is %s', async (_, files) => {
    const result = await audit(sampleProject('npm'), offlineOn(files));
    expect(result.errorMessage).toMatch(/database is missing or damaged. Download it/);
  });

  it('is incomplete when an advisory cannot be parsed', async () => {
    const result = await audit(sampleProject('npm'), offline('{ broken', ODD));
    expect(summarize(result)).toEqual(['package-lock.json error T-1']);
    expect(result.incompleteReason).toMatch(/damaged advisory, 0.json/);
  });
});

describe('with a faulty scanner', () => {
  /** Runs the check on a scanner that writes an empty report. No program is started. */
  async function onEmptyReport(exitCode, checkConfig) {
    const project = new TestProject({
      ...sampleProject('npm'),
      'node_modules/.bin/osv-scanner': '',
    });
    const calls = [];
    const execFile = async (_, args) => {
      calls.push(args);
      const output = args.find((arg) => arg.startsWith('--output=')).slice('--output='.length);
      await diskAt(project.root).writeFile(output, '{"results": []}');
      return { stdout: '', stderr: 'no route', exitCode };
    };
    return {
      calls,
      result: await runCheck(check, project, { process: { execFile }, checkConfig }),
    };
  }

  it('is incomplete when packages are missing from the report', async () => {
    const { result, calls } = await onEmptyReport(0, { offline: true });
    expect(result.incompleteReason).toMatch(/left out 9 of 9 packages/);
    expect(calls).toEqual([expect.arrayContaining(['--offline'])]);
  });

  it('does not believe the report of a failed lookup, which is online by default', async () => {
    const { result, calls } = await onEmptyReport(127, {});
    expect(result.errorMessage).toMatch(/did not finish.*no route/s);
    expect(calls).toEqual([expect.not.arrayContaining(['--offline'])]);
  });
});

describe('without anything to look up', () => {
  const checkConfig = { offline: true };

  it.each([
    [{}, /no lockfile/],
    [{ 'package-lock.json': '{}' }, /No package .* is in package-lock.json/],
    [{ 'bun.lock': { lockfileVersion: 1, packages: { a: ['a@github:o/a#1f'] } } }, /No package/],
  ])('skips %j', async (files, reason) => {
    expect((await audit(files, { checkConfig })).skipReason).toMatch(reason);
  });

  it('is an error for a lockfile in a format that it cannot read', async () => {
    const result = await audit({ 'bun.lockb': '\0' }, { checkConfig });
    expect(result.errorMessage).toMatch(/bun.lockb is binary/);
  });
});
