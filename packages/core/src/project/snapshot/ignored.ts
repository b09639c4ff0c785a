// The files on the disk that git ignores. No snapshot holds them, and yet tools read them.
import { readdirSync } from 'node:fs';
import { fromGitPath } from './root.js';
import type { Checkout } from './snapshot.js';

export const IGNORED_QUERY = [
  ...['ls-files', '-z', '--others', '--ignored', '--directory'],
  ...['--exclude-standard', '--exclude=node_modules'],
];

/** Installed packages, a tool's memory of today's code, and our own files. No copy takes them as they are. */
export const NEVER_BORROWED =
  /(^|[/\\])(node_modules|\.git|\.sentiness|\.cache|\.eslintcache|\.next[/\\]cache)([/\\]|$)|\.tsbuildinfo$/;

/** A folder that is ignored as a whole stands for all that is in it. Without git, only the root is looked at. */
export async function ignoredPaths(checkout: Checkout): Promise<readonly string[]> {
  const { repository, root, workingTree } = checkout;
  const paths = repository
    ? (await repository.git.records(IGNORED_QUERY)).map((record) =>
        fromGitPath(checkout, record.replace(/\/$/, '')),
      )
    : readdirSync(root, { withFileTypes: true }).flatMap((one) => (one.isFile() ? one.name : []));
  return paths.filter((path) => !NEVER_BORROWED.test(path) && !workingTree.has(path));
}
