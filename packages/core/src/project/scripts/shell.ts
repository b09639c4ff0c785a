// One command line, as the commands whose failure would fail it.
import { posix } from 'node:path';
import { type AndOr, type Command, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';

type Variables = Readonly<Record<string, string>>;

/** Where a command runs. */
export type Place = { readonly folder: string; readonly env: Variables };

type ShellCommand = Place & {
  readonly words: readonly string[];
  /** True if the line passes even when this fails, as in `eslint . || true`. */
  readonly isExcused: boolean;
};

/** A part of a line that cannot be followed. Those beside it still can. */
type Obstacle = { readonly trouble: string };

type Found = readonly (ShellCommand | Obstacle)[];

/** Says why a script cannot be followed, as the end of a sentence that starts with "it". */
export class Unreadable extends Error {}

type Surroundings = {
  /** Variables that can be read, and that no task needs to be given. */
  readonly known: Variables;
  readonly hasMatch: (folder: string, glob: string) => boolean;
};

/** What the commands of one shell change for those after them. */
type Shell = { folder: string; env: Variables; local: Variables; isLost?: boolean };

const MAX_LENGTH = 20_000;

const PASSES = /^(true|:|echo( .*)?|printf .*|exit 0)$/s;
const PASSES_ON = /^(tee|cat)\b/;
const HEEDS_EACH = /\bset -\w*e|\$\?|\|\|\s*exit\b/;

function excused(found: Found): Found {
  return found.map((command) => ({ ...command, isExcused: true }));
}

class LineReader {
  readonly #source: string;
  readonly #surroundings: Surroundings;

  constructor(source: string, surroundings: Surroundings) {
    this.#source = source;
    this.#surroundings = surroundings;
  }

  read(node: SyntaxNode, shell: Shell): Found {
    try {
      return shell.isLost ? [] : this.#read(node, shell);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      if (/^cd\b/.test(this.#textOf(node))) shell.isLost = true;
      return [{ trouble: error.message }];
    }
  }

  #read(node: SyntaxNode, shell: Shell): Found {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        return node.commands.flatMap(({ command }, index) => {
          const found = this.read(command, shell);
          // Of `a; b`, only `b` decides, unless the line sees to that.
          const isOverruled = index < node.commands.length - 1 && !HEEDS_EACH.test(this.#source);
          return isOverruled ? excused(found) : found;
        });
      case 'AndOr':
        return this.#andOr(node, shell);
      case 'Pipeline': {
        const [first, ...rest] = node.commands;
        const isPlain =
          node.prefixes.every(({ type }) => type === 'Time') &&
          rest.every((next) => PASSES_ON.test(this.#textOf(next)));
        if (isPlain) return first ? this.read(first, { ...shell }) : [];
        throw new Unreadable('pipes or negates a command');
      }
      case 'Subshell':
        return this.read(node.body, { ...shell });
      case 'BraceGroup':
        return this.read(node.body, shell);
      case 'Redirected':
        return this.read(node.command, shell);
      case 'Command':
        return this.#command(node, shell);
      default:
        throw new Unreadable('has a condition, a loop or a function');
    }
  }

  #textOf({ pos, end }: SyntaxNode): string {
    return this.#source.slice(pos, end);
  }

  /** What stands after `||` runs only once a check has failed, and so checks nothing itself. */
  #andOr({ commands, operators }: AndOr, shell: Shell): Found {
    let found: Found = [];
    for (const [index, next] of commands.entries()) {
      if (operators[index - 1] !== '||') found = found.concat(this.read(next, shell));
      // In `a || echo Oops && exit 1`, the line still fails.
      else if (index === commands.length - 1 && PASSES.test(this.#textOf(next)))
        found = excused(found);
    }
    return found;
  }

  #command({ prefix, name, args }: Command, shell: Shell): Found {
    const assigned = (parts: Command['prefix'] | Command['args']): Variables =>
      Object.fromEntries(
        parts.flatMap((part) =>
          part.type === 'Assignment' && part.value.type === 'Word'
            ? [[part.name, this.#valueOf(part.value, shell)]]
            : [],
        ),
      );
    if (name === undefined) shell.local = { ...shell.local, ...assigned(prefix) };
    if (name?.value === 'export') shell.env = { ...shell.env, ...assigned(args) };
    if (name === undefined || /^(export|echo|printf)$/.test(name.value)) return [];
    const words = [name, ...args].flatMap((word) =>
      word.type === 'Word' ? this.#expand(word, shell) : word.text,
    );
    if (words[0] !== 'cd') {
      const env = { ...shell.env, ...assigned(prefix) };
      return [{ folder: shell.folder, env, words, isExcused: false }];
    }
    shell.folder = enter(shell.folder, words[1] ?? '/');
    return [];
  }

  #variable(name: string, shell: Shell): string | undefined {
    const scopes = [shell.local, shell.env, this.#surroundings.known];
    return scopes.find((scope) => Object.hasOwn(scope, name))?.[name];
  }

  #partValue(part: WordPart, shell: Shell): string | undefined {
    switch (part.type) {
      case 'DoubleQuoted':
        return this.#valueOf({ ...part, value: '' }, shell);
      case 'SimpleExpansion':
        return this.#variable(part.text.slice(1), shell);
      case 'ParameterExpansion': {
        const { operation, parameter, prefix } = part;
        const value = this.#variable(parameter, shell);
        if (operation === undefined) return prefix ? undefined : value;
        const hasDefault = operation.type === 'Default' && operation.operator.endsWith('-');
        return hasDefault ? value || this.#valueOf(operation.operand, shell) : undefined;
      }
      case 'BraceExpansion':
      case 'ExtendedGlob':
        return part.text;
      default:
        return 'value' in part ? part.value : undefined;
    }
  }

  #valueOf({ value, parts }: Pick<Word, 'value' | 'parts'>, shell: Shell): string {
    const texts = parts?.map((part) => {
      const text = this.#partValue(part, shell);
      if (text === undefined) throw new Unreadable(`depends on ${part.text}`);
      return text;
    });
    const text = texts?.join('') ?? value;
    if (text.length > MAX_LENGTH) throw new Unreadable('is too long');
    return text;
  }

  /** A glob stays one, so that a task need not change with the files, but means what it does to `sh`. */
  #expand(word: Word, shell: Shell): readonly string[] {
    const value = this.#valueOf(word, shell);
    const kinds = (word.parts ?? []).map(({ type }) => type);
    if (kinds.includes('SimpleExpansion') || kinds.includes('ParameterExpansion'))
      return value.split(/\s+/).filter(Boolean);
    if (!kinds.includes('Glob') || value.includes('{')) return [value];
    const glob = value.replace(/\*+/g, '*').replace(/(?<=^|\/)\*/g, '[^.]*');
    return [this.#surroundings.hasMatch(shell.folder, glob) ? glob : value];
  }
}

/** The project path that a relative one leads to. */
export function enter(folder: string, path: string): string {
  const next = posix.join(folder, path.replaceAll('\\', '/'), '.').replace(/\/$/, '');
  if (/^([/\\~-]|\w:)/.test(path) || /^\.\.(\/|$)/.test(next))
    throw new Unreadable('leaves the project');
  return next;
}

export function commandsIn(
  source: string,
  { folder, env }: Place,
  surroundings: Surroundings,
): Found {
  if (source.length > MAX_LENGTH) throw new Unreadable('is too long');
  const script = parse(source);
  const [error] = script.errors ?? [];
  if (error !== undefined) throw new Unreadable(`cannot be parsed (${error.message})`);
  return new LineReader(source, surroundings).read(script, { folder, env, local: {} });
}
