/** The `index`th of `count` parts of a run, from 1. */
export type Shard = { readonly index: number; readonly count: number };

/** More than any CI service has jobs in a matrix. */
export const MAX_SHARDS = 1000;

export function nameOfShard({ index, count }: Shard): string {
  return `shard ${index}/${count}`;
}

export function shardNote(shard: Shard, checksTaken: number): string {
  const what = checksTaken === 0 ? 'which has nothing to do' : 'and so only a part of a run';
  return `This is ${nameOfShard(shard)}, ${what}. \`sentiness report\` gives the verdict from the files of all ${shard.count}.`;
}
