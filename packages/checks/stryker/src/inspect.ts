import {
  type CheckContext,
  CheckFailure,
  type CheckMetrics,
  type Inspection,
  type Severity,
} from '@sentiness/check-sdk';
import { droppedTestsReason } from './dropped-tests.js';
import { readProjectConfig } from './project-config.js';
import { countMutants, type MutantCounts } from './report.js';
import { runStryker } from './run-stryker.js';
import { survivors } from './survivors.js';
import { changedTargets, globMatcher } from './targets.js';

function metricsOf({ detected, undetected, ignored, untested }: MutantCounts): CheckMetrics {
  const scored = detected + undetected;
  return {
    ...(scored > 0 && { mutationScore: Math.floor((detected * 10_000) / scored) / 100 }),
    mutantsDetected: detected,
    mutantsSurvived: undetected,
    mutantsUnscored: ignored + untested,
  };
}

/** Changed lines may well hold nothing to mutate. A whole project may not. */
function requireTestedMutants(counts: MutantCounts, isNarrowed: boolean): void {
  if (counts.detected + counts.undetected > 0) return;
  if (counts.untested > 0) {
    throw new CheckFailure(
      'The test runner failed on every mutant. Run Stryker by hand to see why.',
    );
  }
  if (!isNarrowed) {
    throw new CheckFailure(
      'Stryker tested no mutant. See to "mutate" in its config, and to "Stryker disable" comments.',
    );
  }
}

export async function inspectMutants(ctx: CheckContext, severity: Severity): Promise<Inspection> {
  const config = await readProjectConfig(ctx);
  const targets =
    ctx.diffOnly && ctx.change
      ? await changedTargets(ctx.change, ctx.changedFiles, config.settings, await globMatcher(ctx))
      : undefined;
  const narrowedTo = targets?.map(({ file }) => file);
  if (narrowedTo?.length === 0) return { problems: [], narrowedTo };

  const report = await runStryker(ctx, config, targets);
  const counts = countMutants(report);
  requireTestedMutants(counts, targets !== undefined);
  const problems = survivors(report, severity);
  const incompleteReason = await droppedTestsReason(ctx, config.settings, report);
  if (incompleteReason !== undefined) return { problems, narrowedTo, incompleteReason };
  return { problems, narrowedTo, metrics: metricsOf(counts) };
}
