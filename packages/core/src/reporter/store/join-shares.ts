import { compareSeverity } from '@sentiness/check-sdk';
import { sum, tally } from '@sentiness/kit';
import { joinDetails, joinFindings } from '../../model/finding.js';
import type { CheckReport } from '../../model/report.js';
import { compareByPlace } from '../../model/tracking/pair.js';
import { totalsOf } from '../../model/verdict.js';

/** The share whose status is the check's, if no finding decides that. */
function leadOf(shares: readonly CheckReport[]): CheckReport | undefined {
  return (
    shares.find(({ status }) => status === 'error') ??
    // An optional check whose tool one machine lacks.
    shares.find(({ status, tasks }) => status === 'skipped' && !tasks?.length) ??
    shares.find(({ status }) => status !== 'skipped') ??
    shares[0]
  );
}

/** One check's report, from those of the shards that shared its tasks. */
export function joinShares(shares: readonly CheckReport[]): CheckReport | undefined {
  const total = (count: (share: CheckReport) => number | undefined): number =>
    sum(shares.map((share) => count(share) ?? 0));
  const work = {
    durationMs: total(({ durationMs }) => durationMs),
    tasks: shares.flatMap(({ tasks = [] }) => tasks),
    details: shares.map(({ details }) => details).reduce(joinDetails, undefined),
    files: shares.some(({ files }) => files)
      ? {
          examined: total(({ files }) => files?.examined),
          cached: total(({ files }) => files?.cached),
        }
      : undefined,
  };
  // As in one run, a task that cannot judge fails the check, which then has no findings.
  const failed = shares.find(({ tasks }) => tasks?.some(({ status }) => status === 'error'));
  if (failed) return { ...failed, ...work };

  const findings = joinFindings(shares.map((share) => share.findings)).toSorted(
    (a, b) => compareSeverity(a.severity, b.severity) || compareByPlace(a, b),
  );
  const lead = leadOf(shares);
  return (
    lead && {
      ...lead,
      ...work,
      status: lead.status !== 'error' && findings.length > 0 ? 'violations' : lead.status,
      totals: totalsOf(findings),
      byRule: Object.fromEntries(tally(findings.map(({ ruleId }) => ruleId))),
      old: total(({ old }) => old),
      fixed: total(({ fixed }) => fixed),
      prunable: total(({ prunable }) => prunable) || undefined,
      findings,
    }
  );
}
