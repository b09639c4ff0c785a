import { groupBy } from '@sentiness/kit';
import type { CheckReport, Report } from '../../model/report.js';
import { SentinessError } from '../../system/errors.js';
import { compareByTrouble } from '../cut/cut-report.js';

/** One report among those to merge, with what errors call it. */
export type Part = { readonly name: string; readonly report: Report };

type Agreement = {
  readonly what: string;
  readonly of: (report: Report) => string;
  readonly remedy: string;
};

const SAME_CODE = 'Run every part on the same commit, with no other file in the working tree.';
const SAME_FLAGS = 'Give every part the same flags, except for --checks.';

const AGREEMENTS: readonly Agreement[] = [
  { what: 'projects', of: ({ context }) => context.projectFolder, remedy: 'Merge each apart.' },
  { what: 'trees', of: ({ evidence }) => evidence.treeHash, remedy: SAME_CODE },
  { what: 'bases', of: ({ evidence }) => evidence.baseCommit ?? 'none', remedy: SAME_FLAGS },
  { what: 'tiers', of: ({ context }) => context.tier, remedy: 'Give every part the same --tier.' },
  { what: 'modes', of: ({ context }) => context.mode, remedy: SAME_FLAGS },
  {
    what: 'settings for warnings',
    of: ({ summary }) => (summary.warningsAreErrors ? 'they block' : 'they pass'),
    remedy: 'Give every part the same config.',
  },
];

export function refuseDisagreement(first: Part, others: readonly Part[]): void {
  for (const { what, of, remedy } of AGREEMENTS) {
    const other = others.find(({ report }) => of(report) !== of(first.report));
    if (other === undefined) continue;
    const [a, b] = [first, other].map(({ name, report }) => `${name} (${of(report)})`);
    throw new SentinessError('REPORTS_DIFFER', `${a} and ${b} have different ${what}. ${remedy}`);
  }
}

/** The checks that some part left to another, and that none took on. */
export function missingChecks(parts: readonly Part[]): readonly string[] {
  const selected = new Set(parts.flatMap(({ report }) => report.evidence.selected));
  const omitted = new Set(parts.flatMap(({ report }) => report.evidence.omitted));
  return [...omitted].filter((id) => !selected.has(id));
}

function cutShort(name: string, loss: string): SentinessError {
  const message = `${name} was cut short, so ${loss}. Write the parts with --uncut.`;
  return new SentinessError('REPORT_CUT_SHORT', message);
}

/** Only a copy that is listed whole can be taken out of its part's totals. */
function wholeCopy({ name, report }: Part, id: string): CheckReport {
  const check = report.checks.find((listed) => listed.id === id);
  if (check !== undefined && check.truncated === undefined) return check;
  throw cutShort(name, `${id}, which another part has too, cannot be counted once`);
}

/** Each listed check once. Of several results for one check, the worst stands. */
export function distinctChecks(parts: readonly Part[]): readonly CheckReport[] {
  const incomplete = parts.find(({ report }) => report.truncated?.checks);
  if (incomplete) throw cutShort(incomplete.name, 'it does not list all its checks');
  const claims = parts.flatMap((part) => part.report.evidence.selected.map((id) => ({ id, part })));
  return [...groupBy(claims, ({ id }) => id)].flatMap(([id, copies]) =>
    copies.length === 1
      ? copies.flatMap(({ part }) => part.report.checks.filter((check) => check.id === id))
      : copies
          .map(({ part }) => wholeCopy(part, id))
          .sort(compareByTrouble)
          .slice(0, 1),
  );
}
