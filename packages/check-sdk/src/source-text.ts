export type Position = { readonly line: number; readonly column: number };

/** A file's text, without its BOM, addressed by line and UTF-16 column. Both start at 1. */
export class SourceText {
  readonly text: string;
  readonly hasBom: boolean;
  readonly #lineStarts: readonly number[];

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
    let [low, high] = [0, this.#lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.#lineStarts[low] ?? 0) + 1 };
  }
}
