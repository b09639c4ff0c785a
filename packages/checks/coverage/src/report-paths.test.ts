import { expect, it } from 'vitest';
import { withProjectPaths } from './report-paths.js';

const FILES = new Set(['a.ts', 'src/a.ts', 'src/b.ts', 'web/src/a.ts']);

function rebase(paths, reportPath = 'coverage/lcov.info') {
  const coverage = new Map(paths.map((path) => [path, new Map()]));
  return [...withProjectPaths(coverage, { root: '/shop', files: FILES, reportPath }).keys()];
}

it('maps paths from Windows, and from a repository that holds the project in a folder', () => {
  expect(rebase(['D:\\a\\shop\\src\\a.ts'])).toEqual(['src/a.ts']);
  expect(rebase(['shop/src/a.ts', 'shop/src/b.ts', 'api/c.ts'])).toEqual(['src/a.ts', 'src/b.ts']);
});

it('takes a folder name for part of the root when more files are found that way', () => {
  expect(rebase(['/ci/web/src/a.ts', '/ci/web/src/b.ts'])).toEqual(['src/a.ts', 'src/b.ts']);
});

it("starts relative paths at the report's own package", () => {
  expect(rebase(['./src/a.ts'], 'web/coverage/lcov.info')).toEqual(['web/src/a.ts']);
});

it('never takes a deleted file of a local report for its namesake', () => {
  expect(rebase(['/shop/gone/a.ts', '/other/src/b.ts'])).toEqual(['gone/a.ts']);
});
