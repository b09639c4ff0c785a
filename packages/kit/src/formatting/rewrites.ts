// Aligns a text with its formatted self. A formatter keeps nearly all words, so they lead the way.
// A diff of lines would not do: it matches any `}` with any other, and is slow where most differ.
import { diffArrays } from 'diff';
import { groupBy } from '../collections.js';

type Part = { readonly offset: number; readonly text: string };

/** A part of the source, and what stands for it in the formatted text. */
export type Rewrite = { readonly had: Part; readonly wanted: Part };

type Token = Part & { readonly key: string };
type Tokenizer = (rewrite: Rewrite) => readonly [had: readonly Token[], wanted: readonly Token[]];

export const WORD = /[\p{L}\p{N}]+/gu;
const WORDS_OF_A_LINE = /[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/gu;
const MARK = /\n|[^\s\p{L}\p{N}]/gu;

// A diff's time grows with the square of this. Beyond it, a part is left whole.
const MAX_EDITS = 500;

function tokensBy(pattern: RegExp, keyOf: (text: string) => string): Tokenizer {
  const tokensIn = ({ offset, text }: Part): readonly Token[] =>
    Array.from(text.matchAll(pattern), (match) => ({
      offset: offset + match.index,
      text: match[0],
      key: keyOf(match[0]),
    }));
  return ({ had, wanted }) => [tokensIn(had), tokensIn(wanted)];
}

const lines = tokensBy(WORDS_OF_A_LINE, (text) => String(text.toLowerCase().match(WORD)));

const uniqueLines: Tokenizer = (rewrite) => {
  const [had, wanted] = lines(rewrite);
  const sides = [had, wanted].map((tokens) => groupBy(tokens, ({ key }) => key));
  const isUnique = ({ key }: Token): boolean => sides.every((side) => side.get(key)?.length === 1);
  return [had.filter(isUnique), wanted.filter(isUnique)];
};

/** From the surest landmarks to the least sure. */
const TOKENIZERS: readonly Tokenizer[] = [
  uniqueLines,
  tokensBy(WORD, (word) => word.toLowerCase()),
  tokensBy(MARK, (mark) => (mark === "'" ? '"' : mark)),
];

function matchingTokens([had, wanted]: ReturnType<Tokenizer>): readonly Rewrite[] {
  const keysOf = (tokens: readonly Token[]): string[] => tokens.map(({ key }) => key);
  const changes = diffArrays(keysOf(had), keysOf(wanted), { maxEditLength: MAX_EDITS }) ?? [];
  const matches: Rewrite[] = [];
  let [hadIndex, wantedIndex] = [0, 0];
  for (const { added, removed, count } of changes) {
    for (let step = 0; !added && !removed && step < count; step += 1) {
      const [one, other] = [had[hadIndex + step], wanted[wantedIndex + step]];
      if (one && other) matches.push({ had: one, wanted: other });
    }
    if (!added) hadIndex += count;
    if (!removed) wantedIndex += count;
  }
  return matches;
}

function between(whole: Part, before: Part | undefined, after: Part | undefined): Part {
  const offset = before ? before.offset + before.text.length : whole.offset;
  const text = whole.text.slice(offset - whole.offset, after && after.offset - whole.offset);
  return { offset, text };
}

function narrow(whole: Rewrite, [tokenize, ...finer]: readonly Tokenizer[]): readonly Rewrite[] {
  if (whole.had.text === whole.wanted.text) return [];
  // Nothing smaller than a line is reported.
  if (tokenize === undefined || !whole.had.text.includes('\n')) return [whole];
  const matches = matchingTokens(tokenize(whole));
  return [...matches, undefined].flatMap((match, index) => {
    const previous = matches[index - 1];
    const gap = {
      had: between(whole.had, previous?.had, match?.had),
      wanted: between(whole.wanted, previous?.wanted, match?.wanted),
    };
    return [...narrow(gap, finer), ...(match ? narrow(match, finer) : [])];
  });
}

/** What a formatter changed, in order. Both texts end their lines with LF. */
export function findRewrites(source: string, formatted: string): readonly Rewrite[] {
  const whole = { had: { offset: 0, text: source }, wanted: { offset: 0, text: formatted } };
  return narrow(whole, TOKENIZERS);
}
