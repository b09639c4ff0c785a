import { posix } from 'node:path';
import { CONFIG_FILES } from '../config/config-files.js';
import { fromGitPath, isInsideProject, toGitPath } from './project.js';
import type { Checkout, Snapshot } from './snapshot.js';

/** The folder from which the project's config, or else its manifest, has since vanished. */
function earlierPrefix(checkout: Checkout, commit: Snapshot): string | undefined {
  const { workingTree } = checkout;
  const landmark = [...CONFIG_FILES, 'package.json'].find((name) => workingTree.has(name));
  if (landmark === undefined || commit.has(landmark)) return undefined;
  const [vanished, ...others] = [...commit.keys()].filter(
    (path) => posix.basename(path) === landmark && !workingTree.has(path),
  );
  if (vanished === undefined || others.length > 0) return undefined;
  return toGitPath(checkout, vanished).slice(0, -landmark.length);
}

/** A commit's files as seen from where the project stood then, if the change moved the project. */
export function followingProject(checkout: Checkout, commit: Snapshot): Snapshot {
  const prefix = earlierPrefix(checkout, commit);
  if (prefix === undefined) return commit;
  const then = { ...checkout, prefix };
  const files = [...commit].map(
    ([path, entry]) => [fromGitPath(then, toGitPath(checkout, path)), entry] as const,
  );
  // From a root that moved up, what stood above it would now lie outside the repository.
  return new Map(files.filter(([path]) => isInsideProject(toGitPath(checkout, path))));
}
