import { shorten, sum } from '@sentiness/kit';
import type { CheckReport, Report, ReportFinding } from '../../model/report.js';
import { countOf, instructionsFor } from '../../model/verdict.js';

/** How much a report may say besides its findings. */
export type Limits = {
  readonly listLength: number;
  readonly textLength: number;
  readonly checks: number;
};

/** Puts a check that could not judge first, then those with the gravest findings. */
export function compareByTrouble(a: CheckReport, b: CheckReport): number {
  return (
    Number(b.status === 'error') - Number(a.status === 'error') ||
    b.totals.error - a.totals.error ||
    b.totals.warning - a.totals.warning ||
    b.totals.info - a.totals.info ||
    Number(a.status === 'skipped') - Number(b.status === 'skipped')
  );
}

/** Instructions for the findings that are listed, each list ending with a count of the others. */
export function withInstructions(report: Report): Report {
  const { warningsAreErrors, totals, checksErrored, blocking } = report.summary;
  const listed = instructionsFor(report.checks, warningsAreErrors);
  const promoted = warningsAreErrors ? totals.warning : 0;
  const pointer = report.view
    ? `This is page ${report.view.page} of ${report.view.pages}; --page and the filters list others.`
    : `\`sentiness report ${report.runId}\` pages through them.`;
  const withRest = (lines: readonly string[], total: number): readonly string[] =>
    lines.length < total ? [...lines, `… and ${total - lines.length} more. ${pointer}`] : lines;
  return {
    ...report,
    agentInstructions: {
      blocking,
      mustFix: withRest(listed.mustFix, checksErrored + totals.error + promoted),
      shouldFix: withRest(listed.shouldFix, totals.warning - promoted),
      informational: withRest(listed.informational, totals.info),
    },
  };
}

/** The report with only these findings listed. Its totals and its verdict stay. */
export function keepFindings(report: Report, kept: ReadonlySet<ReportFinding>): Report {
  const checks = report.checks.map(({ findings: all, ...check }) => {
    const findings = all.filter((finding) => kept.has(finding));
    const [total, shown] = [countOf(check.totals), findings.length];
    return { ...check, ...(shown < total && { truncated: { total, shown } }), findings };
  });
  return withInstructions({ ...report, checks });
}

function commonestRules({ byRule }: CheckReport, length: number): CheckReport['byRule'] {
  const rules = Object.entries(byRule);
  const others = sum(rules.slice(length).map(([, count]) => count));
  return others > 0
    ? Object.fromEntries([...rules.slice(0, length), ['(other rules)', others]])
    : byRule;
}

/** Cuts everything but the findings. `truncated` gives the true length of each list that is cut. */
export function cutDetails(report: Report, limits: Limits): Report {
  const truncated = { ...report.truncated };
  const cut = <Item>(
    name: string,
    items: readonly Item[],
    shown = limits.listLength,
  ): readonly Item[] => {
    if (items.length <= shown) return items;
    truncated[name] = { total: truncated[name]?.total ?? items.length, shown };
    return items.slice(0, shown);
  };
  const brief = (text: string): string => shorten(text, limits.textLength);
  const cutLists = (name: string, fields: object): CheckReport['details'] =>
    Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [
        key,
        Array.isArray(value) ? cut(`${name}.${key}`, value) : value,
      ]),
    );
  const cutCheck = (check: CheckReport): CheckReport => ({
    ...check,
    metrics:
      check.metrics &&
      Object.fromEntries(cut(`checks.${check.id}.metrics`, Object.entries(check.metrics))),
    details: check.details && cutLists(`checks.${check.id}.details`, check.details),
    tasks: check.tasks && cut(`checks.${check.id}.tasks`, check.tasks),
    skipReason: check.skipReason && brief(check.skipReason),
    errorMessage: check.errorMessage && brief(check.errorMessage),
    byRule: commonestRules(check, limits.listLength),
  });
  const { context, evidence, trend, checks } = report;
  const ordered = checks.length > limits.checks ? checks.toSorted(compareByTrouble) : checks;
  const shortened: Report = {
    ...report,
    notes: cut('notes', report.notes).map(brief),
    unexamined: report.unexamined && cut('unexamined', report.unexamined),
    waivers: cut('waivers', report.waivers).map((one) => ({ ...one, reason: brief(one.reason) })),
    context: {
      ...context,
      changedFiles: cut('context.changedFiles', context.changedFiles),
      addedDependencies: cut('context.addedDependencies', context.addedDependencies),
      removedDependencies: cut('context.removedDependencies', context.removedDependencies),
    },
    checks: cut('checks', ordered, limits.checks).map(cutCheck),
    trend: {
      ...trend,
      regressions: trend.regressions && cut('trend.regressions', trend.regressions),
    },
    evidence: {
      ...evidence,
      tools: cut('evidence.tools', evidence.tools, limits.checks),
      artifacts: cut('evidence.artifacts', evidence.artifacts),
      deferred: cut('evidence.deferred', evidence.deferred, limits.checks),
    },
  };
  return Object.keys(truncated).length > 0 ? { ...shortened, truncated } : shortened;
}
