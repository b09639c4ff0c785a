import { posix } from 'node:path';
import type { PolicyChange, PolicyEvidence } from '@sentiness/check-sdk';
import { groupBy, isUnder } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import { JSON_CONFIG } from '../../model/own-paths.js';
import { type Code, pairFindings } from '../../model/tracking/pair.js';
import { blocksUnder } from '../../model/verdict.js';
import type { Config } from '../../services/config/config.js';
import type { Comparison, Outcome } from '../compare/outcome.js';
import type { GuardAnswer } from '../examine/questions.js';
import type { GuardPlan } from '../plan/guard.js';
import type { Plan } from '../plan/plan.js';
import { waiverOf } from './audience.js';
import { filesWithSyntaxErrors } from './hiding.js';
import type { NewPackagesRun } from './policy-changes.js';
import { isSameConfig } from './settings.js';
import type { Trust } from './trust-baseline.js';

function hasRun(today: Outcome | undefined, { location, fingerprint }: TrackedFinding): boolean {
  const runs = today?.examination?.ran ?? [];
  return runs.some(({ file, skipped }) => file === location.file && !skipped.includes(fingerprint));
}

/** What blocks under the base's policy, and not under today's. */
export function hiddenFindings(
  { settings, sides }: Pick<Plan, 'settings' | 'sides'>,
  outcome: Outcome | undefined,
  underBase: { readonly config: Config; readonly fresh: readonly TrackedFinding[] },
): PolicyChange['hidden'] {
  const blocks = (config: Config, finding: TrackedFinding): boolean =>
    blocksUnder(config)(finding) && waiverOf(settings, finding) === undefined;
  // Both runs read the same text, so one finding has one place in both.
  const placeOf = ({ ruleId, location, isAlwaysNew, fingerprint }: TrackedFinding): string =>
    isAlwaysNew
      ? fingerprint
      : [ruleId, location.file, location.startLine, location.startColumn].join('\0');
  const today = outcome?.comparison;
  const reported = groupBy(new Set([...(today?.found ?? []), ...(today?.fresh ?? [])]), placeOf);
  // A path-based exception has to follow its file.
  const moved = new Set(
    sides.differences.filter(({ movedFrom }) => movedFrom).map(({ path }) => path),
  );
  return underBase.fresh.flatMap((finding) => {
    if (!blocks(underBase.config, finding)) return [];
    const same = reported.get(placeOf(finding))?.pop();
    if (moved.has(finding.location.file) || (same && blocks(settings.config, same))) return [];
    // A test that ran and passed today merely needs today's config.
    if (hasRun(outcome, finding)) return [];
    return [{ finding, ...(same && { severityToday: same.severity }) }];
  });
}

/** Findings of a run in which headers were put back, at the lines that they have without those. */
export function withoutHeaders(
  findings: readonly TrackedFinding[],
  header: PolicyChange['header'],
): readonly TrackedFinding[] {
  const up = (line: number | undefined): number | undefined => line && Math.max(1, line - 1);
  return findings.map((finding) => {
    const { location } = finding;
    if (!header?.files.includes(location.file)) return finding;
    const [startLine, endLine] = [up(location.startLine), up(location.endLine)];
    return { ...finding, location: { ...location, startLine, endLine } };
  });
}

/** What the project's rules hold against new packages. Syntax, layout and globals are their own affair. */
export function faultsOfNewPackages(
  { planned, files }: NewPackagesRun,
  { failure, comparison: { fresh } }: Outcome,
): readonly TrackedFinding[] {
  if (failure !== undefined || !('loaded' in planned)) return [];
  const unreadable = filesWithSyntaxErrors(fresh);
  return fresh.filter(
    ({ kind, ruleId, location: { file } }) =>
      files.some((config) => isUnder(posix.dirname(config), file)) &&
      !unreadable.has(file) &&
      kind !== 'unformatted' &&
      !planned.loaded.check.newPackages?.exceptRules.includes(ruleId),
  );
}

export function evidenceOf(
  config: Config,
  { baseConfig, failure }: GuardPlan,
  changes: readonly PolicyChange[],
): PolicyEvidence {
  const configFile = config.file ?? baseConfig?.file ?? JSON_CONFIG;
  const differs = baseConfig?.file !== undefined && !isSameConfig(baseConfig, config);
  return { configFile, hasConfigChanged: differs || failure !== undefined, changes };
}

/** Adds to the guard's own outcome what it said of the change. */
export function withGuardAnswer(
  own: Outcome,
  { findings, restated, failure, notes }: GuardAnswer & Pick<Comparison, 'notes'>,
  { acceptedSinceBase }: Pick<Trust, 'acceptedSinceBase'>,
  code: Code,
): Outcome {
  const said = findings.map((finding) => ({ ...finding, isAboutChange: true }));
  // An acceptance speaks for the change that made it, and not for every later one.
  const entries = acceptedSinceBase.filter(({ checkId }) => checkId === own.planned.id);
  const accepted = pairFindings(entries, said, code);
  const { found, fresh, counts } = own.comparison;
  const comparison: Comparison = {
    ...own.comparison,
    notes: [...own.comparison.notes, ...notes],
    found: [...found, ...said],
    fresh: [
      ...fresh.filter((one) => !restated.has(one)),
      ...said.filter((one) => !accepted.has(one)),
    ],
    counts: {
      ...counts,
      old: counts.old + accepted.size + restated.size,
      fixed: Math.max(0, counts.fixed - accepted.size - restated.size),
      prunable: Math.max(0, counts.prunable - accepted.size),
    },
  };
  return { ...own, failure: own.failure ?? failure, comparison };
}
