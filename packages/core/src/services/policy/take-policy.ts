import { isDeepStrictEqual } from 'node:util';
import type { SharedPolicyFile } from '@sentiness/check-sdk';
import { isRecord, type JsonObject } from '@sentiness/kit';
import { decode } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import {
  type Checkout,
  entryOfText,
  type FileEntry,
  hasSameContent,
  readFrom,
  type Snapshot,
} from '../../project/snapshot/snapshot.js';
import type { Policy } from './policy.js';

type Governed = { readonly snapshot: Snapshot; readonly policy: Policy };

export type Overlay = {
  readonly snapshot: Snapshot;
  /** The policy files that differ between the two sides. */
  readonly differences: readonly string[];
  /** Files whose whole content is now the donor's, so that their findings are the donor's too. */
  readonly replaced: ReadonlySet<string>;
};

function withKeyOf(
  own: JsonObject,
  donor: unknown,
  [key = '', ...rest]: readonly string[],
): JsonObject {
  const given = isRecord(donor) ? donor[key] : undefined;
  const inner = own[key];
  if (given === undefined && inner === undefined) return own;
  const value = rest.length === 0 ? given : withKeyOf(isRecord(inner) ? inner : {}, given, rest);
  const { [key]: _, ...others } = own;
  return value === undefined ? others : { ...own, [key]: value };
}

/** `null` stands for a file that is not a JSON object, whose keys cannot be told apart. */
async function readObject(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
): Promise<JsonObject | null | undefined> {
  const bytes = await readFrom(checkout, snapshot, path);
  return bytes && (jsonObjectIn(decode(bytes)) ?? null);
}

/** The entry of a shared file once it has the donor's keys. */
async function withDonorKeys(
  checkout: Checkout,
  sides: { readonly own: Snapshot; readonly donor: Snapshot },
  path: string,
  { keys, adjust }: SharedPolicyFile,
  peerPaths: readonly string[],
): Promise<FileEntry | undefined> {
  const own = await readObject(checkout, sides.own, path);
  const donor = await readObject(checkout, sides.donor, path);
  if (own === null || donor === null) return sides.donor.get(path);
  const merged = own && keys.reduce((json, key) => withKeyOf(json, donor, key.split('.')), own);
  const peers = await Promise.all(peerPaths.map((peer) => readObject(checkout, sides.donor, peer)));
  const result = adjust ? adjust({ own, donor, merged, peers: peers.filter(isRecord) }) : merged;
  if (isDeepStrictEqual(result, own)) return sides.own.get(path);
  if (result === undefined) return undefined;
  return entryOfText(checkout, `${JSON.stringify(result, null, 2)}\n`);
}

/** One snapshot's code under another's policy. Policy files that only it has are taken away. */
export async function takePolicy(
  checkout: Checkout,
  own: Governed,
  donor: Governed,
  isKept: (path: string) => boolean = () => false,
  peersOf: (path: string) => readonly string[] = () => [],
): Promise<Overlay> {
  const snapshot = new Map(own.snapshot);
  const differences: string[] = [];
  const replaced = new Set<string>();
  for (const [path, rule] of new Map([...own.policy.files, ...donor.policy.files])) {
    if (hasSameContent(own.snapshot, donor.snapshot, path)) continue;
    // What only our own config imports is harmless once that config is gone, and code may need it.
    const isIdle = !donor.policy.isTouchedBy(path) && !own.policy.isDeclared(path);
    if (isIdle && typeof rule === 'string') continue;
    const sides = { own: own.snapshot, donor: donor.snapshot };
    const entry =
      typeof rule === 'string'
        ? donor.snapshot.get(path)
        : await withDonorKeys(checkout, sides, path, rule, peersOf(path));
    if (entry === own.snapshot.get(path)) continue;
    differences.push(path);
    if (isKept(path)) continue;
    if (entry === donor.snapshot.get(path) || !own.snapshot.has(path)) replaced.add(path);
    if (entry === undefined) snapshot.delete(path);
    else snapshot.set(path, entry);
  }
  return { snapshot: differences.length > 0 ? snapshot : own.snapshot, differences, replaced };
}
