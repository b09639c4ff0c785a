import { parseArgs } from 'node:util';
import { SentinessError, suggest } from '../../../system/errors.js';
import type { Host } from '../../../system/host.js';

type Flag = {
  readonly description: string;
  /** What the value is called in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly isRepeatable?: boolean;
  readonly isHidden?: boolean;
};

export type Flags = Readonly<Record<string, Flag>>;

export type Command = {
  readonly flags: Flags;
  /** Returns the exit code. */
  run(input: Input, host: Host): Promise<number>;
};

export type CommandEntry = {
  /** The words that name it, then all that may follow: `pending ack <id>`. */
  readonly usage: string;
  readonly description: string;
  readonly load: () => Promise<Command>;
};

export function usageError(message: string): SentinessError {
  return new SentinessError('USAGE', message);
}

/** `word` as one of `choices`. `what` names it in the error. */
export function oneOf<Choice extends string>(
  what: string,
  word: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate === word);
  if (choice === undefined)
    throw usageError(`Unknown ${what} "${word}". ${suggest(word, choices)}`);
  return choice;
}

/** A command's arguments. Values stay text, so a ref or a hash is never taken for a number. */
export class Input {
  readonly arguments: readonly string[];
  readonly #values = new Map<string, string[]>();

  constructor(argv: readonly string[], flags: Flags) {
    const types = Object.entries(flags).map(
      ([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const,
    );
    const options = Object.fromEntries(types);
    const { tokens, positionals } = parseArgs({
      args: [...argv],
      options,
      strict: false,
      tokens: true,
    });
    this.arguments = positionals;
    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
      if (flag === undefined) {
        const known = Object.keys(flags).filter((one) => !flags[one]?.isHidden);
        throw usageError(
          `Unknown flag "${rawName}". ${suggest(
            rawName,
            known.map((one) => `--${one}`),
          )}`,
        );
      }
      if (flag.value && (!value || (!inlineValue && value.startsWith('--')))) {
        throw usageError(`${rawName} needs a value, as in ${rawName}=<${flag.value}>.`);
      }
      if (!flag.value && value !== undefined) throw usageError(`${rawName} takes no value.`);
      if (this.has(name) && flag.value && !flag.isRepeatable)
        throw usageError(`Give ${rawName} only once.`);
      this.#values.set(name, [...this.all(name), value ?? '']);
    }
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): readonly string[] {
    return this.#values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name)[0];
  }

  /** The items of `--name=a,b`. */
  list(name: string): readonly string[] | undefined {
    if (!this.has(name)) return undefined;
    return this.all(name).flatMap((value) => value.split(',').map((item) => item.trim()));
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const word = this.text(name);
    return word === undefined ? undefined : oneOf(name, word, choices);
  }

  positiveNumber(name: string, max: number): number | undefined {
    const word = this.text(name);
    if (word === undefined) return undefined;
    if (/^\d*\.?\d+$/.test(word) && Number(word) > 0 && Number(word) <= max) return Number(word);
    throw usageError(`--${name} must be a number above 0 and at most ${max}, not "${word}".`);
  }
}
