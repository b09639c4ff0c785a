import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  check,
  failed,
  findings,
  reportOf,
  skipped,
  times,
} from '../../../test/support/reports.js';
import { ReportSchema } from '../../model/report.js';
import { pruningNote } from '../build/build-report.js';
import { fitReport } from '../cut/fit-report.js';
import { mergeReports } from './merge-reports.js';

function merge(...reports) {
  const [first, ...others] = reports.map((report, n) => ({ name: `part${n}.json`, report }));
  return ReportSchema.parse(mergeReports(first, others));
}

const count = fc.nat(3);
const anyCheck = fc
  .record({
    kind: fc.constantFrom('ran', 'ran', 'ran', 'failed', 'skipped'),
    size: fc.constantFrom(0, 0, 2, 70),
    severity: fc.constantFrom('error', 'warning', 'info'),
    introducedInDiff: fc.boolean(),
    debt: fc.record({ old: count, fixed: count, prunable: count }),
  })
  .map(({ kind, size, debt, ...parts }) => (id) => {
    if (kind === 'ran') return check(id, findings(size, parts), debt);
    return kind === 'failed' ? failed(id) : skipped(id);
  });
const anyPart = fc.record({
  makers: fc.array(anyCheck, { minLength: 1, maxLength: 3 }),
  options: fc.constantFrom({}, { isCompact: true }, { maxFindingsPerCheck: 1 }, { isUncut: true }),
});

it('gives the totals of one whole run, however the parts were cut', () => {
  const property = fc.property(
    fc.array(anyPart, { minLength: 2, maxLength: 3 }),
    fc.boolean(),
    (parts, warningsAreErrors) => {
      const split = parts.map(({ makers }, p) => makers.map((make, n) => make(`c${p}${n}`)));
      const whole = reportOf(split.flat(), { warningsAreErrors });
      const merged = merge(
        ...split.map((checks, p) =>
          fitReport(reportOf(checks, { warningsAreErrors }), parts[p].options),
        ),
      );
      expect({ ...merged.summary, topIssues: [] }).toEqual({ ...whole.summary, topIssues: [] });
      expect(merged.baseline).toEqual(whole.baseline);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

describe('a check in two parts', () => {
  const debt = { old: 2, fixed: 1, prunable: 1 };
  const [lint, types] = [check('lint'), check('types')];

  it('counts once, and its worse result stands', () => {
    const mild = reportOf([lint, check('guard', findings(1), debt)]);
    const grave = reportOf([types, check('guard', findings(3), debt)]);
    for (const merged of [merge(mild, grave), merge(grave, mild)]) {
      expect(merged).toMatchObject({
        summary: { totals: { error: 3 }, newInDiff: { error: 3 }, fixed: 1, checksRun: 3 },
        baseline: { suppressedFindings: 2, prunable: 1 },
      });
    }
    expect(merge(grave, reportOf([lint, failed('guard')])).summary.verdict).toBe('error');
  });

  it.each([
    [{ isCompact: true }, []],
    [{ maxFindingsPerCheck: 1 }, findings(2)],
  ])('is refused if %o has cut one copy', (options, found) => {
    const guard = check('guard', found, debt);
    expect(() =>
      merge(reportOf([lint, guard]), fitReport(reportOf([types, guard]), options)),
    ).toThrow(
      'part1.json was cut short, so guard, which another part has too, cannot be counted once. Write the parts with --uncut.',
    );
  });

  it('changes nothing when the same part is given twice', () => {
    const part = fitReport(reportOf([check('lint', findings(70)), types]), { isCompact: true });
    expect(merge(part, part)).toEqual(part);
  });
});

it.each([
  ['trees', { evidence: { treeHash: 'other' } }],
  ['bases', { evidence: { baseCommit: null } }],
  ['tiers', { context: { tier: 'fast' } }],
  ['modes', { context: { mode: 'full' } }],
  ['projects', { context: { projectFolder: 'web' } }],
  ['settings for warnings', { warningsAreErrors: true }],
])('refuses parts with different %s', (what, parts) => {
  expect(() => merge(reportOf([check('a')]), reportOf([check('b')], parts))).toThrow(
    new RegExp(`^part0.json .* and part1.json .* have different ${what}\\. `),
  );
});

it('refuses a part that had no room for all its checks', () => {
  const crowded = fitReport(reportOf(times(400, (n) => failed(`c${n}`))), {});
  expect(() => merge(reportOf([check('a')]), crowded)).toThrow('does not list all its checks');
});

it('says shared things once, adds up the rest, and keeps cut lists marked as cut', () => {
  const waivers = [{ kind: 'metric', metric: 'm', from: 2, to: 1, reason: 'Dropped a module' }];
  const regression = {
    metric: 'b.m',
    baselineValue: 2,
    currentValue: 1,
    direction: 'higher-is-better',
  };
  const part = (id, more) =>
    fitReport(
      reportOf([check(id, [], { prunable: 1 })], {
        waivers,
        notes: ['Shared.', pruningNote(1)],
        context: { changedFiles: times(300, String) },
        evidence: {
          artifacts: times(150, (n) => `${id}${n}`),
          omitted: ['a', 'b', 'c'].filter((one) => one !== id),
        },
        ...more,
      }),
      {},
    );
  const later = {
    completedAt: '2026-01-02T03:04:09.000Z',
    trend: { available: true, regressions: [regression] },
  };
  expect(merge(part('a'), part('b', later))).toMatchObject({
    runId: expect.stringMatching(/^20260102T030409000Z-[0-9a-f]{6}$/),
    durationMs: 4000,
    waivers,
    notes: ['Shared.', pruningNote(2)],
    trend: later.trend,
    evidence: { selected: ['a', 'b'], omitted: ['c'] },
    truncated: {
      'context.changedFiles': { total: 300, shown: 100 },
      'evidence.artifacts': { total: 300, shown: 200 },
    },
  });
});
