import { describe, expect, it } from 'vitest';
import {
  check,
  failed,
  finding,
  findings,
  reportOf,
  skipped,
  times,
} from '../../../test/support/reports.js';
import { ReportSchema } from '../../model/report.js';
import { fitReport, toJson } from './fit-report.js';

const long = (length, n = 0) => `${n}`.padEnd(length, '語');

/** Fits a report, and holds it to what every fitted report promises. */
function fitted(whole) {
  const text = toJson(fitReport(whole, {}));
  expect(Buffer.byteLength(text)).toBeLessThan(48_000);
  const report = ReportSchema.parse(JSON.parse(text));
  expect(report.summary).toEqual(whole.summary);
  for (const { id, totals, byRule, findings, truncated } of report.checks) {
    const original = whole.checks.find((one) => one.id === id);
    expect(totals).toEqual(original.totals);
    expect(Object.values(byRule).reduce((a, b) => a + b, 0)).toBe(original.findings.length);
    expect(truncated ?? { total: findings.length, shown: findings.length }).toEqual({
      total: original.findings.length,
      shown: findings.length,
    });
  }
  return report;
}

describe('the size budget', () => {
  it('leaves a small report whole, but for its code frames', () => {
    const whole = reportOf([check('lint', [finding({ frame: { startLine: 1, lines: ['a'] } })])]);
    const { frame: _, ...bare } = whole.checks[0].findings[0];
    expect(fitted(whole)).toEqual({ ...whole, checks: [{ ...whole.checks[0], findings: [bare] }] });
  });

  it('holds with 10,000 findings, and says where the others are', () => {
    const whole = reportOf([check('lint', findings(10_000))]);
    const { checks, agentInstructions } = fitted(whole);
    expect(checks[0].truncated).toEqual({ total: 10_000, shown: 50 });
    expect(agentInstructions.mustFix).toHaveLength(51);
    expect(agentInstructions.mustFix[50]).toBe(
      `… and 9950 more. \`sentiness report ${whole.runId}\` pages through them.`,
    );
  });

  it('shows errors before any warning, and lets the checks take turns', () => {
    const wordy = (severity) => findings(60, { severity, message: 'x'.repeat(600) });
    const checks = [
      check('a', wordy('warning')),
      check('b', wordy('error')),
      check('c', wordy('error')),
    ];
    const [a, b, c] = fitted(reportOf(checks)).checks.map((one) => one.findings.length);
    expect(a).toBe(0);
    expect(c).toBeGreaterThan(5);
    expect([c, c + 1]).toContain(b);
  });

  it('holds with long paths and messages, and still shows a finding', () => {
    const heavy = (n) =>
      finding({
        message: long(1200),
        location: { file: long(1300, n), startLine: 1 },
        suggestion: { kind: 'other', description: long(1200) },
      });
    const report = fitted(reportOf(times(12, (n) => check(`c${n}`, times(20, heavy)))));
    expect(report.checks[0].findings.length).toBeGreaterThan(0);
  });

  it('holds with thousands of rules', () => {
    const found = times(3000, (n) => finding({ ruleId: long(200, n) }));
    expect(fitted(reportOf([check('lint', found)])).checks[0].byRule).toHaveProperty(
      '(other rules)',
    );
  });

  it('names each of 30 failed checks, however much they printed', () => {
    const report = fitted(reportOf(times(30, (n) => failed(`c${n}`, 'x'.repeat(50_000)))));
    expect(report.checks).toHaveLength(30);
    expect(report.agentInstructions.mustFix[29]).toMatch(/^c29 could not judge: x+…$/);
  });

  it('keeps the troubled checks when there are too many to list', () => {
    const checks = [
      ...times(200, (n) => check(`fine${n}`)),
      ...times(200, (n) => failed(`broken${n}`, long(5000))),
    ];
    const report = fitted(reportOf(checks));
    expect(report.truncated.checks).toEqual({ total: 400, shown: report.checks.length });
    expect(new Set(report.checks.map(({ status }) => status))).toEqual(new Set(['error']));
    expect(report.agentInstructions.mustFix.at(-1)).toContain(`${200 - report.checks.length} more`);
  });

  it('holds with many changed files, notes, waivers and metrics, and gives their true numbers', () => {
    const many = times(5000, (n) => long(300, n));
    const metrics = Object.fromEntries(many.map((name) => [name, 1]));
    const report = fitted(
      reportOf([check('lint', findings(3), { metrics })], {
        notes: many,
        waivers: many.map((reason) => ({ kind: 'metric', metric: 'm', from: 2, to: 1, reason })),
        context: { changedFiles: many, addedDependencies: many, removedDependencies: many },
        evidence: { artifacts: many },
      }),
    );
    expect(report.checks[0].findings).toHaveLength(3);
    expect(Object.values(report.truncated).map(({ total }) => total)).toEqual(times(7, () => 5000));
    expect(report.truncated['context.changedFiles'].shown).toBe(report.context.changedFiles.length);
  });

  it('keeps the true numbers when a report is fitted again', () => {
    const context = { changedFiles: times(500, String) };
    const once = fitReport(reportOf([check('lint', findings(500))], { context }), {});
    expect(fitReport(once, {})).toEqual(once);
  });
});

describe('options', () => {
  const whole = reportOf(
    [
      check('fine', [], { old: 4 }),
      skipped('absent'),
      failed('broken'),
      check('lint', findings(900)),
    ],
    { context: { changedFiles: times(500, String) } },
  );

  it('leaves out only the clean checks with --compact, and still counts them', () => {
    const report = fitReport(whole, { isCompact: true });
    expect(report.checks.map(({ id }) => id)).toEqual(['absent', 'broken', 'lint']);
    expect(report).toMatchObject({ summary: whole.summary, baseline: { suppressedFindings: 4 } });
  });

  it.each([2, 800])('lists %i findings a check, and no budget applies', (maxFindingsPerCheck) => {
    const report = fitReport(whole, { maxFindingsPerCheck });
    expect(report.checks[3].truncated).toEqual({ total: 900, shown: maxFindingsPerCheck });
    expect(report.checks[3].findings).toHaveLength(maxFindingsPerCheck);
    expect(report.context.changedFiles).toHaveLength(500);
  });

  it('cuts nothing with --uncut', () => {
    expect(fitReport(whole, { isUncut: true, isCompact: true, maxFindingsPerCheck: 1 })).toBe(
      whole,
    );
  });
});
