import { groupBy, once } from '@sentiness/kit';
import { type Anchor, encodeWords, WORD_LENGTH, WORDS_PER_SIDE } from './anchor.js';
import { similarity } from './similarity.js';

// A fix changes a word or two, and leaves the rest of the surroundings standing.
const STANDING = 0.75;
const MARGIN = 0.05;
const PROBE_WORDS = 3;
const MAX_PLACES = 50;

function reversed(words: string): string {
  return (words.match(/../g) ?? []).reverse().join('');
}

type Line = { readonly start: number; readonly after: string };

function linesOf(text: string): readonly Line[] {
  let end = 0;
  return text.split(/[\r\n]/).map((line) => {
    const [start, words] = [end, encodeWords(line)];
    end += words.length;
    return { start, after: words.slice(0, WORDS_PER_SIDE * WORD_LENGTH) };
  });
}

function fitsBetter(old: Anchor, place: Anchor, likeness: number): boolean {
  return similarity(old, place).overall >= Math.max(STANDING, likeness + MARGIN);
}

/** The words of one file as it is today, in which an old finding's place can be looked for. */
export class Places {
  readonly #words: string;
  /** Where each line starts among the words, by its own first ones. */
  readonly #lines: () => ReadonlyMap<string, readonly Line[]>;

  constructor(text: string) {
    this.#words = encodeWords(text);
    this.#lines = once(() => groupBy(linesOf(text), ({ after }) => after));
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
    const lines = old.after === '' ? [] : (this.#lines().get(old.after) ?? []);
    return lines.slice(0, MAX_PLACES).some(({ start, after }) => {
      const place = { ...old, ...this.#around(start), after };
      return fitsBetter(old, place, likeness) && !isFlagged(place);
    });
  }

  #find(probe: string): readonly number[] {
    const indexes: number[] = [];
    let index = probe === '' ? -1 : this.#words.indexOf(probe);
    while (index >= 0 && indexes.length < MAX_PLACES) {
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
