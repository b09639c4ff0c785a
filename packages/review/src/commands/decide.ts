import { hasErrorCode, plural } from '@sentiness/kit';
import { failure } from '../failure.js';
import { describeFinding, placeOf, type ReviewFinding, shortId } from '../findings/finding.js';
import { DECISIONS_FOLDER } from '../folders.js';
import { type Head, isCheckedOut, shortName } from '../git.js';
import {
  decisionOn,
  MAX_REASON,
  readDecisions,
  type Verdict,
  writeDecision,
} from '../store/decisions.js';
import { heldFolder, type Place, releaseHeld } from '../store/held.js';
import { isUndecided } from '../store/standing.js';
import { reviewIdOf } from '../store/state.js';
import { printable } from '../text.js';
import { type Answer, openQueue, type Project } from './queue.js';

type Located = {
  readonly finding: ReviewFinding;
  readonly reviewId: string;
  readonly head: Head | undefined;
};

function findingAmong(findings: readonly ReviewFinding[], id: string): ReviewFinding | undefined {
  const matches = findings.filter((finding) => finding.id.startsWith(id.toLowerCase()));
  if (matches.every((match) => match.id === matches[0]?.id)) return matches[0];
  throw failure('FINDING_AMBIGUOUS', `Several findings start with ${id}. Give more of the id.`);
}

/** In the first of the reviews that has it. */
async function locate(
  project: Project,
  reviewIds: readonly string[],
  id: string,
): Promise<Located> {
  const unreadable: unknown[] = [];
  for (const reviewId of reviewIds) {
    // A review whose commit or link has gone must not put the others out of reach.
    const queue = await openQueue(project, reviewId).catch((error: unknown) => {
      if (!hasErrorCode(error, 'REF_NOT_FOUND', 'NO_REPOSITORY')) throw error;
      unreadable.push(error);
    });
    if (!queue) continue;
    const { entries, state } = queue;
    const head = state.subject?.head;
    // An earlier decision can be reversed, though it bears on no change of today's.
    const candidates = [...entries, ...(head ? [] : await readDecisions(project.projectRoot))];
    const finding = findingAmong(
      candidates.map((candidate) => candidate.finding),
      id,
    );
    if (finding) return { finding, reviewId, head };
  }
  if (unreadable.length > 0) throw unreadable[0];
  const cause = `No finding has the id ${id}, or its code has changed.`;
  throw failure(
    'FINDING_NOT_FOUND',
    `${cause} \`sentiness review triage\` shows those that are open.`,
  );
}

export function dismissal(given: string | undefined): Verdict {
  const reason = given?.trim() ?? '';
  if (reason !== '' && reason.length <= MAX_REASON) return { status: 'dismissed', reason };
  throw failure(
    'USAGE',
    `Give --reason=<text>, to say in up to ${MAX_REASON} characters why this is no problem.`,
  );
}

export async function recordVerdict(
  place: Place,
  { finding, head }: Omit<Located, 'reviewId'>,
  verdict: Verdict,
): Promise<void> {
  const folder = head ? heldFolder(reviewIdOf(head.ref)) : DECISIONS_FOLDER;
  await writeDecision(place.projectRoot, folder, decisionOn(finding, verdict));
  await releaseHeld(place);
}

/** Records a verdict on the finding whose id starts with `id`. */
export async function decide(
  project: Project,
  reviewIds: readonly string[],
  id: string | undefined,
  verdict: Verdict,
): Promise<Answer> {
  if (id === undefined || !/^[0-9a-f]{1,64}$/i.test(id)) {
    throw failure('USAGE', "Give a finding's id: the hex digits that start its fingerprint.");
  }
  const { finding, reviewId, head } = await locate(project, reviewIds, id);
  await recordVerdict(project, { finding, head }, verdict);
  const undecided = (await openQueue(project, reviewId)).entries.filter(isUndecided).length;
  const done = `${shortId(finding)} at ${printable(placeOf(finding))} is ${verdict.status}.`;
  return {
    json: { id: shortId(finding), status: verdict.status, undecided },
    lines: [
      `${done} ${undecided} still to decide.`,
      head && !(await isCheckedOut(project.git, head))
        ? printable(`It applies when ${shortName(head.ref)} is checked out.`)
        : `Commit ${DECISIONS_FOLDER}, so that CI sees it.`,
    ],
  };
}

export async function listUndecided(project: Project, reviewId: string): Promise<Answer> {
  const findings = (await openQueue(project, reviewId)).entries
    .filter(isUndecided)
    .map(({ finding }) => finding);
  const undecided = findings.map((finding) => {
    const { file, rule, severity, message, quotation } = finding;
    return {
      id: shortId(finding),
      file,
      line: quotation.line,
      quote: quotation.code,
      severity,
      rule,
      message,
    };
  });
  const lines = findings.map((finding) =>
    printable(`${shortId(finding)}  ${describeFinding(finding)}`),
  );
  return {
    json: { undecided },
    lines: [...lines, `${plural(findings.length, 'finding')} to decide.`],
  };
}
