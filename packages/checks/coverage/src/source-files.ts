import { posix } from 'node:path';
import { isUnder } from '@sentiness/kit';
import picomatch from 'picomatch';
import type { Coverage } from './formats.js';

export type FileFilter = (path: string) => boolean;

const SOURCE_EXTENSION = /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/;

const TEST_FILES = [
  '**/*[._-]{test,spec}.*',
  '**/{test,setupTests}.*',
  '**/{test,tests,e2e,fixtures,__tests__,__mocks__,__fixtures__}/**',
  '**/*test-{utils,helpers,setup}{.*,/**}',
];

/** What else coverage tools and their users commonly leave unmeasured. */
const OTHER_SUPPORT_FILES = [
  '**/*.{test-d,e2e,cy,bench,stories,config,conf,setup,d}.*',
  '**/.*{,/**}',
];

const isTestFile: FileFilter = picomatch(TEST_FILES, { dot: true });
const isSupportFile: FileFilter = picomatch([...TEST_FILES, ...OTHER_SUPPORT_FILES], { dot: true });

export function isTestCode(path: string): boolean {
  return SOURCE_EXTENSION.test(path) && isTestFile(path);
}

export function looksLikeSource(path: string): boolean {
  return SOURCE_EXTENSION.test(path) && !isSupportFile(path);
}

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

/** Matches the files that belong in a report, judging by those that it holds, and these `folders`. */
export function sourceFilter(coverage: Coverage, folders: readonly string[] = []): FileFilter {
  const measured = [...coverage]
    .filter(([path, lines]) => lines.size > 0 && !isSupportFile(path))
    .map(([path]) => path);
  const areas = new Set(measured.map(areaOf));
  const extensions = new Set(measured.map((path) => posix.extname(path)));
  const isCode = (path: string): boolean =>
    SOURCE_EXTENSION.test(path) || extensions.has(posix.extname(path));
  const isInPlace = (path: string): boolean =>
    areas.has(areaOf(path)) || folders.some((folder) => isUnder(folder, path));
  return (path) => coverage.has(path) || (isCode(path) && isInPlace(path) && !isSupportFile(path));
}
