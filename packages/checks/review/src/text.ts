import { createHash } from 'node:crypto';

export function hashOf(...parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Other people's text as a single line that cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/\r?\n|\t/g, '  ').replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_C}]/gu, '\uFFFD');
}

export function clip(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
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
