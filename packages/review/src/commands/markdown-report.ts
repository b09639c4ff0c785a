import { plural } from '@sentiness/kit';
import { placeOf, shortId } from '../findings/finding.js';
import { describeUsage } from '../model/usage.js';
import { SeveritySchema } from '../options.js';
import { type Account, describeBackend, describeCoverage, describeHead } from '../store/account.js';
import type { Entry } from '../store/standing.js';
import type { Latest, Round } from '../store/state.js';
import { linesOf, printable } from '../text.js';

export type CompletedReview = {
  readonly latest: Latest;
  readonly round: Round;
  readonly entries: readonly Entry[];
  readonly editedSince: readonly string[];
};

const HEADINGS = { error: 'Errors', warning: 'Warnings', info: 'Notes' } as const;

/** Other people's text, unable to become markup, a link or a mention. */
function escaped(text: string): string {
  return printable(text)
    .trim()
    .replace(/[\\`*_[\]<>|&~#$]|^[-+=]|:(?=\/\/)|(?<=^\d+)[.)]|(?<=www)\./gi, '\\$&')
    .replaceAll('@', '@\u2060');
}

function fenced(code: string): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce(
    (longest, { length }) => Math.max(longest, length),
    2,
  );
  const fence = '`'.repeat(longestRun + 1);
  return [fence, ...linesOf(code).map(printable), fence].join('\n');
}

function section(heading: string, blocks: readonly string[]): readonly string[] {
  return blocks.length === 0 ? [] : [`## ${heading}`, ...blocks];
}

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => row.map(escaped))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function findingBlocks({ finding, reason }: Entry): readonly string[] {
  return [
    `### ${escaped(`${placeOf(finding)}, ${finding.rule}`)} (${shortId(finding)})`,
    escaped(finding.message),
    fenced(finding.quotation.code),
    ...(reason === undefined ? [] : [`Reason: ${escaped(reason)}`]),
  ];
}

function coverageTable({ files, hunks }: Account, editedSince: readonly string[]): string {
  const linesIn = (path: string, isReviewed: boolean): string =>
    hunks
      .filter((hunk) => hunk.path === path && hunk.isReviewed === isReviewed)
      .map(({ startLine, endLine }) =>
        startLine === endLine ? startLine : `${startLine}-${endLine}`,
      )
      .join(', ');
  const rows = files.map(({ path, reason }) => {
    const remark = editedSince.includes(path) ? 'changed after the review' : (reason ?? '');
    return [path, linesIn(path, true), linesIn(path, false), remark];
  });
  return table(['File', 'Lines reviewed', 'Lines not reviewed', 'Remark'], rows);
}

function factsTable({ latest: { account, reviewedAt }, round }: CompletedReview): string {
  return table(
    ['Fact', 'Value'],
    [
      ['Base', account.baseCommit],
      ['Head', describeHead(account, account.headCommit)],
      ...(account.links ?? []).flatMap((link) => [
        [`Base of ${link.package}`, link.baseCommit],
        [`Head of ${link.package}`, describeHead(link, link.headCommit)],
      ]),
      ['Reviewed at', reviewedAt],
      ['Rules', `${account.rules.count}, hash ${account.rules.hash}`],
      ['Backend', describeBackend(account, round.usage.models)],
      ['Usage', `${describeUsage(round.usage)}, in all reviews of this branch against this base`],
      [
        'Dropped',
        `${plural(round.dropped, 'finding')} that quoted no code of the project, or whose rule is off`,
      ],
    ],
  );
}

export function markdownReport(review: CompletedReview): string {
  const { latest, entries, editedSince } = review;
  const confirmed = entries.filter(({ status }) => status === 'confirmed');
  const dismissed = entries.filter(({ status }) => status === 'dismissed');
  const blocks = [
    '# Review',
    `A model made these findings, and a person decided them: ${confirmed.length} confirmed, ${dismissed.length} dismissed.`,
    describeCoverage(latest.account),
    ...(editedSince.length > 0
      ? [
          `${plural(editedSince.length, 'file')} changed after the review. Findings whose code changed are left out.`,
        ]
      : []),
    ...SeveritySchema.options.flatMap((severity) =>
      section(
        HEADINGS[severity],
        confirmed.filter(({ finding }) => finding.severity === severity).flatMap(findingBlocks),
      ),
    ),
    ...section('Dismissed', dismissed.flatMap(findingBlocks)),
    ...section('Coverage', [coverageTable(latest.account, editedSince)]),
    ...section('How it was reviewed', [factsTable(review)]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
