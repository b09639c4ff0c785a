import {
  type CheckContext,
  type CheckFailure,
  type CheckResult,
  compareSeverity,
  type Finding,
  type Problem,
  toFindings,
} from '@sentiness/check-sdk';
import { plural, shorten } from '@sentiness/kit';
import { failure } from '../failure.js';
import type { DropReason } from '../findings/check-claims.js';
import { placeOf, shortId } from '../findings/finding.js';
import { DECISIONS_FOLDER } from '../folders.js';
import { describeUsage } from '../model/usage.js';
import type { Settings } from '../options.js';
import { type Account, describeBackend, describeCoverage } from '../store/account.js';
import { type Entry, isUndecided } from '../store/standing.js';
import { linesOf } from '../text.js';
import { SKIP_REASONS, type Skip } from './history.js';
import type { Effort } from './passes.js';
import type { Plan } from './plan.js';

export type Outcome = {
  readonly plan: Plan;
  readonly skip: Skip | undefined;
  readonly effort: Effort;
  readonly account: Account;
  readonly entries: readonly Entry[];
  /** How many decisions on this code were made before it was checked out, and cannot be committed yet. */
  readonly held: number;
};

export type Result = Omit<CheckResult, 'durationMs'>;

function problemOf({ finding, status }: Entry, { blockOn }: Settings): Problem {
  const { file, rule, message, severity, quotation } = finding;
  const isConfirmed = status === 'confirmed';
  const blocks = isConfirmed || (blockOn !== undefined && compareSeverity(severity, blockOn) <= 0);
  const description = isConfirmed
    ? `A person confirmed finding ${shortId(finding)}. It blocks until this code changes.`
    : `The model rates finding ${shortId(finding)} as ${severity}. Fix it, or leave it for a person to decide.`;
  return {
    ruleId: rule,
    severity: blocks ? 'error' : 'warning',
    message,
    location: { file, startLine: quotation.line, endLine: quotation.endLine },
    // A linked repository's file is not there to be read.
    snippet: linesOf(quotation.code)[0]?.trim() ?? '',
    suggestion: { kind: 'other', description },
  };
}

/** A finding's id is its fingerprint, so the report shows what a person has to type. */
async function findingsOf(
  ctx: CheckContext,
  entries: readonly Entry[],
  settings: Settings,
): Promise<readonly Finding[]> {
  const open = entries.filter(({ status }) => status !== 'dismissed');
  const findings = await toFindings(
    ctx,
    open.map((entry) => problemOf(entry, settings)),
  );
  return findings.map((finding, index) => ({
    ...finding,
    fingerprint: open[index]?.finding.id ?? finding.fingerprint,
  }));
}

/** Why the review does not cover all that was asked for. */
export function shortfallOf({ plan, effort }: Outcome): CheckFailure | undefined {
  const hugeFiles = plan.files.filter(
    ({ path, exclusion }) => exclusion === 'too-large' && plan.isRequested(path),
  );
  const paths = new Set([...hugeFiles, ...effort.oversized].map(({ path }) => path));
  if (effort.failure !== undefined || paths.size === 0) return effort.failure;
  const cause = `Too large to review, even when split: ${shorten([...paths].join(', '), 600)}.`;
  const remedy = 'List generated files under "ignore", or allow a larger prompt and model.';
  return failure('CHANGE_TOO_LARGE', `${cause} ${remedy}`);
}

function notesOf(
  { skip, effort, account, entries, held }: Outcome,
  skipReason: string | undefined,
  outsidePaths: readonly Entry[],
): readonly string[] {
  const { usage, dropped } = effort;
  const dismissed = entries.filter(({ status }) => status === 'dismissed');
  const undecided = entries.filter(isUndecided).length;
  const unlisted = outsidePaths.filter(({ status }) => status !== 'dismissed').length;
  const places = shorten(dismissed.map(({ finding }) => placeOf(finding)).join(', '), 200);
  return [
    skip && skipReason === undefined && `No model was called. ${SKIP_REASONS[skip]}`,
    account.coverage.files > 0 && describeCoverage(account),
    usage.calls > 0 && `Asked ${describeBackend(account, usage.models)}: ${describeUsage(usage)}.`,
    dropped.length > 0 &&
      `Dropped ${plural(dropped.length, 'finding')} that quoted no code of the project, or whose rule is off.`,
    dismissed.length > 0 && `${plural(dismissed.length, 'dismissed finding')} left out: ${places}.`,
    unlisted > 0 &&
      `${plural(unlisted, 'open finding')} left out, in files outside the given paths.`,
    undecided > 0 &&
      `${plural(undecided, 'finding')} for a person to decide, with \`sentiness review triage\`.`,
    held > 0 &&
      `${plural(held, 'decision')} made before this branch was checked out. \`sentiness review complete\` copies them to ${DECISIONS_FOLDER}, to be committed.`,
  ].filter((note) => typeof note === 'string');
}

function detailsOf({ skip, effort, account, entries }: Outcome): NonNullable<Result['details']> {
  const count = (reason: DropReason): number =>
    effort.dropped.filter((one) => one === reason).length;
  return {
    skipped: skip,
    ...account,
    usage: effort.usage,
    dropped: {
      quoteNotFound: count('quoteNotFound'),
      unknownFile: count('unknownFile'),
      ruleSwitchedOff: count('ruleSwitchedOff'),
    } satisfies Record<DropReason, number>,
    findings: entries.map(({ finding, status, reason }) => {
      const { file, rule, severity, pass, quotation } = finding;
      return {
        id: shortId(finding),
        file,
        line: quotation.line,
        rule,
        severity,
        pass,
        status,
        reason,
      };
    }),
  };
}

export async function resultOf(ctx: CheckContext, outcome: Outcome): Promise<Result> {
  const { plan, skip } = outcome;
  const leftOut = new Set(
    plan.files.map(({ path }) => path).filter((path) => !plan.isRequested(path)),
  );
  const entries = outcome.entries.filter(({ finding }) => !leftOut.has(finding.file));
  const outsidePaths = outcome.entries.filter(({ finding }) => leftOut.has(finding.file));
  const findings = await findingsOf(ctx, entries, plan.settings);
  const shortfall = shortfallOf(outcome);
  // Content that was reviewed before has been judged, so its run is a pass and no skip.
  const isSkipped = skip && skip !== 'already-reviewed' && findings.length === 0 && !shortfall;
  const skipReason = isSkipped ? SKIP_REASONS[skip] : undefined;
  const notes = notesOf({ ...outcome, entries }, skipReason, outsidePaths).map(
    (note) => `${ctx.checkId}: ${note}`,
  );
  const details = { ...detailsOf({ ...outcome, entries }), notes };
  if (skipReason !== undefined) return { status: 'skipped', findings, skipReason, details };
  // Not the status `error`, which would take the findings with it. The code makes it one.
  const status = findings.length > 0 ? 'violations' : 'ok';
  return {
    status,
    findings,
    details,
    incompleteReason: shortfall?.message,
    errorCode: shortfall?.code,
  };
}
