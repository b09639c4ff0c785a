import { readJunit } from '@sentiness/kit/junit';
import { describe, expect, it } from 'vitest';
import {
  check,
  failed,
  finding,
  findings,
  rendered,
  reportOf,
  skipped,
  times,
} from '../../../test/support/reports.js';
import { sarifRun } from '../../../test/support/sarif.js';
import { fitReport } from '../cut/fit-report.js';
import { FORMATS } from '../render.js';

const loose = finding({
  suggestion: { kind: 'refactor', description: 'Replace it.', command: 'lint --fix' },
  references: ['trace.zip', 'https://example.test/rules?of[]=a#eqeqeq'],
});
const wholeFile = finding({
  ruleId: 'unused',
  severity: 'warning',
  message: 'Unused.',
  location: { file: '../my lib/b.js' },
});
const report = reportOf([check('lint', [loose, wholeFile]), failed('tests')], {
  context: { projectFolder: 'apps/shop' },
});

describe.each(FORMATS)('%s', (format) => {
  it('shows a check that could not judge, even among thousands of findings', async () => {
    const crowded = reportOf([
      check('lint', findings(2000)),
      failed('tests', 'It ran out of memory.'),
    ]);
    const text = await rendered(format, crowded, { isCompact: true });
    expect(text).toMatch(/could not judge/i);
    expect(text).toContain('It ran out of memory.');
  });

  it('names what was skipped, deferred, left out and waived', async () => {
    const text = await rendered(
      format,
      reportOf([check('lint'), skipped('audit')], {
        waivers: [{ kind: 'metric', metric: 'm', from: 2, to: 1, reason: 'Dropped a module' }],
        evidence: { deferred: [{ id: 'mutants', tier: 'slow' }], omitted: ['cycles'] },
      }),
    );
    for (const word of ['audit', 'mutants', 'cycles', 'Dropped a module'])
      expect(text).toContain(word);
  });

  it('counts the findings that a cut-short report no longer holds', async () => {
    const cut = fitReport(reportOf([check('lint', findings(778))]), { maxFindingsPerCheck: 1 });
    expect(await rendered(format, cut)).toMatch(/777 (more|findings)/);
  });
});

describe('junit', () => {
  const casesOf = async (one) =>
    (await readJunit(await rendered('junit', one), 'It')).map(
      ({ className, name, status }) => `${className}: ${name} ${status}`,
    );

  it('fails only what blocks, and gives each case a name of its own', async () => {
    const checks = [check('lint', [loose, loose, wholeFile]), check('types'), skipped('audit')];
    const evidence = { deferred: [{ id: 'mutants', tier: 'slow' }] };
    expect(await casesOf(reportOf(checks, { evidence, context: report.context }))).toEqual([
      'lint: apps/shop/src/a.js:2:9 lint:eqeqeq failed',
      'lint: apps/shop/src/a.js:2:9 lint:eqeqeq (2) failed',
      'lint: apps/my lib/b.js lint:unused passed',
      'types: types passed',
      'audit: audit skipped',
      'mutants: mutants skipped',
      'sentiness: notes passed',
    ]);
  });

  it('counts a check that could not judge as an error, apart from the failures', async () => {
    const xml = await rendered('junit', report);
    expect(xml).toContain(
      '"Sentiness" tests="4" failures="1" errors="1" skipped="0" time="1.500">',
    );
    expect(xml).toContain('<error message="tests could not judge: It crashed.">');
    expect(xml).toContain('classname="lint" file="apps/shop/src/a.js" line="2"');
    expect(xml).toContain('type="lint:eqeqeq">Use ===.&#10;Fix: lint --fix</failure>');
  });

  it('fails a warning that blocks, also one that is no longer listed', async () => {
    const strict = (one) => reportOf([one], { warningsAreErrors: true });
    const warned = check('lint', [{ ...loose, severity: 'warning' }]);
    expect(await casesOf(strict(warned))).toContain('lint: src/a.js:2:9 lint:eqeqeq failed');
    expect(await casesOf(strict({ ...warned, findings: [] }))).toContain('lint: lint failed');
  });

  it('has no passing case when no check ran', async () => {
    expect(await casesOf(reportOf([]))).toEqual(['sentiness: notes skipped']);
  });
});

describe('sarif', () => {
  it('follows the schema, with paths from the top of the repository', async () => {
    const { results, tool, invocations } = sarifRun(await rendered('sarif', report));
    expect(
      results.map(({ ruleId, level, message, locations: [{ physicalLocation }] }) => [
        `${level} ${ruleId} ${physicalLocation.artifactLocation.uri}`,
        physicalLocation.region,
        message.text,
      ]),
    ).toEqual([
      [
        'error tests:could-not-judge apps/shop/sentiness.config.json',
        { startLine: 1 },
        'tests could not judge: It crashed.',
      ],
      [
        'error lint:eqeqeq apps/shop/src/a.js',
        { startLine: 2, startColumn: 9, endLine: 2, endColumn: 11 },
        'Use ===.\nFix: lint --fix',
      ],
      ['warning lint:unused apps/my%20lib/b.js', { startLine: 1 }, 'Unused.'],
    ]);
    expect(results[1].partialFingerprints).toEqual({ 'sentiness/v1': loose.fingerprint });
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(results.map(({ ruleId }) => ruleId));
    expect(tool.driver.rules[1].helpUri).toBe('https://example.test/rules?of%5B%5D=a#eqeqeq');
    expect(invocations).toMatchObject([{ executionSuccessful: false, exitCode: 3 }]);
  });

  it('is an empty, successful run when nothing is new', async () => {
    expect(sarifRun(await rendered('sarif', reportOf([check('lint')])))).toMatchObject({
      results: [],
      invocations: [{ executionSuccessful: true, exitCode: 0 }],
    });
  });

  it('stays within what GitHub takes, and says so', async () => {
    const large = reportOf([
      check(
        'lint',
        times(25_003, () => loose),
      ),
      failed('tests'),
    ]);
    const [{ results, invocations }] = JSON.parse(await rendered('sarif', large)).runs;
    expect(results).toHaveLength(25_000);
    expect(invocations[0].toolExecutionNotifications[1].message.text).toMatch(/^4 more findings/);
  });
});

describe('github', () => {
  it('annotates the files, then gives the verdict', async () => {
    expect((await rendered('github', report)).split('\n')).toEqual([
      '::error file=apps/shop/sentiness.config.json,title=tests%3Acould-not-judge::tests could not judge: It crashed.',
      '::error file=apps/shop/src/a.js,line=2,endLine=2,col=9,endColumn=11,title=lint%3Aeqeqeq::Use ===.%0AFix: lint --fix',
      '::warning file=apps/my lib/b.js,title=lint%3Aunused::Unused.',
      'Could not judge: 1 check failed; 1 new error, 1 new warning in the rest (standard tier · against main · 1.5 s)',
      '',
    ]);
  });

  it('makes errors of warnings that block, and gives no columns across lines', async () => {
    const location = { file: 'a,b.js', startLine: 1, startColumn: 5, endLine: 3, endColumn: 2 };
    const warned = check('lint', [finding({ severity: 'warning', message: '100%', location })]);
    expect(await rendered('github', reportOf([warned], { warningsAreErrors: true }))).toContain(
      '::error file=a%2Cb.js,line=1,endLine=3,title=lint%3Aeqeqeq::100%25\n',
    );
  });

  it('stops at ten of a level, and counts the others', async () => {
    const text = await rendered('github', reportOf([check('lint', [...findings(25), wholeFile])]));
    expect(text.match(/^::\w+/gm)).toEqual([...times(10, () => '::error'), '::warning']);
    expect(text).toContain('no room for 15 more annotations');
  });
});

describe('gitlab', () => {
  it('is a Code Quality report', async () => {
    const issue = (check_name, severity, path, begin, description, fingerprint) => ({
      check_name,
      severity,
      location: { path, lines: { begin } },
      description,
      fingerprint,
    });
    expect(JSON.parse(await rendered('gitlab', report))).toEqual([
      issue(
        'tests:could-not-judge',
        'blocker',
        'apps/shop/sentiness.config.json',
        1,
        'tests could not judge: It crashed.',
        expect.stringMatching(/^[0-9a-f]{64}$/),
      ),
      issue(
        'lint:eqeqeq',
        'major',
        'apps/shop/src/a.js',
        2,
        'Use ===. Fix: lint --fix',
        loose.fingerprint,
      ),
      issue('lint:unused', 'minor', 'apps/my lib/b.js', 1, 'Unused.', wholeFile.fingerprint),
    ]);
  });

  it.each(['../outside.js', '/opt/lib.js', 'D:/lib.js', '.'])(
    'pins a finding in %s to the project',
    async (file) => {
      const outside = check('lint', [finding({ location: { file, startLine: 7 } })]);
      const text = await rendered('gitlab', reportOf([outside], { context: { configFile: null } }));
      expect(JSON.parse(text)).toMatchObject([
        {
          description: `${file}: Use ===.`,
          location: { path: 'package.json', lines: { begin: 1 } },
        },
      ]);
    },
  );
});

describe('markdown', () => {
  it('leads with the verdict, and lists findings before checks', async () => {
    expect(
      await rendered('markdown', reportOf([check('lint', [loose], { old: 3, fixed: 1 })])),
    ).toBe(
      [
        '## ❌ Sentiness · Blocked: 1 new error',
        '`standard tier · against main · 1.5 s · commit cccccccccc`',
        '### New findings',
        '- **error** `src/a.js:2:9` · `lint eqeqeq`  \n  `Use ===.`  \n  `Fix: lint --fix`',
        '### Checks',
        '| Check | Result | Fixed | Old | Time |\n| --- | --- | --: | --: | --: |\n| `lint` | ❌ 1 new error | 1 | 3 | 120 ms |\n',
      ].join('\n\n'),
    );
  });

  it('fits in a comment, whatever is long', async () => {
    const long = 'x'.repeat(5000);
    const wordy = findings(500, { message: long, ruleId: long });
    const checks = [check('lint', wordy), ...times(99, (n) => failed(`c${n}`, long))];
    const text = await rendered('markdown', reportOf(checks, { notes: times(99, () => long) }));
    const shown = text.match(/^- \*\*error/gm).length;
    expect(text.length).toBeLessThan(65_536);
    expect(text).toContain(`${500 - shown} more findings are not listed`);
    expect(text).toContain(`- … and ${99 - shown} more`);
  });
});
