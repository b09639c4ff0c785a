// knip's JSON reporter leaves out severities, the count of files and the patterns that are idle.
// https://knip.dev/features/reporters#custom-reporters
import { writeFileSync } from 'node:fs';
import type { ReporterOptions } from 'knip';

export default function write(run: ReporterOptions): void {
  const { report, issues, counters, configurationHints, configFilePath, options } = run;
  const isReported = new Map(Object.entries(report));
  const reported = Object.entries(issues)
    .filter(([type]) => isReported.get(type))
    .flatMap(([, byFile]) => Object.values(byFile).flatMap((inFile) => Object.values(inFile)));
  const hints = configurationHints.map((hint) => ({
    ...hint,
    identifier: String(hint.identifier),
  }));
  const examined = counters.processed;
  writeFileSync(options, JSON.stringify({ issues: reported, hints, examined, configFilePath }));
}
