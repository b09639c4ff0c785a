import { uneditable } from './edited-file.js';

/** Our lines in someone else's script, between two comments that carry `name`. */
export class MarkedBlock {
  readonly #file: string;
  readonly #begin: string;
  readonly #end: string;

  constructor(file: string, name: string) {
    this.#file = file;
    this.#begin = `# >>> ${name} >>>`;
    this.#end = `# <<< ${name} <<<`;
  }

  around(lines: readonly string[]): string {
    return `${[this.#begin, ...lines, this.#end].join('\n')}\n`;
  }

  textBefore(text: string): string {
    return text.split(this.#begin, 1).join('');
  }

  /** `text` without the block. Damaged markers are an error, so they never cost a user's line. */
  removeFrom(text: string): string {
    const lines = text.split(/(?<=\n)/);
    const markers = lines.flatMap((line, index) =>
      [this.#begin, this.#end].includes(line.trim()) ? [index] : [],
    );
    if (markers.length === 0) return text;
    const [first = 0, last = 0] = markers;
    if (
      markers.length > 2 ||
      lines[first]?.trim() !== this.#begin ||
      lines[last]?.trim() !== this.#end
    ) {
      const problem = `it must have one "${this.#begin}" line and then one "${this.#end}" line.`;
      throw uneditable(this.#file, `${problem} Fix or delete that block and try again.`);
    }
    const head = lines.slice(0, first).join('');
    const isUnended = !lines[last]?.endsWith('\n');
    return (isUnended ? head.replace(/\r?\n$/, '') : head) + lines.slice(last + 1).join('');
  }
}

/** Adds whole lines. A text that had no final line break still has none. */
export function appendLines(text: string, lines: string): string {
  return text === '' || text.endsWith('\n') ? text + lines : `${text}\n${lines.trimEnd()}`;
}
