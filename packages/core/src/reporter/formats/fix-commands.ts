// Joins the commands that each fix one file into one for each tool.
import { posix } from 'node:path';
import { groupBy, shellCommand } from '@sentiness/kit';
import type { ReportFinding } from '../../model/report.js';

// As `commandOn` writes it: the file comes last, inside the brackets of a `cd` if there is one.
const ON_ONE_FILE = /^((?:\(cd .+ && )?npx .+?) (?:(\.\/[^\s')]+)|'(\.\/[^']+)')(\)?)$/;

type Fix = { readonly start: string; readonly path: string; readonly end: string };

function fixOf({ suggestion, location }: ReportFinding): Fix | undefined {
  const [, start, plain, quoted, end = ''] = ON_ONE_FILE.exec(suggestion?.command ?? '') ?? [];
  const path = plain ?? quoted;
  return start && path?.endsWith(`/${posix.basename(location.file)}`)
    ? { start, path, end }
    : undefined;
}

export function hasJoinedFix(finding: ReportFinding): boolean {
  return fixOf(finding) !== undefined;
}

const depthOf = (path: string): number => path.split('/').length;

/** Where the files' names take too much room, the folders that hold them stand in. */
function lineFor(fixes: readonly Fix[], maxBytes: number): string {
  const [{ start, end } = { start: '', end: '' }] = fixes;
  const files = [...new Set(fixes.map(({ path }) => path))];
  const deepest = files.reduce((most, path) => Math.max(most, depthOf(path)), 1);
  for (let depth = deepest; ; depth -= 1) {
    const paths = new Set(files.map((path) => path.split('/').slice(0, depth).join('/')));
    const words = shellCommand(...paths);
    if (depth > 1 && Buffer.byteLength(words) > maxBytes) continue;
    const what =
      depth < deepest ? 'Fix all that can be, older findings too' : 'Fix all that can be';
    return `${what}: \`${start} ${words}${end}\``;
  }
}

/** A line for each tool and task. Their lists of files share `maxBytes`. */
export function fixLines(findings: readonly ReportFinding[], maxBytes: number): readonly string[] {
  const groups = groupBy(
    findings.flatMap((finding) => fixOf(finding) ?? []),
    ({ start }) => start,
  );
  return [...groups.values()].map((fixes) => lineFor(fixes, maxBytes / groups.size));
}
