import { join, relative } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  parseJson,
  runTool,
  toolFailure,
} from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import { type Release, releaseId, reportSchema, type ScannedPackage } from './report.js';
import { TOOL } from './tool.js';

export type Scan = {
  readonly packages: readonly ScannedPackage[];
  readonly incompleteReason: string | undefined;
};

const FAILED = 127;

const DOWNLOAD_DATABASE =
  'Download it with `osv-scanner scan source --offline-vulnerabilities ' +
  '--download-offline-databases .`, or set OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY to a copy.';

/**
 * The scanner gets our list of releases, not the lockfiles: its own readers miss packages in some
 * of pnpm's without a word, and look up workspaces as if they had been published.
 */
function customLockfile(releases: readonly Release[]): string {
  const packages = releases.map((release) => ({ package: { ...release, ecosystem: 'npm' } }));
  return JSON.stringify({ results: [{ packages }] });
}

function whyIncomplete(
  releases: readonly Release[],
  packages: readonly ScannedPackage[],
  log: string,
): string | undefined {
  const damaged = /(\S+) is not a valid JSON file/.exec(log)?.[1];
  if (damaged !== undefined) {
    return `The offline database holds a damaged advisory, ${damaged}. ${DOWNLOAD_DATABASE}`;
  }
  const scanned = new Set(packages.map((each) => releaseId(each.package)));
  const missed = releases.map(releaseId).filter((id) => !scanned.has(id));
  if (missed.length === 0) return undefined;
  return (
    `osv-scanner left out ${missed.length} of ${releases.length} packages, such as ${missed[0]}. ` +
    `Use a version in the range ${TOOL.versions}.`
  );
}

export async function scan(
  ctx: CheckContext,
  releases: readonly Release[],
  isOffline: boolean,
): Promise<Scan> {
  const scratch = await ctx.folders.scratch();
  const input = join(scratch, 'packages.json');
  const config = join(scratch, 'empty.toml');
  const output = join(scratch, 'report.json');
  await ctx.fs.writeFile(input, customLockfile(releases));
  // In place of an osv-scanner.toml, which hides findings and leaves no trace in the report.
  await ctx.fs.writeFile(config, '');

  const args = [
    ...['scan', 'source', ...(isOffline ? ['--offline'] : [])],
    ...['--all-packages', '--format=json', `--config=${config}`, `--output=${output}`],
    // Relative, because the flag's value is split at any comma in the project's path.
    `--lockfile=osv-scanner:${relative(ctx.cwd, input)}`,
  ];
  const result = await runTool(ctx, TOOL, args, { exitCodes: [0, 1, FAILED] });
  const log = result.stdout + result.stderr;
  if (log.includes('could not load db')) {
    throw new CheckFailure(`The offline database is missing or damaged. ${DOWNLOAD_DATABASE}`);
  }
  // A run that failed may still have written a report, which looks clean.
  const text = result.exitCode === FAILED ? undefined : await readIfPresent(ctx.fs, output);
  if (text === undefined) throw toolFailure(TOOL.name, 'did not finish', result);

  const { results } = await parseJson(reportSchema, text, "osv-scanner's report");
  const packages = results.flatMap((each) => each.packages);
  return { packages, incompleteReason: whyIncomplete(releases, packages, log) };
}
