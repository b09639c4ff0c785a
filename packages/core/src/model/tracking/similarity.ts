import { type Anchor, WORD_LENGTH, WORDS_PER_SIDE } from './anchor.js';

const DECAY = 0.87;
// The flagged code itself starts the side after the finding.
const AFTER_SHARE = 0.55;

// Square roots, so that a match at distances i and j is worth the geometric mean of their weights.
const ROOT_WEIGHTS: readonly number[] = Array.from(
  { length: WORDS_PER_SIDE },
  (_, distance) => DECAY ** (distance / 2),
);

function wordAt(side: string, index: number): number {
  return side.charCodeAt(index * WORD_LENGTH) * 128 + side.charCodeAt(index * WORD_LENGTH + 1);
}

function totalWeight(words: number): number {
  return (1 - DECAY ** words) / (1 - DECAY);
}

/** The heaviest run of words that both sides have in the same order, from 0 to 1. */
function sideSimilarity(a: string, b: string): number {
  if (a === b) return 1;
  const [aWords, bWords] = [a.length / WORD_LENGTH, b.length / WORD_LENGTH];
  const best = new Array<number>(bWords + 1).fill(0);
  for (let i = 0; i < aWords; i += 1) {
    const word = wordAt(a, i);
    let diagonal = 0;
    for (let j = 0; j < bWords; j += 1) {
      const above = best[j + 1] ?? 0;
      const gain = word === wordAt(b, j) ? (ROOT_WEIGHTS[i] ?? 0) * (ROOT_WEIGHTS[j] ?? 0) : 0;
      best[j + 1] = Math.max(above, best[j] ?? 0, diagonal + gain);
      diagonal = above;
    }
  }
  return (2 * (best[bWords] ?? 0)) / (totalWeight(aWords) + totalWeight(bWords));
}

export type Similarity = {
  /** Both sides together, from 0 to 1. */
  readonly overall: number;
  /** The side that starts with the flagged code, from 0 to 1. */
  readonly after: number;
  readonly before: number;
  /** Whether `after` has as many words in both, as a line has after a rename. */
  readonly isAsLong: boolean;
  readonly isSameLine: boolean;
  readonly isSameMessage: boolean;
};

export function similarity(a: Anchor, b: Anchor): Similarity {
  const after = sideSimilarity(a.after, b.after);
  const before = sideSimilarity(a.before, b.before);
  return {
    overall: AFTER_SHARE * after + (1 - AFTER_SHARE) * before,
    after,
    before,
    isAsLong: a.after.length === b.after.length,
    isSameLine: a.line === b.line,
    isSameMessage: a.message === b.message,
  };
}
