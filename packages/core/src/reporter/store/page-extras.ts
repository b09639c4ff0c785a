import type { Report } from '../../model/report.js';
import { findRoot } from '../../project/snapshot/root.js';
import { createLogger, type Host } from '../../system/host.js';
import { type EarlierRun, type Flake, flakesIn, runsBefore } from './history.js';
import { screenshotsOf } from './screenshots.js';

const MAX_PLOTTED_RUNS = 30;

export type PageExtras = {
  /** Oldest first. */
  readonly earlierRuns: readonly EarlierRun[];
  readonly flakes: readonly Flake[];
  /** Data URIs, by the reference that names the file. */
  readonly screenshots: ReadonlyMap<string, string>;
};

/** Reads from this project, never from the `cwd` in the report, which may come from anywhere. */
export async function gatherExtras(host: Host, report: Report): Promise<PageExtras> {
  const { root } = await findRoot(host);
  const logger = createLogger(host);
  const earlierRuns = runsBefore(root, report, logger);
  return {
    earlierRuns: earlierRuns.slice(-MAX_PLOTTED_RUNS),
    flakes: flakesIn([...earlierRuns, report]),
    screenshots: screenshotsOf(root, report, logger),
  };
}
