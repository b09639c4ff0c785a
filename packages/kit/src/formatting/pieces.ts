// The smallest pieces that a formatter rewrites: a line, some lines that it joins, or a trait of the
// whole file. Each is tracked by itself, so an edit to its neighbours makes it neither new nor old.
import { maskFile } from '../secrets.js';
import { SourceText } from '../source-text.js';
import { plural, shorten } from '../text.js';
import { findRewrites, type Rewrite, WORD } from './rewrites.js';

export type Piece = {
  /** What the formatter would do, as in "remove this line". */
  readonly wish: string;
  readonly startLine?: number;
  readonly endLine?: number;
  /** Names a fault of the whole file, which has no line. */
  readonly trait?: string;
};

type Texts = { readonly file: string; readonly had: SourceText; readonly wanted: SourceText };
type LinePiece = Piece & { readonly startLine: number; endLine: number };

const LINE_BREAK = /\r\n?|\n/g;
const BREAK_NAMES: Readonly<Record<string, string>> = { '\n': 'LF', '\r\n': 'CRLF', '\r': 'CR' };
const MAX_QUOTE = 100;
const JOIN = 'join these lines';

function traitPieces({ had, wanted }: Texts): readonly Piece[] {
  const pieces: Piece[] = [];
  const breaks = new Set(wanted.text.match(LINE_BREAK));
  const [usual] = breaks;
  if (usual && had.text.match(LINE_BREAK)?.some((one) => !breaks.has(one))) {
    pieces.push({ trait: 'line-endings', wish: `end every line with ${BREAK_NAMES[usual]}` });
  }
  const verb = (isWanted: boolean): string => (isWanted ? 'add a' : 'remove the');
  if (had.hasBom !== wanted.hasBom) {
    pieces.push({ trait: 'bom', wish: `${verb(wanted.hasBom)} byte order mark` });
  }
  const isEnded = ({ text }: SourceText): boolean => /[\r\n]/.test(text.slice(-1));
  if (wanted.text !== '' && isEnded(had) !== isEnded(wanted)) {
    pieces.push({ trait: 'last-line', wish: `${verb(isEnded(wanted))} line break at the end` });
  }
  return pieces;
}

function withoutTraits({ text }: SourceText): SourceText {
  const plain = text.replace(LINE_BREAK, '\n');
  return new SourceText(plain === '' || plain.endsWith('\n') ? plain : `${plain}\n`);
}

function hasWords(text: string): boolean {
  return text.search(WORD) >= 0;
}

function wishFor({ file, had, wanted }: Texts, line: number, rewrite: Rewrite): string {
  const { offset, text } = rewrite.wanted;
  if (text.includes('\n') && !hasWords(text)) {
    const isAtStart = had.positionAt(rewrite.had.offset).column === 1;
    return isAtStart ? 'add a line above this one' : 'break this line';
  }
  const [old, tidy] = [had.line(line), wanted.line(wanted.positionAt(offset).line)];
  if (old.trimEnd() === tidy) return 'remove the spaces at the end of this line';
  if (old.trim() !== tidy.trim()) {
    // Masked before it is cut, as half a secret would not be recognised.
    return `write \`${shorten(maskFile(file, tidy.trim().slice(0, 20 * MAX_QUOTE)), MAX_QUOTE)}\``;
  }
  const width = tidy.length - tidy.trimStart().length;
  return `indent this line by ${plural(width, tidy.startsWith('\t') ? 'tab' : 'space')}`;
}

function piecesOf(texts: Texts, rewrite: Rewrite): readonly LinePiece[] {
  const { had, wanted } = rewrite;
  const { line: first, column } = texts.had.positionAt(had.offset);
  const [parts, wantedParts] = [had.text.split('\n'), wanted.text.split('\n')];
  const last = parts.length - 1;
  const at = (line: number, wish: string): LinePiece => ({ wish, startLine: line, endLine: line });
  if (last === 0) return [at(first, wishFor(texts, first, rewrite))];
  if (column > 1 && !hasWords(had.text)) return [{ ...at(first, JOIN), endLine: first + last }];
  const kept = new Set(wantedParts.slice(0, -1));
  return parts.flatMap((part, index) => {
    const isOutside = part === '' && (index === last || (index === 0 && column > 1));
    if (isOutside || (index === last ? part === wantedParts.at(-1) : kept.has(part))) return [];
    const line = first + index;
    if (texts.had.line(line).trim() === '') return at(line, 'remove this blank line');
    const wish = hasWords(part) ? 'move or rewrite this line' : wishFor(texts, line, rewrite);
    return at(line, wish);
  });
}

function linePieces(texts: Texts): readonly Piece[] {
  const { had, wanted } = texts;
  const rewrites = findRewrites(had.text, wanted.text);
  const byLine = new Map<number, LinePiece>();
  const joins: LinePiece[] = [];
  // What is sorted elsewhere is at fault where it stands, and not also where it belongs.
  const isArrival = (one: Rewrite): boolean => hasWords(one.wanted.text) && !hasWords(one.had.text);
  const hasDeparture = rewrites.some((one) => hasWords(one.had.text) && !hasWords(one.wanted.text));
  let lastLine = 0;
  for (const rewrite of rewrites) {
    const isOnOneLine = !rewrite.had.text.includes('\n');
    const { line } = had.positionAt(rewrite.had.offset);
    if ((isOnOneLine && line === lastLine) || (hasDeparture && isArrival(rewrite))) continue;
    for (const piece of piecesOf(texts, rewrite)) {
      const open = joins.at(-1);
      if (piece.wish !== JOIN) {
        if (!byLine.has(piece.startLine)) byLine.set(piece.startLine, piece);
        lastLine = piece.startLine;
      } else if (open?.endLine === piece.startLine) open.endLine = piece.endLine;
      else joins.push(piece);
    }
  }
  for (const join of joins) byLine.set(join.startLine, join);
  return [...byLine.values()].sort((a, b) => a.startLine - b.startLine);
}

/** At least one piece, unless the two texts are the same. */
export function findPieces(file: string, source: string, formatted: string): readonly Piece[] {
  if (source === formatted) return [];
  const [had, wanted] = [new SourceText(source), new SourceText(formatted)];
  const pieces = [
    ...traitPieces({ file, had, wanted }),
    ...linePieces({ file, had: withoutTraits(had), wanted: withoutTraits(wanted) }),
  ];
  return pieces.length > 0 ? pieces : [{ trait: 'other', wish: 'rewrite this file' }];
}
