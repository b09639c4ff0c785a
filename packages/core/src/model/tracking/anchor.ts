import { normalizeFingerprintLine } from '@sentiness/check-sdk';
import { type Position, quickHash, remember, type SourceText } from '@sentiness/kit';

/**
 * What surrounds a finding, hashed: `<subject><line><message>.<before>.<after>`. The two sides hold
 * up to 16 words of two characters each, nearest first. Baselines store it, so the format is fixed.
 */
export type Anchor = {
  /** The discriminator. Findings that differ in it are never paired. */
  readonly subject: string;
  readonly line: string;
  readonly message: string;
  readonly before: string;
  readonly after: string;
};

export type AnchorInput = {
  readonly startLine: number | undefined;
  readonly startColumn: number | undefined;
  /** Where a comment ends whose own words must not count. */
  readonly annotationEnd?: Position | undefined;
  /** True if its own line is all that is wrong. The side after it then ends with that line. */
  readonly isAboutLine?: boolean;
  readonly discriminator: string;
  readonly message: string;
};

export const WORDS_PER_SIDE = 16;
export const WORD_LENGTH = 2;
export const ANCHOR_FORMAT = /^[\w+]{11}\.[\w+]{0,32}\.[\w+]{0,32}$/;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+_';
const FIRST_WINDOW = 192;
const LAST_WINDOW = FIRST_WINDOW * 64;
// Words and operators. Quotes, brackets, separators and comment marks are a formatter's to change.
const WORD = /[\p{L}\p{N}_$]+|=>|[=!]==?|[<>]=|&&|\|\||\?\?|\+\+|--|[-+%=<>!&|^~?]/gu;

export function encode(text: string, length: number): string {
  const hash = quickHash(text);
  let encoded = '';
  for (let digit = 0; digit < length; digit += 1) encoded += DIGITS[(hash >>> (6 * digit)) & 63];
  return encoded;
}

function encodeAll(words: readonly string[]): string {
  return words.map((word) => encode(word.toLowerCase(), WORD_LENGTH)).join('');
}

export function wordsOf(text: string): readonly string[] {
  return text.match(WORD) ?? [];
}

/** A whole text, spelled as the sides of an anchor are. */
export function encodeWords(text: string): string {
  return encodeAll(wordsOf(text));
}

/** Widens the window until it holds a word to spare, since the outermost one may be cut. */
function nearestWords(wordsWithin: (window: number) => readonly string[], room: number): string {
  let window = FIRST_WINDOW;
  let words = wordsWithin(window);
  while (words.length <= WORDS_PER_SIDE && window < Math.min(room, LAST_WINDOW)) {
    window *= 4;
    words = wordsWithin(window);
  }
  return encodeAll(words.slice(0, WORDS_PER_SIDE));
}

function wordsBefore(text: string, offset: number): string {
  const within = (window: number): readonly string[] =>
    (text.slice(Math.max(0, offset - window), offset).match(WORD) ?? []).reverse();
  return nearestWords(within, offset);
}

function wordsAfter(text: string, offset: number): string {
  const within = (window: number): readonly string[] =>
    text.slice(offset, offset + window).match(WORD) ?? [];
  return nearestWords(within, text.length - offset);
}

/** Makes anchors in one file. A finding with no line is known by how its file starts and ends. */
export function anchorsIn(source: SourceText): (input: AnchorInput) => string {
  // A minified file has thousands of findings on one huge line.
  const lineHashes = new Map<number, string>();
  const { text } = source;
  const hashOfLine = (line: number): string =>
    remember(lineHashes, line, () => encode(normalizeFingerprintLine(source.line(line)), 4));
  return ({
    startLine = 0,
    startColumn = 1,
    annotationEnd,
    isAboutLine,
    discriminator,
    message,
  }) => {
    const offset = startLine > 0 ? source.offsetAt({ line: startLine, column: startColumn }) : 0;
    const before = wordsBefore(text, startLine > 0 ? offset : text.length);
    const after = isAboutLine
      ? wordsAfter(source.line(startLine), 0)
      : wordsAfter(text, annotationEnd ? source.offsetAt(annotationEnd) : offset);
    // An annotation's own line is alike wherever it stands.
    const line = annotationEnd ? encode(before + after, 4) : hashOfLine(startLine);
    return [encode(discriminator, 5) + line + encode(message, 2), before, after].join('.');
  };
}

export function readAnchor(anchor: string): Anchor {
  const [head = '', before = '', after = ''] = anchor.split('.');
  return {
    subject: head.slice(0, 5),
    line: head.slice(5, 9),
    message: head.slice(9),
    before,
    after,
  };
}
