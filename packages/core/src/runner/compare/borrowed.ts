// The base is examined with today's packages and generated files, so it cannot vouch for what those cause.
import { plural } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import type { PackageChange } from '../../project/dependencies.js';
import type { BaseExamination, Examination } from '../examine/examination.js';
import type { CheckPlan } from '../plan/plan.js';

export type Borrowing = {
  readonly hasBaseline?: boolean;
  readonly packageChange?: PackageChange | undefined;
  readonly base: readonly BaseExamination[];
};

/** What becomes of the findings that only the base calls old. Any that is in neither list stays old. */
export type Doubts = {
  readonly fresh?: readonly TrackedFinding[];
  /** Each with the sentence that makes it a warning. */
  readonly unsure?: readonly (readonly [TrackedFinding, string])[];
  readonly note?: string;
};

/** Whether a finding in the code stands on an import of one of these packages, or names one. */
function isAboutAnyOf(
  packages: readonly string[],
  { location, snippet, message }: TrackedFinding,
): boolean {
  if (packages.length === 0 || /(^|\/)package\.json$/.test(location.file)) return false;
  const specifiers = `${snippet}\n${message}`.matchAll(
    /(?:from|import|require|[Mm]odule)[\s(]*['"]+((?:@[\w.-]+\/)?[\w.-]+)/g,
  );
  return [...specifiers].some(([, name = '']) => packages.includes(name));
}

/** The base cannot bear out the entries that such a change adds. Those for a newer tool or plugin, it can. */
export function replacesLibrary({ planned }: CheckPlan, { packageChange }: Borrowing): boolean {
  const tool = planned.loaded.check.tool?.npmPackage;
  return packageChange?.replaced.some((name) => !tool || !name.includes(tool)) ?? false;
}

function afterPackageChange(
  id: string,
  { runsCode }: Examination['rules'],
  { hasBaseline, packageChange }: Borrowing,
  findings: readonly TrackedFinding[],
): Doubts {
  const count = plural(findings.length, 'finding');
  if (hasBaseline) {
    const note = `The dependencies changed, and the base ran on today's. So ${id} has ${count} that only an earlier baseline could show to be old, and none does.`;
    return { fresh: findings, note };
  }
  if (runsCode) {
    const why = "The base fails too, but it ran on today's packages, which may be the cause.";
    return { unsure: findings.map((one) => [one, why]) };
  }
  const fresh = findings.filter((one) => isAboutAnyOf(packageChange?.replaced ?? [], one));
  const rest = findings.filter((one) => !fresh.includes(one));
  const why = `The comparison is weak: the dependencies changed, the base ran on today's, and there is no baseline. So ${plural(rest.length, 'finding')} may be new, this one first.`;
  return { fresh, unsure: rest.slice(0, 1).map((one) => [one, why]) };
}

export function doubtsOn(
  { planned: { id, loaded } }: CheckPlan,
  { rules, generated }: Examination,
  past: Borrowing,
  findings: readonly TrackedFinding[],
): Doubts {
  const [first] = findings;
  // An upgraded linter is like a newly enabled rule, which blames nobody for old code.
  if (first === undefined || rules.isByFile || loaded.check.isSelfContained) return {};
  if (past.packageChange) return afterPackageChange(id, rules, past, findings);
  const hasNewPolicy = past.base.some(({ borrowed }) => borrowed);
  if (generated === undefined || hasNewPolicy) return {};
  const cause = `it borrowed today's generated files, such as ${generated.path}, which may be the cause`;
  if (past.hasBaseline) {
    const why = `The baseline lacks this. The base has it, but ${cause}.`;
    return { unsure: findings.map((one) => [one, why]) };
  }
  const what = `${plural(findings.length, 'finding')} of ${id}, as in ${first.location.file}`;
  return generated.isRead
    ? { note: `The base has ${what}, but ${cause}. A baseline would tell.` }
    : {};
}
