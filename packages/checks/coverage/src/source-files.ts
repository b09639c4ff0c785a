import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Coverage } from './formats.js';

export type FileFilter = (path: string) => boolean;

const SOURCE_EXTENSION = /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/;

/** What coverage tools and their users commonly leave unmeasured. */
const SUPPORT_FILES = [
  '**/*[._-]{test,spec}.*',
  '**/*.{test-d,e2e,cy,bench,stories,config,conf,setup,d}.*',
  '**/{test,setupTests}.*',
  '**/{test,tests,e2e,fixtures,__tests__,__mocks__,__fixtures__}/**',
  '**/*test-{utils,helpers,setup}{.*,/**}',
  '**/.*{,/**}',
];

/** Matches the files that these globs name, and everything in the folders that they name. */
export function exclusionFilter(globs: readonly string[]): FileFilter {
  const patterns = globs.flatMap((glob) => [glob, posix.join(glob, '**')]);
  return picomatch(patterns, { dot: true });
}

/**
 * A file's top folder. The `src` folders below it are an area of their own, which takes in a new
 * package's sources and leaves out its scripts.
 */
function areaOf(path: string): string {
  const folders = posix.dirname(path).split('/');
  return folders.includes('src') ? `${folders[0]}/**/src` : `${folders[0]}`;
}

/** Matches the files that belong in a report, judging by those that it holds. */
export function sourceFilter(coverage: Coverage): FileFilter {
  const isSupportFile = picomatch(SUPPORT_FILES, { dot: true });
  const measured = [...coverage]
    .filter(([path, lines]) => lines.size > 0 && !isSupportFile(path))
    .map(([path]) => path);
  const areas = new Set(measured.map(areaOf));
  const extensions = new Set(measured.map((path) => posix.extname(path)));
  const isCode = (path: string): boolean =>
    SOURCE_EXTENSION.test(path) || extensions.has(posix.extname(path));
  return (path) =>
    coverage.has(path) || (isCode(path) && areas.has(areaOf(path)) && !isSupportFile(path));
}
