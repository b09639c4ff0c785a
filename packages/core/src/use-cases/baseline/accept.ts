import type { TrackedFinding } from '../../model/finding.js';
import { stretchFrom } from '../../model/unformatted.js';
import { TIERS } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import type { RunRequest } from '../../runner/plan/request.js';
import type { Progress } from '../../runner/run.js';
import { SentinessError } from '../../system/errors.js';
import { accept } from './edits.js';
import { editAndFormatBaseline } from './format-files.js';
import { type Survey, survey } from './survey.js';
import { baselineIn } from './update.js';

function matching({ outcomes }: Survey, prefix: string): readonly TrackedFinding[] {
  const findings = outcomes
    .flatMap(({ comparison: { found, fresh } }) => [...fresh, ...found])
    .filter(({ fingerprint }) => fingerprint.startsWith(prefix));
  // A new stretch has the fingerprint of its first piece, which comes later here.
  return [...new Map(findings.map((one) => [one.fingerprint, one])).values()];
}

/** All that was reported as this finding. Against a base, that may be lines that are old here. */
function partsOf({ outcomes }: Survey, finding: TrackedFinding): readonly TrackedFinding[] {
  const comparison = outcomes.find(({ planned }) => planned.id === finding.checkId)?.comparison;
  const { fresh = [], found = [] } = comparison ?? {};
  const newPieces = fresh.flatMap(({ pieces = [] }) => pieces);
  return stretchFrom(finding, newPieces.includes(finding) ? newPieces : found);
}

/** Runs the tiers in turn, so that accepting a lint finding never waits for mutation tests. */
async function search(
  project: Project,
  request: RunRequest,
  prefixes: readonly string[],
  progress: Progress,
): Promise<Survey> {
  let found = await survey(project, { ...request, tier: 'fast' }, progress);
  for (const tier of TIERS.slice(1)) {
    const isDone = prefixes.every((prefix) => matching(found, prefix).length > 0);
    if (isDone || found.plan.checks.every(({ action }) => action !== 'defer')) break;
    found = await survey(project, { ...request, tier }, progress);
  }
  return found;
}

function theFinding(found: Survey, prefix: string): TrackedFinding {
  const [finding, ...others] = matching(found, prefix);
  if (finding === undefined) {
    const failed = found.failures.map(({ id, message }) => ` ${id} could not judge: ${message}`);
    const message = `No finding has the fingerprint ${prefix}. Run \`sentiness check\` for today's fingerprints.`;
    throw new SentinessError('FINDING_NOT_FOUND', message + failed.join(''));
  }
  if (others.length > 0) {
    throw new SentinessError(
      'FINDING_AMBIGUOUS',
      `${others.length + 1} findings start with ${prefix}. Give more of the fingerprint.`,
    );
  }
  if (finding.isAlwaysNew) {
    const remedy = finding.suggestion?.description ?? 'Fix it.';
    throw new SentinessError(
      'FINDING_NOT_ACCEPTABLE',
      `${finding.id} cannot be accepted, as it would hide every later failure. ${remedy}`,
    );
  }
  return finding;
}

/** Lets the findings whose fingerprints start with `prefixes` stay. */
export async function acceptFindings(
  project: Project,
  request: RunRequest,
  { prefixes, reason }: { readonly prefixes: readonly string[]; readonly reason: string },
  progress: Progress,
): Promise<{ readonly path: string; readonly findings: readonly TrackedFinding[] }> {
  const found = await search(project, request, prefixes, progress);
  const findings = [...new Set(prefixes.map((prefix) => theFinding(found, prefix)))];
  const parts = [...new Set(findings.flatMap((finding) => partsOf(found, finding)))];
  const path = found.plan.settings.config.baselinePath;
  await editAndFormatBaseline(project, path, (text) => ({
    baseline: accept(baselineIn(project, found, text), found, parts, reason),
    summary: undefined,
  }));
  return { path, findings };
}
