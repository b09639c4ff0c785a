import { posix } from 'node:path';
import type { ChangedFile } from '@sentiness/check-sdk';
import type { Snapshot } from '../snapshot/snapshot.js';

/**
 * Policy files that overrule nothing of the base's: those that a new package brings along, and
 * those that moved unchanged with their folder. Either way the base has no such folder.
 */
export function policyOfNewFolders(
  base: Snapshot,
  differences: readonly ChangedFile[],
): (path: string) => boolean {
  const added = new Map(
    differences.filter(({ status }) => status === 'added').map((file) => [file.path, file]),
  );
  return (path) => {
    const folder = posix.dirname(path);
    const isAtHome =
      added.has(`${folder}/package.json`) || added.get(path)?.movedFrom !== undefined;
    const isNew = (): boolean => [...base.keys()].every((old) => !old.startsWith(`${folder}/`));
    return isAtHome && !folder.startsWith('.') && isNew();
  };
}
