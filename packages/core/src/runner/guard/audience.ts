// Who is asking: an agent must fix the code, where a person may give a reason.

import { groupBy } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import type { Waiver } from '../../model/report.js';
import { isAgentTrigger } from '../../model/vocabulary.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import type { Outcome } from '../compare/outcome.js';

type Asker = Pick<RunSettings, 'trigger'>;

/** The reason for which a finding passes in this run, if it does. */
export function waiverOf(asker: Asker, { forPeople }: TrackedFinding): string | undefined {
  return isAgentTrigger(asker.trigger) ? undefined : forPeople?.waiver;
}

function waiversIn(asker: Asker, { comparison }: Outcome): readonly Waiver[] {
  const all = comparison.fresh.flatMap((finding) => {
    const { checkId, ruleId, location, fingerprint } = finding;
    const reason = waiverOf(asker, finding);
    return reason
      ? [{ kind: 'finding' as const, checkId, ruleId, location, fingerprint, reason }]
      : [];
  });
  // A comment is a finding for each rule that it names, and has one reason.
  const byComment = groupBy(all, ({ location }) => JSON.stringify(location));
  return [...byComment.values()].flatMap((alike) => alike.slice(0, 1));
}

function worded(finding: TrackedFinding): TrackedFinding {
  const description = finding.forPeople?.advice;
  return description ? { ...finding, suggestion: { kind: 'other', description } } : finding;
}

/** For a person: takes out what is waived, and gives the rest a person's way out. */
export function forAudience(
  asker: Asker,
  outcomes: readonly Outcome[],
): { readonly outcomes: readonly Outcome[]; readonly waivers: readonly Waiver[] } {
  if (isAgentTrigger(asker.trigger)) return { outcomes, waivers: [] };
  return {
    outcomes: outcomes.map((outcome) => {
      const kept = outcome.comparison.fresh.filter((one) => waiverOf(asker, one) === undefined);
      return { ...outcome, comparison: { ...outcome.comparison, fresh: kept.map(worded) } };
    }),
    waivers: outcomes.flatMap((outcome) => waiversIn(asker, outcome)),
  };
}
