import { distance } from 'fastest-levenshtein';

const MAX_COMPARED_LENGTH = 100;

/** The remedy for an unknown word: the nearest valid one, or the list when none is near. */
export function suggest(word: string, valid: readonly string[]): string {
  const typed = word.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  const [nearest] = valid
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest === undefined) return 'None is valid here.';
  const isNear = nearest.edits <= Math.max(2, nearest.name.length / 2);
  return isNear ? `Did you mean "${nearest.name}"?` : `Use one of: ${valid.join(', ')}.`;
}
