import { groupBy, SourceText } from '@sentiness/kit';
import { safeCode, type TrackedFinding } from '../../model/finding.js';
import type { ReportFinding } from '../../model/report.js';
import type { Project } from '../../project/project.js';
import { readFrom, type Snapshot } from '../../project/snapshot/snapshot.js';

type Frame = NonNullable<ReportFinding['frame']>;

const LINES_AROUND = 2;
// Beyond this many, a finding keeps only its snippet.
const MAX_FRAMES = 5000;

/** The code around each finding, so that a stored report can show it after the code has changed. */
export async function framesFor(
  project: Project,
  subject: Snapshot,
  findings: readonly TrackedFinding[],
): Promise<ReadonlyMap<TrackedFinding, Frame>> {
  const frames = new Map<TrackedFinding, Frame>();
  const located = findings.filter(({ location }) => location.startLine).slice(0, MAX_FRAMES);
  for (const [file, inFile] of groupBy(located, ({ location }) => location.file)) {
    const bytes = await readFrom(project, subject, file);
    if (bytes === undefined) continue;
    const source = new SourceText(bytes.toString());
    const lastLine = source.lineCount - (source.line(source.lineCount) === '' ? 1 : 0);
    for (const finding of inFile) {
      const line = finding.location.startLine ?? 1;
      const startLine = Math.max(1, line - LINES_AROUND);
      const length = Math.min(lastLine, line + LINES_AROUND) - startLine + 1;
      const lines = Array.from({ length }, (_, index) =>
        safeCode(file, source.line(startLine + index)),
      );
      frames.set(finding, { startLine, lines });
    }
  }
  return frames;
}
