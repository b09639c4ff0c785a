import { groupBy, once } from '@sentiness/kit';
import type { Baseline, BaselineEntry } from '../../model/baseline.js';
import { type Checkout, entryOnDisk, type Snapshot } from '../../project/snapshot/snapshot.js';
import { BUILD_ID } from '../../system/version.js';
import { type Cache, shardName } from '../cache/cache.js';
import { keyOf } from '../cache/keys.js';
import { readBaseline } from './read.js';

/** A valid baseline, of which a run reads only the part that it needs. */
export type CachedBaseline = {
  /** Names its content. A baseline that git ignores has no id. */
  readonly id: string | undefined;
  readonly metrics: Baseline['metrics'];
  /** By default, those of every file. */
  entries(isWanted?: (file: string) => boolean): Promise<readonly BaselineEntry[]>;
};

function keep(cache: Cache, key: string, { suppressed, metrics }: Baseline): void {
  const files = [...new Set(suppressed.map(({ location }) => location.file))];
  cache.keepMemo(key, { baselineIndex: { metrics, files } });
  for (const [name, entries] of groupBy(suppressed, ({ location }) =>
    shardName(key, location.file),
  )) {
    cache.keepMemo(name, { entries });
  }
}

/** Validating a large baseline takes longer than linting a file, so it is done once per content. */
export async function openBaseline(
  checkout: Checkout,
  cache: Cache,
  snapshot: Snapshot,
  path: string,
): Promise<CachedBaseline | undefined> {
  const id = snapshot.get(path)?.id;
  const key = `${keyOf(BUILD_ID, 'baseline', id)}/entries`;
  const readWhole = once(async () => {
    const baseline = await readBaseline(checkout, snapshot, path);
    // Another command may have rewritten it since the working tree was read.
    const isOnDisk = snapshot === checkout.workingTree && !snapshot.get(path)?.isAbsent;
    const isKeepable = id !== undefined && (!isOnDisk || entryOnDisk(checkout, path)?.id === id);
    if (baseline && isKeepable) keep(cache, key, baseline);
    return baseline;
  });
  const index = cache.memo(key).baselineIndex;
  const metrics = (index ?? (await readWhole()))?.metrics;
  if (metrics === undefined) return undefined;

  const cachedEntries = (files: readonly string[]): readonly BaselineEntry[] | undefined => {
    const names = [...new Set(files.map((file) => shardName(key, file)))];
    const shards = names.map((name) => cache.memo(name).entries);
    return shards.every((shard) => shard !== undefined) ? shards.flat() : undefined;
  };
  return {
    id,
    metrics,
    async entries(isWanted = () => true) {
      const cached = index && cachedEntries(index.files.filter(isWanted));
      const entries = cached ?? (await readWhole())?.suppressed ?? [];
      return entries.filter(({ location }) => isWanted(location.file));
    },
  };
}
