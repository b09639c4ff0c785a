export type Position = { readonly line: number; readonly column: number };

const BOM_BYTES = 3;

/** The index of the last of some ascending `starts` that is not past `offset`. */
function indexAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A file's text, without its BOM, addressed by line and UTF-16 column. Both start at 1. */
export class SourceText {
  readonly text: string;
  readonly hasBom: boolean;
  readonly #lineStarts: readonly number[];
  #lineStartBytes: readonly number[] | undefined;

  constructor(content: string) {
    this.hasBom = content.startsWith('\uFEFF');
    this.text = this.hasBom ? content.slice(1) : content;
    const breaks = this.text.matchAll(/\r\n?|\n/g);
    this.#lineStarts = [0, ...Array.from(breaks, (match) => match.index + match[0].length)];
  }

  get lineCount(): number {
    return this.#lineStarts.length;
  }

  /** A line without its line break. One that does not exist is empty. */
  line(line: number): string {
    const start = this.#lineStarts[line - 1];
    if (start === undefined) return '';
    return this.text.slice(start, this.#lineStarts[line]).replace(/\r?\n$|\r$/, '');
  }

  offsetAt({ line, column }: Position): number {
    const start = this.#lineStarts[line - 1] ?? this.text.length;
    return Math.min(start + column - 1, this.text.length);
  }

  positionAt(offset: number): Position {
    const index = indexAt(this.#lineStarts, offset);
    return { line: index + 1, column: offset - (this.#lineStarts[index] ?? 0) + 1 };
  }

  /** For tools that count UTF-8 bytes from the start of the file, its BOM included. */
  positionAtByte(offset: number): Position {
    this.#lineStartBytes ??= this.#countLineStartBytes();
    const index = indexAt(this.#lineStartBytes, offset);
    const bytes = Math.max(0, offset - (this.#lineStartBytes[index] ?? 0));
    const before = Buffer.from(this.line(index + 1)).toString('utf8', 0, bytes);
    return { line: index + 1, column: before.length + 1 };
  }

  #countLineStartBytes(): readonly number[] {
    let bytes = this.hasBom ? BOM_BYTES : 0;
    return this.#lineStarts.map((start, index) => {
      bytes += Buffer.byteLength(this.text.slice(this.#lineStarts[index - 1] ?? 0, start));
      return bytes;
    });
  }
}
