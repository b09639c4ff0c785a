import { groupBy, once } from '@sentiness/kit';
import { type Anchor, encodeWords, WORD_LENGTH, WORDS_PER_SIDE } from './anchor.js';
import { similarity } from './similarity.js';

// A fix changes a word or two, and leaves the rest of the surroundings standing.
const STANDING = 0.75;
const MARGIN = 0.05;
const PROBE_WORDS = 3;
const MAX_PLACES = 50;
const NO_ANCHOR = { subject: '', line: '', message: '' };

function reversed(words: string): string {
  return (words.match(/../g) ?? []).reverse().join('');
}

type Line = { readonly start: number; readonly after: string };

function linesOf(text: string): readonly Line[] {
  let end = 0;
  return text.split(/\r\n?|\n/).map((line) => {
    const [start, words] = [end, encodeWords(line)];
    end += words.length;
    return { start, after: words.slice(0, WORDS_PER_SIDE * WORD_LENGTH) };
  });
}

function fitsBetter(old: Anchor, place: Anchor, likeness: number): boolean {
  return similarity(old, place).overall >= Math.max(STANDING, likeness + MARGIN);
}

/** The words of one file, in which a finding's place can be looked for. */
export class Places {
  readonly #words: string;
  readonly #lines: () => readonly Line[];
  /** Where each line starts among the words, by its own first ones. */
  readonly #byWords: () => ReadonlyMap<string, readonly Line[]>;

  constructor(text: string) {
    this.#words = encodeWords(text);
    this.#lines = once(() => linesOf(text));
    this.#byWords = once(() => groupBy(this.#lines(), ({ after }) => after));
  }

  /** The place at which a line starts, and its words. For one that has none, these are the next. */
  line(line: number): { readonly words: string; readonly place: Anchor } {
    const [start = 0, end = this.#words.length] = [line - 1, line].map(
      (at) => this.#lines()[at]?.start,
    );
    const words = this.#words.slice(start, Math.max(end, start + WORD_LENGTH));
    return { words, place: { ...NO_ANCHOR, ...this.#around(start) } };
  }

  /** Each place at which these words stand. With none, that is the end of the text. */
  of(words: string): readonly Anchor[] {
    const starts =
      words === '' ? [this.#words.length] : this.#find(words, Number.POSITIVE_INFINITY);
    return starts.map((start) => ({ ...NO_ANCHOR, ...this.#around(start) }));
  }

  /**
   * Whether the old finding's surroundings still stand here with no finding in them, and fit better
   * than `likeness`. It was then fixed, and a look-alike elsewhere is another problem.
   */
  showsFixed(old: Anchor, likeness: number, isFlagged: (place: Anchor) => boolean): boolean {
    const lead = reversed(old.before.slice(0, PROBE_WORDS * WORD_LENGTH));
    const trail = old.after.slice(WORD_LENGTH, (1 + PROBE_WORDS) * WORD_LENGTH);
    const starts = [
      ...this.#find(lead).map((index) => index + lead.length),
      ...this.#find(trail).map((index) => Math.max(0, index - WORD_LENGTH)),
    ];
    return starts.some((start) => {
      const place = { ...old, ...this.#around(start) };
      return fitsBetter(old, place, likeness) && !isFlagged(place);
    });
  }

  /** The same for a finding about a line, whose fix leaves that line's words as they were. */
  showsLineFixed(old: Anchor, likeness: number, isFlagged: (place: Anchor) => boolean): boolean {
    const lines = old.after === '' ? [] : (this.#byWords().get(old.after) ?? []);
    return lines.slice(0, MAX_PLACES).some(({ start, after }) => {
      const place = { ...old, ...this.#around(start), after };
      return fitsBetter(old, place, likeness) && !isFlagged(place);
    });
  }

  #find(probe: string, limit = MAX_PLACES): readonly number[] {
    const indexes: number[] = [];
    let index = probe === '' ? -1 : this.#words.indexOf(probe);
    while (index >= 0 && indexes.length < limit) {
      if (index % WORD_LENGTH === 0) indexes.push(index);
      index = this.#words.indexOf(probe, index + 1);
    }
    return indexes;
  }

  #around(start: number): Pick<Anchor, 'before' | 'after'> {
    const length = WORDS_PER_SIDE * WORD_LENGTH;
    return {
      before: reversed(this.#words.slice(Math.max(0, start - length), start)),
      after: this.#words.slice(start, start + length),
    };
  }
}
