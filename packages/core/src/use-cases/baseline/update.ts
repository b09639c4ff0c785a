import type { Baseline } from '../../model/baseline.js';
import type { Project } from '../../project/project.js';
import { conflictSides, mergeBaselines } from '../../services/baseline/merge.js';
import { CONFLICT_MARKER, parseBaseline } from '../../services/baseline/read.js';
import { writtenConfig } from '../../services/config/load.js';
import { SentinessError } from '../../system/errors.js';
import { type Edited, emptyBaseline } from './edits.js';
import { editAndFormatBaseline } from './format-files.js';
import type { Survey } from './survey.js';

function missingBaseline(path: string): SentinessError {
  return new SentinessError(
    'BASELINE_MISSING',
    `There is no ${path}. Run \`sentiness baseline init\`.`,
  );
}

export type Updated<Counts> = {
  readonly path: string;
  readonly entries: number;
  readonly counts: Counts;
};

/** What the baseline file holds, or an empty baseline if there is none yet. */
export function baselineIn(
  { repository }: Project,
  { plan, now }: Survey,
  text: string | undefined,
): Baseline {
  return text === undefined
    ? emptyBaseline(now, repository?.head)
    : parseBaseline(text, plan.settings.config.baselinePath);
}

/** Edits the entries of the checks that completed. If none did, the file stays as it is. */
export function updateBaseline<Counts>(
  project: Project,
  found: Survey,
  edit: (baseline: Baseline, found: Survey) => Edited<Counts>,
  { mustExist = false } = {},
): Promise<Updated<Counts>> {
  const { failures, completed } = found;
  const path = found.plan.settings.config.baselinePath;
  return editAndFormatBaseline(project, path, (text) => {
    if (text === undefined && mustExist) throw missingBaseline(path);
    const { baseline, counts } = edit(baselineIn(project, found, text), found);
    const isUntouched = failures.length > 0 && completed.length === 0;
    return {
      baseline: isUntouched ? undefined : baseline,
      summary: { path, entries: baseline.suppressed.length, counts },
    };
  });
}

/** Settles a merge conflict in the baseline, if it has one. */
export async function settleConflict(
  project: Project,
): Promise<{ readonly path: string; readonly entries: number; readonly merged: boolean }> {
  const path = (await writtenConfig(project)).baselinePath;
  return editAndFormatBaseline(project, path, async (text) => {
    if (text === undefined) throw missingBaseline(path);
    const merged = CONFLICT_MARKER.test(text);
    const baseline = merged
      ? mergeBaselines(await conflictSides(project, path, text))
      : parseBaseline(text, path);
    return {
      baseline: merged ? baseline : undefined,
      summary: { path, entries: baseline.suppressed.length, merged },
    };
  });
}
