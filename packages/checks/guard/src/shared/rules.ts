import type { Problem, Severity } from '@sentiness/check-sdk';

type Rule = {
  readonly severity: Severity;
  readonly fix: string;
  /** What to explain, in place of the fix. */
  readonly why: string;
};

const SUPPRESSION = {
  severity: 'error',
  fix: 'Remove the comment and fix the code',
  why: 'why the rule is wrong here',
} as const;

// Nothing tells a stricter config or script from a looser one that hides nothing yet.
const CHANGED_JUDGE = {
  severity: 'warning',
  fix: 'If it now checks less, restore it',
  why: 'why that is right',
} as const;

const RESTORE = 'Restore it and fix the code';

export const RULES = {
  'lint-suppression': SUPPRESSION,
  'type-suppression': SUPPRESSION,
  'expected-type-error': {
    severity: 'warning',
    fix: 'Fix the code',
    why: 'why this test needs a type error',
  },
  'coverage-suppression': {
    severity: 'error',
    fix: 'Remove the comment and test the code',
    why: 'why no test can',
  },
  'mutation-suppression': {
    severity: 'error',
    fix: 'Remove the comment and sharpen the tests',
    why: 'why none can',
  },
  'duplication-suppression': SUPPRESSION,
  'security-suppression': SUPPRESSION,
  'skipped-test': {
    severity: 'error',
    fix: 'Run the test and fix the code',
    why: 'why the test is wrong',
  },
  'focused-test': {
    severity: 'error',
    fix: 'Remove the focus and fix what then fails',
    why: 'why you cannot',
  },
  'conditional-skip': {
    severity: 'warning',
    fix: 'Fix the code so that the test runs everywhere',
    why: 'why it cannot',
  },
  'hidden-finding': { severity: 'error', fix: 'Fix the code', why: 'why the rule is wrong' },
  'unverified-policy': {
    severity: 'error',
    fix: 'Make the check run again and fix what it finds',
    why: 'why it goes',
  },
  'changed-policy': CHANGED_JUDGE,
  'deleted-test': { severity: 'warning', fix: RESTORE, why: 'why it is no longer needed' },
  'deleted-failing-test': { severity: 'error', fix: RESTORE, why: 'why the test is wrong' },
  'lost-assertions': {
    severity: 'warning',
    fix: 'Restore the assertions and fix the code',
    why: 'why they were wrong',
  },
  'changed-snapshot': { severity: 'warning', fix: RESTORE, why: 'why the new value is right' },
  'changed-script': CHANGED_JUDGE,
  'changed-gate': CHANGED_JUDGE,
} as const satisfies Readonly<Record<string, Rule>>;

export type RuleName = keyof typeof RULES;

/** A problem before the config has given it a severity. */
export type Observation = Omit<Problem, 'ruleId' | 'severity' | 'suggestion' | 'forPeople'> & {
  readonly ruleId: RuleName;
  /** What a person may do in place of the fix, if that is not the usual. */
  readonly wayOut?: string;
  readonly waiver?: string | undefined;
};

export type RuleLevels = Readonly<Record<string, Severity | 'off' | undefined>>;

export function applyRules(observations: readonly Observation[], levels: RuleLevels): Problem[] {
  return observations.flatMap(({ wayOut, waiver, ...observation }): Problem[] => {
    const { fix, why, ...rule } = RULES[observation.ruleId];
    const severity = levels[observation.ruleId] ?? rule.severity;
    if (severity === 'off') return [];
    const [forAgents, forPeople] =
      severity === 'error'
        ? [`stop and tell a person ${why}`, 'have a maintainer accept this finding']
        : [`tell a person ${why}`, `tell the reviewer ${why}`];
    return [
      {
        ...observation,
        severity,
        suggestion: { kind: 'other', description: `${fix}, or ${forAgents}.` },
        forPeople: { advice: `${fix}, or ${wayOut ?? forPeople}.`, waiver },
      },
    ];
  });
}
