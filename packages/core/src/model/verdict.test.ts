import { describe, expect, it } from 'vitest';
import { check, failed, finding, reportOf, skipped } from '../../test/support/reports.js';
import { exitCodeFor } from './verdict.js';

const CHECKS = {
  clean: check('clean'),
  error: check('errors', [finding()]),
  warning: check('warnings', [finding({ severity: 'warning' })]),
  info: check('notices', [finding({ severity: 'info' })]),
  failed: failed('broken'),
  skipped: skipped('absent'),
};

describe('the exit code', () => {
  it.each([
    ['', false, 'skipped', 0],
    ['skipped', true, 'skipped', 0],
    ['clean', true, 'passed', 0],
    ['clean skipped', false, 'passed', 0],
    ['info', true, 'passed', 0],
    ['warning', false, 'passed', 0],
    ['warning', true, 'blocked', 2],
    ['error', false, 'blocked', 1],
    ['error warning', true, 'blocked', 1],
    ['failed', false, 'error', 3],
    ['failed skipped', false, 'error', 3],
    ['failed clean', false, 'error', 3],
    ['failed error', false, 'error', 3],
    ['failed warning', true, 'error', 3],
  ])(
    'for [%s], with warningsAreErrors %s, is %s: %i',
    (names, warningsAreErrors, verdict, code) => {
      const checks = names.split(' ').flatMap((name) => CHECKS[name] ?? []);
      const report = reportOf(checks, { warningsAreErrors });
      expect(exitCodeFor(report)).toBe(code);
      expect(report.summary).toMatchObject({ verdict, blocking: code > 0 });
      expect(report.agentInstructions.blocking).toBe(code > 0);
      expect(report.agentInstructions.mustFix.length > 0).toBe(code > 0);
    },
  );
});

it('puts failed checks first, and promoted warnings among what must be fixed', () => {
  const { warning, info, error, failed } = CHECKS;
  const line = 'src/a.js:2:9 [lint eqeqeq] Use ===.';
  const instructions = (warningsAreErrors) =>
    reportOf([warning, info, error, failed], { warningsAreErrors }).agentInstructions;
  expect(instructions(false)).toEqual({
    blocking: true,
    mustFix: ['broken could not judge: It crashed.', line],
    shouldFix: [line],
    informational: [line],
  });
  expect(instructions(true)).toMatchObject({ mustFix: { length: 3 }, shouldFix: [] });
});
