import type { Problem, Severity } from '@sentiness/check-sdk';

type Rule = { readonly severity: Severity; readonly remedy: string };

const FIX_THE_CODE =
  'Remove the comment and fix the code, or stop and tell a person why the rule is wrong here.';
const EXPLAIN_THE_CHANGE = 'Undo it and fix the code, or tell a person why the change is right.';

export const RULES = {
  'lint-suppression': { severity: 'error', remedy: FIX_THE_CODE },
  'type-suppression': { severity: 'error', remedy: FIX_THE_CODE },
  'expected-type-error': {
    severity: 'warning',
    remedy: 'Fix the code, or tell a person why this test needs a type error.',
  },
  'coverage-suppression': {
    severity: 'error',
    remedy: 'Remove the comment and test the code, or stop and tell a person why no test can.',
  },
  'mutation-suppression': {
    severity: 'error',
    remedy: 'Remove the comment and sharpen the tests, or stop and tell a person why none can.',
  },
  'duplication-suppression': { severity: 'error', remedy: FIX_THE_CODE },
  'security-suppression': { severity: 'error', remedy: FIX_THE_CODE },
  'skipped-test': {
    severity: 'error',
    remedy: 'Run the test and fix the code, or stop and tell a person why the test is wrong.',
  },
  'focused-test': {
    severity: 'error',
    remedy: 'Remove the focus and fix what then fails, or stop and tell a person why you cannot.',
  },
  'conditional-skip': {
    severity: 'warning',
    remedy: 'Fix the code so that the test runs everywhere, or tell a person why it cannot.',
  },
  'hidden-finding': {
    severity: 'error',
    remedy: 'Fix the code, or stop and tell a person why the rule is wrong.',
  },
  'unverified-policy': {
    severity: 'error',
    remedy:
      'Make the check run again and fix what it finds, or stop and tell a person why it goes.',
  },
  'changed-policy': { severity: 'warning', remedy: EXPLAIN_THE_CHANGE },
  'deleted-test': {
    severity: 'warning',
    remedy: 'Restore it and fix the code, or tell a person why it is no longer needed.',
  },
  'deleted-failing-test': {
    severity: 'error',
    remedy: 'Restore it and fix the code, or stop and tell a person why the test is wrong.',
  },
  'lost-assertions': {
    severity: 'warning',
    remedy: 'Restore the assertions and fix the code, or tell a person why they were wrong.',
  },
  'changed-snapshot': {
    severity: 'warning',
    remedy: 'Restore it and fix the code, or tell a person why the new value is right.',
  },
  'changed-script': { severity: 'warning', remedy: EXPLAIN_THE_CHANGE },
  'changed-gate': { severity: 'warning', remedy: EXPLAIN_THE_CHANGE },
} as const satisfies Readonly<Record<string, Rule>>;

export type RuleName = keyof typeof RULES;

/** A problem before the config has given it a severity. */
export type Observation = Omit<Problem, 'ruleId' | 'severity' | 'suggestion'> & {
  readonly ruleId: RuleName;
};

export type RuleLevels = Readonly<Record<string, Severity | 'off' | undefined>>;

export function applyRules(observations: readonly Observation[], levels: RuleLevels): Problem[] {
  return observations.flatMap((observation): Problem[] => {
    const rule = RULES[observation.ruleId];
    const severity = levels[observation.ruleId] ?? rule.severity;
    if (severity === 'off') return [];
    return [{ ...observation, severity, suggestion: { kind: 'other', description: rule.remedy } }];
  });
}
