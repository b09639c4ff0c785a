import { maskFile } from '@sentiness/kit';
import { GUTTER } from '../change/hunks.js';
import { hashOf, linesOf } from '../text.js';
import type { Quotation } from './finding.js';

/** A lone brace is in every file, and proves nothing. */
const MIN_QUOTE_CHARS = 3;
const NOTHING_OR_A_COMMENT = /^($|\/\/|\/\*|#)/;

type Match = { readonly line: number; readonly endLine: number; readonly isWholeLines: boolean };

function squeeze(code: string): string {
  return code.replace(/\s/g, '');
}

function nearest<Place extends Pick<Match, 'line'>>(
  places: readonly Place[],
  line: number,
): Place | undefined {
  return places.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))[0];
}

/** Finds code in lines, whatever the white space within and between them. */
class CodeSearch {
  readonly #lines: readonly string[];
  readonly #joined: string;
  /** For each character of `#joined`, its line. */
  readonly #lineAt: Uint32Array;

  constructor(lines: readonly string[]) {
    this.#lines = lines.map(squeeze);
    this.#joined = this.#lines.join('');
    this.#lineAt = new Uint32Array(this.#joined.length);
    let start = 0;
    this.#lines.forEach(({ length }, index) => {
      this.#lineAt.fill(index + 1, start, start + length);
      start += length;
    });
  }

  find(code: string): readonly Match[] {
    const wanted = squeeze(code);
    const matches: Match[] = [];
    if (wanted.length < MIN_QUOTE_CHARS) return matches;
    for (let start = this.#joined.indexOf(wanted); start >= 0; ) {
      const end = start + wanted.length;
      const [line = 0, endLine = 0] = [this.#lineAt[start], this.#lineAt[end - 1]];
      const rest = this.#lineAt[end] === endLine ? this.#joined.slice(end, end + 2) : '';
      const isWholeLines = this.#lineAt[start - 1] !== line && NOTHING_OR_A_COMMENT.test(rest);
      matches.push({ line, endLine, isWholeLines });
      start = this.#joined.indexOf(wanted, end);
    }
    return matches;
  }

  neighboursOf({ line, endLine }: Match): string {
    return hashOf(this.#codeFrom(line - 2, -1), this.#codeFrom(endLine, 1)).slice(0, 16);
  }

  /** The first line that is not blank, going up or down from an index. */
  #codeFrom(start: number, step: 1 | -1): string | undefined {
    let index = start;
    while (this.#lines[index] === '') index += step;
    return this.#lines[index];
  }
}

/** A file as the model saw it, with its secrets masked. */
export class QuotableFile {
  readonly lines: readonly string[];
  readonly #text: string;
  readonly #search: CodeSearch;

  constructor(path: string, text: string) {
    this.#text = text;
    this.lines = linesOf(maskFile(path, text));
    this.#search = new CodeSearch(this.lines);
  }

  /** The whole lines that a model's quote stands in, nearest to the line that it names. */
  check(quote: string, line: number): Quotation | undefined {
    const match =
      nearest(this.#search.find(quote), line) ??
      nearest(this.#search.find(quote.replace(GUTTER, '')), line) ??
      // A model that reads the file itself sees the secrets too.
      nearest(new CodeSearch(linesOf(this.#text)).find(quote), line);
    if (match === undefined) return undefined;
    const code = this.lines.slice(match.line - 1, match.endLine).join('\n');
    const copies = Math.max(1, this.#copiesOf(code).length);
    return {
      line: match.line,
      endLine: match.endLine,
      code,
      neighbours: this.#search.neighboursOf(match),
      copies,
    };
  }

  /** Where quoted code stands between the same lines as before. */
  findUntouched(quotation: Quotation): Quotation | undefined {
    const { code, neighbours } = quotation;
    const untouched = this.#copiesOf(code).filter(
      (match) => this.#search.neighboursOf(match) === neighbours,
    );
    return movedTo(quotation, untouched);
  }

  /** Where quoted code stands now, unless it was changed. */
  follow(quotation: Quotation): Quotation | undefined {
    const copies = this.#copiesOf(quotation.code);
    // With a copy fewer, and none where ours stood, it is ours that was changed.
    const candidates = copies.length < quotation.copies ? [] : copies;
    return this.findUntouched(quotation) ?? movedTo(quotation, candidates);
  }

  #copiesOf(code: string): readonly Match[] {
    return this.#search.find(code).filter(({ isWholeLines }) => isWholeLines);
  }
}

function movedTo(quotation: Quotation, candidates: readonly Match[]): Quotation | undefined {
  const match = nearest(candidates, quotation.line);
  return match && { ...quotation, line: match.line, endLine: match.endLine };
}
