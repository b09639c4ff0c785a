// The command lines of the programs that start others.

export type Options = {
  readonly positionals: readonly string[];
  /** What is meant for the program or script that gets started. */
  readonly rest: readonly string[];
  /** The values of the options with any of these names. One without a value has the empty text. */
  readonly get: (...names: readonly string[]) => readonly string[];
  readonly has: (...names: readonly string[]) => boolean;
};

/** Reads options up to `--`, or up to a word that `isLast` says is no longer the launcher's own. */
export function readOptions(
  words: readonly string[],
  withValue: string,
  isLast: (word: string, before: readonly string[]) => boolean = () => false,
): Options {
  const names = withValue.split(' ');
  const given: (readonly [name: string, value: string])[] = [];
  const positionals: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
    const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (name !== undefined) {
      given.push([name, value ?? ((names.includes(name) && rest.shift()) || '')]);
    } else if (isLast(word, positionals)) {
      rest.unshift(word);
      break;
    } else positionals.push(word);
  }
  const get: Options['get'] = (...wanted) =>
    given.filter(([name]) => wanted.includes(name)).map(([, value]) => value);
  return { positionals, rest, get, has: (...wanted) => get(...wanted).length > 0 };
}
