import { posix } from 'node:path';
import type { Coverage, LineHits } from './formats.js';

/** Turns a report's path into the project's: `from` is taken off its start and `to` put there. */
type Rebase = { readonly from: string; readonly to: string };

export type ProjectLayout = {
  readonly root: string;
  readonly files: ReadonlySet<string>;
  /** The report's own path, relative to the root. */
  readonly reportPath: string;
};

function normalize(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/'));
}

/** `a/b/c.ts` gives the empty string, `a/` and `a/b/`. */
function folderPrefixes(path: string): readonly string[] {
  return ['', ...Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1))];
}

/** The rebase that finds the most files, for a report with relative paths or from elsewhere. */
function likeliestRebase(paths: readonly string[], project: ProjectLayout): Rebase | undefined {
  // Relative paths start where the tests ran, which is usually the nearest folder above the report.
  const testFolders = folderPrefixes(project.reportPath).toReversed();
  const votes = new Map<string, Rebase & { readonly count: number }>();
  for (const path of paths) {
    for (const from of folderPrefixes(path)) {
      for (const to of testFolders) {
        if (!project.files.has(to + path.slice(from.length))) continue;
        const key = `${from}\0${to}`;
        votes.set(key, { from, to, count: (votes.get(key)?.count ?? 0) + 1 });
      }
    }
  }
  return [...votes.values()].sort((a, b) => b.count - a.count || a.from.length - b.from.length)[0];
}

/** Names a report's files as the project does, and leaves out those that lie outside it. */
export function withProjectPaths(coverage: Coverage, project: ProjectLayout): Coverage {
  const paths = [...coverage.keys()].map(normalize);
  const root = normalize(`${project.root}/`);
  const wasMadeHere = paths.some((path) => path.startsWith(root));
  const rebase = wasMadeHere ? { from: root, to: '' } : likeliestRebase(paths, project);
  const rebased = new Map<string, LineHits>();
  for (const [reported, lines] of coverage) {
    const path = normalize(reported);
    if (rebase === undefined || !path.startsWith(rebase.from)) continue;
    rebased.set(rebase.to + path.slice(rebase.from.length), lines);
  }
  return rebased;
}
