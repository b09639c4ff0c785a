import { resolve } from 'node:path';
import { projectPath } from '@sentiness/kit';
import { readRun, type TelemetryRun, telemetryFilesIn } from '@sentiness/kit/telemetry';
import { explainRuns } from '@sentiness/review';
import { withProject } from '../../project/project.js';
import { type Analysis, type AnalyzedRun, gravestFirst } from '../../reporter/formats/analysis.js';
import { describeFailure, isExpected, throwIfCancelled } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { withBackend } from '../review/review.js';

/** A locator's place as seen from here, if it lies below. */
function withNearPlaces(run: TelemetryRun, cwd: string): TelemetryRun {
  const fallbacks = run.fallbacks.map(({ definedAt, ...fallback }) => {
    const file = definedAt && projectPath(cwd, definedAt.file);
    return {
      ...fallback,
      definedAt:
        definedAt && file?.startsWith('../') === false ? { ...definedAt, file } : definedAt,
    };
  });
  return { ...run, fallbacks };
}

/** Classes each run in these files and folders, by rules alone. */
export async function analyze({ cwd, signal }: Host, paths: readonly string[]): Promise<Analysis> {
  const runs: TelemetryRun[] = [];
  for (const file of new Set(paths.flatMap((path) => telemetryFilesIn(resolve(cwd, path))))) {
    throwIfCancelled(signal);
    runs.push(withNearPlaces(await readRun(file, projectPath(cwd, file)), cwd));
  }
  return { runs: runs.sort((a, b) => (a.startedAt ?? 0) - (b.startedAt ?? 0)) };
}

/** Adds a model's account of the gravest runs. If none can be had, the rules' classes still stand. */
export async function explain(host: Host, { runs }: Analysis): Promise<Analysis> {
  const asked = gravestFirst(runs).filter(({ verdict }) => verdict.class !== 'healthy');
  if (asked.length === 0) return { runs };
  try {
    const told = await withProject(host, (project) =>
      withBackend(project, (ctx) => explainRuns(ctx, asked)),
    );
    const explained = (run: TelemetryRun): AnalyzedRun => {
      const said = told.get(run);
      if (said === undefined) return run;
      const isSettledByModel =
        run.verdict.class === 'indeterminate' && said.class !== 'indeterminate';
      const verdict = isSettledByModel ? { ...run.verdict, class: said.class } : run.verdict;
      return { ...run, verdict, explanation: said.account, isSettledByModel };
    };
    return { runs: runs.map(explained) };
  } catch (error) {
    throwIfCancelled(host.signal);
    if (!isExpected(error)) throw error;
    return { runs, explanationError: describeFailure(error) };
  }
}
