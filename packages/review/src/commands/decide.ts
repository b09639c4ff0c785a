import { plural } from '@sentiness/kit';
import { failure } from '../failure.js';
import { describeFinding, placeOf, type ReviewFinding, shortId } from '../findings/finding.js';
import { DECISIONS_FOLDER } from '../folders.js';
import { MAX_REASON, readDecisions, saveDecision, type Verdict } from '../store/decisions.js';
import { isUndecided } from '../store/standing.js';
import { printable } from '../text.js';
import { type Answer, openQueue, type Project } from './queue.js';

function theFinding(findings: readonly ReviewFinding[], id: string): ReviewFinding {
  const matches = findings.filter((finding) => finding.id.startsWith(id.toLowerCase()));
  const [finding] = matches;
  if (finding === undefined) {
    const cause = `No finding has the id ${id}, or its code has changed.`;
    throw failure(
      'FINDING_NOT_FOUND',
      `${cause} \`sentiness review triage\` shows those that are open.`,
    );
  }
  if (matches.every((match) => match.id === finding.id)) return finding;
  throw failure('FINDING_AMBIGUOUS', `Several findings start with ${id}. Give more of the id.`);
}

async function decide(project: Project, id: string | undefined, verdict: Verdict): Promise<Answer> {
  if (id === undefined || !/^[0-9a-f]{1,64}$/i.test(id)) {
    throw failure('USAGE', "Give a finding's id: the hex digits that start its fingerprint.");
  }
  const { entries } = await openQueue(project);
  // An earlier decision can be reversed, though it bears on no change of today's.
  const candidates = [...entries, ...(await readDecisions(project.projectRoot))];
  const finding = theFinding(
    candidates.map((candidate) => candidate.finding),
    id,
  );
  await saveDecision(project.projectRoot, finding, verdict);
  const undecided = (await openQueue(project)).entries.filter(isUndecided).length;
  const done = `${shortId(finding)} at ${printable(placeOf(finding))} is ${verdict.status}.`;
  return {
    json: { id: shortId(finding), status: verdict.status, undecided },
    lines: [
      `${done} ${undecided} still to decide.`,
      `Commit ${DECISIONS_FOLDER}, so that CI sees it.`,
    ],
  };
}

export function confirm(project: Project, id: string | undefined): Promise<Answer> {
  return decide(project, id, { status: 'confirmed' });
}

export async function dismiss(
  project: Project,
  id: string | undefined,
  given: string | undefined,
): Promise<Answer> {
  const reason = given?.trim() ?? '';
  if (reason === '' || reason.length > MAX_REASON) {
    throw failure(
      'USAGE',
      `Give --reason=<text>, to say in up to ${MAX_REASON} characters why this is no problem.`,
    );
  }
  return decide(project, id, { status: 'dismissed', reason });
}

export async function listUndecided(project: Project): Promise<Answer> {
  const findings = (await openQueue(project)).entries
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
