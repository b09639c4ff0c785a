import { statSync } from 'node:fs';
import { join } from 'node:path';
import { SentinessError } from '../errors.js';
import { decode, readBytesIfPresent } from '../system/files.js';
import { type Checkout, readFrom, type Snapshot } from './snapshot.js';

export type SizeLimit = { readonly code: string; readonly maxMb: number };

/** The text of the config or the baseline. In the working tree, git-ignored ones count too. */
export async function readOwnFile(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
  { code, maxMb }: SizeLimit,
): Promise<string | undefined> {
  const refuseAbove = (size = 0): void => {
    if (size <= maxMb * 2 ** 20) return;
    const message = `${path} is larger than the limit of ${maxMb} MB. Restore it from git, or trim it.`;
    throw new SentinessError(code, message);
  };
  const file = join(checkout.root, path);
  const isOnDisk = snapshot === checkout.workingTree;
  if (isOnDisk) refuseAbove(statSync(file, { throwIfNoEntry: false })?.size);
  const bytes = isOnDisk ? readBytesIfPresent(file) : await readFrom(checkout, snapshot, path);
  refuseAbove(bytes?.length);
  return bytes && decode(bytes);
}
