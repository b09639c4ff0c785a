import { sha256 } from '@sentiness/kit';

export function hashOf(...parts: readonly unknown[]): string {
  return sha256(JSON.stringify(parts));
}

/** Other people's text as a single line that cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/\r?\n|\t/g, '  ').replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_C}]/gu, '\uFFFD');
}

/** The lines of a file, whatever its line endings, without its BOM. */
export function linesOf(text: string): readonly string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Rough, and the same for every model. */
export function estimateTokens(characters: number): number {
  return Math.ceil(characters / 4);
}
