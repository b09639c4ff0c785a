import { groupBy, shorten } from '@sentiness/kit';
import type { CheckReport, Report } from '../../model/report.js';
import { nameOfShard } from '../../model/shard.js';
import { SentinessError } from '../../system/errors.js';
import { compareByTrouble } from '../cut/cut-report.js';
import { joinShares } from './join-shares.js';

/** One report among those to merge, with what errors call it. */
export type Part = { readonly name: string; readonly report: Report };

type Agreement = {
  readonly what: string;
  readonly of: (report: Report) => string;
  readonly remedy: string;
};

const SAME_CODE = 'Run every part on the same commit, with no other file in the working tree.';
const SAME_FLAGS = "Give every part the same flags, except for --checks or the shard's number.";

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
  {
    what: 'numbers of shards',
    of: ({ evidence }) => String(evidence.shard?.count ?? 'none'),
    remedy: 'Give every part the same n in --shard=i/n, and merge no other report with them.',
  },
  // Only shards have to agree on these.
  {
    what: 'commits',
    of: ({ evidence }) => (evidence.shard && evidence.commit) ?? 'none',
    remedy: SAME_CODE,
  },
  {
    what: 'tasks or settings',
    of: ({ evidence }) => evidence.shard?.splitHash.slice(0, 12) ?? 'none',
    remedy: 'Give every shard the same config, --checks, --trigger and release of Sentiness.',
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

/** Shards stand only all together, and each once. */
export function refuseIncompleteShards(parts: readonly Part[]): void {
  const count = parts[0]?.report.evidence.shard?.count ?? 0;
  const byIndex = groupBy(parts, ({ report }) => String(report.evidence.shard?.index));
  const shards = Array.from({ length: count }, (_, before) => ({
    name: nameOfShard({ index: before + 1, count }),
    files: (byIndex.get(String(before + 1)) ?? []).map(({ name }) => name),
  }));
  const doubled = shards.find(({ files }) => files.length > 1);
  if (doubled) {
    const message = `${doubled.files.join(' and ')} each hold ${doubled.name}. Name one report for each shard.`;
    throw new SentinessError('SHARD_DOUBLED', message);
  }
  const missing = shards.filter(({ files }) => files.length === 0).map(({ name }) => name);
  if (missing.length === 0) return;
  const remedy = `Name the reports of all ${count} shards, or read a single one with --partial.`;
  throw new SentinessError(
    'CHECK_MISSING',
    `No report holds ${shorten(missing.join(', '), 200)}. ${remedy}`,
  );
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

/** A part that judged the whole check knows more than the shares do. Of several, the worst stands. */
function oneResult(id: string, parts: readonly Part[]): CheckReport | undefined {
  const isShare = ({ report }: Part): boolean =>
    report.evidence.shard?.shared.includes(id) ?? false;
  const copiesIn = (some: readonly Part[]): CheckReport[] =>
    some.map((part) => wholeCopy(part, id));
  const [worst] = copiesIn(parts.filter((part) => !isShare(part))).sort(compareByTrouble);
  const isJudged = worst !== undefined && worst.status !== 'skipped';
  return isJudged || !parts.some(isShare) ? worst : joinShares(copiesIn(parts));
}

/** Each listed check once. */
export function distinctChecks(parts: readonly Part[]): readonly CheckReport[] {
  const incomplete = parts.find(({ report }) => report.truncated?.checks);
  if (incomplete) throw cutShort(incomplete.name, 'it does not list all its checks');
  const claims = parts.flatMap((part) => part.report.evidence.selected.map((id) => ({ id, part })));
  return [...groupBy(claims, ({ id }) => id)].flatMap(([id, copies]) =>
    copies.length === 1
      ? copies.flatMap(({ part }) => part.report.checks.filter((check) => check.id === id))
      : (oneResult(
          id,
          copies.map(({ part }) => part),
        ) ?? []),
  );
}
