export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The value under `key`, which is made on first use. */
export function remember<Key, Value>(
  memory: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = make();
  memory.set(key, value);
  return value;
}

export function once<Value>(make: () => Value): () => Value {
  const memory = new Map<'value', Value>();
  return () => remember(memory, 'value', make);
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** How often each name occurs, the commonest first. */
export function tally(
  names: readonly string[],
): readonly (readonly [name: string, count: number])[] {
  return [...groupBy(names, (name) => name)]
    .map(([name, { length }]) => [name, length] as const)
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export type Limiter = <Result>(task: () => Promise<Result>) => Promise<Result>;

/** Runs at most `limit` tasks at once, in the order they were given. */
export function createLimiter(limit: number): Limiter {
  const waiting: (() => void)[] = [];
  let free = limit;
  return async (task) => {
    if (free > 0) free -= 1;
    else await new Promise<void>((resume) => waiting.push(resume));
    try {
      return await task();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free += 1;
    }
  };
}

/** The items of all lists. Equal ones count as often as the list with the most of them has them. */
export function unionBy<Item>(
  lists: readonly (readonly Item[])[],
  keyOf: (item: Item) => string,
): readonly Item[] {
  const [first = [], ...rest] = lists;
  if (rest.length === 0) return first;
  const union = groupBy(first, keyOf);
  for (const [key, items] of rest.flatMap((list) => [...groupBy(list, keyOf)])) {
    if (items.length > (union.get(key)?.length ?? 0)) union.set(key, items);
  }
  return [...union.values()].flat();
}

/** Waits for every promise, even after one has failed, so that no work outlives its caller. */
export async function allEnded<Value>(promises: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
