import { join } from 'node:path';
import { plural, projectPath, shorten } from '@sentiness/kit';
import { failure } from '../failure.js';
import { shortId } from '../findings/finding.js';
import { LOCAL_FOLDER, RULES_FOLDER } from '../folders.js';
import { refuseNesting } from '../program.js';
import { describeCoverage } from '../store/account.js';
import { writeText } from '../store/files.js';
import { releaseHeld } from '../store/held.js';
import { isUndecided } from '../store/standing.js';
import { updateState } from '../store/state.js';
import { type CompletedReview, markdownReport } from './markdown-report.js';
import { type Answer, openQueue, type Project } from './queue.js';
import { refuseRunning } from './reviews.js';

function reportFile(root: string, output: string | undefined): string {
  const file =
    output ??
    join(root, LOCAL_FOLDER, `report-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.md`);
  if (projectPath(root, join(file, '..')) !== RULES_FOLDER) return file;
  throw failure(
    'USAGE',
    `A report in ${RULES_FOLDER} would be read as rules. Name another folder.`,
  );
}

/** A review whose findings are all decided. Any other is refused. */
export async function decidedReview(project: Project, id: string): Promise<CompletedReview> {
  const { state, code, entries } = await openQueue(project, id);
  const { latest, round } = state;
  if (latest === undefined || round === undefined) {
    throw failure(
      'REVIEW_NOT_FOUND',
      'Nothing has been reviewed here. Run `sentiness review` first.',
    );
  }
  const undecided = entries.filter(isUndecided).map(({ finding }) => shortId(finding));
  if (undecided.length > 0) {
    const cause = `${plural(undecided.length, 'finding')} still undecided: ${shorten(undecided.join(', '), 300)}.`;
    throw failure(
      'REVIEW_UNDECIDED',
      `${cause} Confirm or dismiss each, or run \`sentiness review triage\`.`,
    );
  }
  const editedSince: string[] = [];
  for (const { path, hash } of latest.contents) {
    if ((await code.hashOf(path)) !== hash) editedSince.push(path);
  }
  return { latest, round, entries, editedSince };
}

/** Writes the report of a decided review. `output` is an absolute path. */
export async function complete(
  project: Project,
  id: string,
  output: string | undefined,
): Promise<Answer> {
  const { projectRoot } = project;
  refuseNesting(project.env);
  await refuseRunning(projectRoot, id);
  await releaseHeld(project);
  const review = await decidedReview(project, id);
  const { latest, round, entries, editedSince } = review;
  const file = reportFile(projectRoot, output);
  await writeText(file, markdownReport(review));
  await updateState(projectRoot, id, (now) => ({
    round: { ...(now.round ?? round), loops: 0 },
    completedAt: now.completedAt ?? new Date().toISOString(),
  }));

  const path = projectPath(projectRoot, file);
  const confirmed = entries.filter(({ status }) => status === 'confirmed').length;
  const dismissed = entries.length - confirmed;
  const stale = `${plural(editedSince.length, 'file')} changed after the review, as the report says.`;
  return {
    json: { path, confirmed, dismissed, coverage: latest.account.coverage, editedSince },
    lines: [
      `Wrote ${path}: ${confirmed} confirmed, ${dismissed} dismissed.`,
      describeCoverage(latest.account),
      ...(editedSince.length > 0 ? [stale] : []),
    ],
  };
}
