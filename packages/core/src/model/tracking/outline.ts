// A measure belongs to a whole file or function, so it is known by all of that code.
import type { Finding } from '@sentiness/check-sdk';
import { quickHash, remember, type SourceText } from '@sentiness/kit';
import { encode, WORD_LENGTH, wordsOf } from './anchor.js';

export type Measure = {
  readonly value: number;
  /**
   * `<name>.<sample>`: a function's hashed name, which a file lacks, and up to 32 hashed phrases of
   * the code. Baselines store it, so the format is fixed. What is measured on one line has none.
   */
  readonly outline?: string | undefined;
};

export const OUTLINE_FORMAT = /^(?:[\w+]{4})?\.[\w+]{0,64}$/;

const SAMPLE_SIZE = 32;
const PHRASE_WORDS = 3;
const MAX_HEAD = 300;

const MODIFIERS =
  /\b(?:export|default|async|function|const|let|var|public|private|protected|static|override)\b/g;
const NAME = /^[^(<:]*(?:\(\s*(['"`]).*?\1)?/;
const NAMED_FUNCTION =
  /\bfunction[\s*]+[\w$]|[\w$]\s*[=:]\s*(?:async\s*)?(?:function\b|\([^()]*\)[^=]*=>|[\w$]+\s*=>)|^(?!(?:else|if|for|while|switch|catch|with)\b)[\w$#* ]+\([^()]*\)(?::.*)?\s*\{$/;
/** A line that goes on with what an earlier one at its depth began. */
const CONTINUATION = /^\s*[)\]}>{]/;

/** The phrases with the lowest hashes. An edit replaces about as large a share as it has of the code. */
function sampleOf(text: string): string {
  const words = wordsOf(text);
  const phrases = new Set(words.map((_, at) => words.slice(at, at + PHRASE_WORDS).join(' ')));
  return Array.from(phrases, (phrase) => ({ phrase, hash: quickHash(phrase) }))
    .sort((a, b) => a.hash - b.hash)
    .slice(0, SAMPLE_SIZE)
    .map(({ phrase }) => encode(phrase, WORD_LENGTH))
    .join('');
}

/** Indentation shows where a function starts and ends, in any language and with no parser. */
function depthOf(source: SourceText, line: number): number {
  const text = source.line(line);
  const depth = text.search(/\S/);
  return depth < 0 ? Number.POSITIVE_INFINITY : depth + (CONTINUATION.test(text) ? 0.5 : 0);
}

/** The nearest line, from `line` upwards, that is indented less than `depth`. */
function lineAbove(source: SourceText, line: number, depth: number): number | undefined {
  for (let above = line; above > 0; above -= 1) {
    const found = depthOf(source, above);
    if (found < depth && Number.isInteger(found)) return above;
  }
  return undefined;
}

/** A tool may point at a decorator, or at the end of a long list of parameters. */
function headAt(source: SourceText, line: number): number {
  if (/^\s*@[\w.]+(?:\(.*\))?$/.test(source.line(line))) return headAt(source, line + 1);
  return lineAbove(source, line, Math.floor(depthOf(source, line)) + 1) ?? line;
}

function textOfHead(source: SourceText, head: number): string {
  return source.line(head).trim().slice(0, MAX_HEAD);
}

/** The nearest function around a line that has a name, or else the outermost block. */
function headAround(source: SourceText, line: number): number {
  if (NAMED_FUNCTION.test(textOfHead(source, line))) return line;
  const outer = lineAbove(source, line, depthOf(source, line));
  return outer === undefined ? line : headAround(source, outer);
}

function outlineFrom(source: SourceText, head: number): string {
  const lines = [source.line(head)];
  const depth = depthOf(source, head);
  for (let line = head + 1; line <= source.lineCount && depthOf(source, line) > depth; line += 1)
    lines.push(source.line(line));
  const [name = ''] = NAME.exec(textOfHead(source, head).replace(MODIFIERS, '')) ?? [];
  return `${encode(wordsOf(name).join(' ').replace(/ =$/, ''), 4)}.${sampleOf(lines.join('\n'))}`;
}

/** Outlines what is measured in one file. */
export function outlinesIn(
  source: SourceText,
): (of: NonNullable<Finding['measure']>['of'], line: number | undefined) => string | undefined {
  const outlines = new Map<number, string>();
  return (of, line) => {
    if (of === 'line') return undefined;
    if (of === 'file' || line === undefined)
      return remember(outlines, 0, () => `.${sampleOf(source.text)}`);
    const head = (of === 'function' ? headAt : headAround)(source, line);
    return remember(outlines, head, () => outlineFrom(source, head));
  };
}
