import { findProject } from '../../snapshot/project.js';
import type { Host } from '../../system/host.js';
import { createLogger } from '../../system/logger.js';
import type { Report } from '../schema.js';
import { type EarlierRun, runsBefore } from './history.js';
import { screenshotsOf } from './screenshots.js';

export type PageExtras = {
  /** Oldest first. */
  readonly earlierRuns: readonly EarlierRun[];
  /** Data URIs, by the reference that names the file. */
  readonly screenshots: ReadonlyMap<string, string>;
};

/** Reads from this project, never from the `cwd` in the report, which may come from anywhere. */
export async function gatherExtras(host: Host, report: Report): Promise<PageExtras> {
  const { root } = await findProject(host);
  const logger = createLogger(host);
  return {
    earlierRuns: runsBefore(root, report, logger),
    screenshots: screenshotsOf(root, report, logger),
  };
}
