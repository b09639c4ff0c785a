import type { SourceText } from '@sentiness/kit';

/** Offsets in a file's text. The end is not included. */
export type Span = { readonly start: number; readonly end: number };

export type Comment = Span & {
  readonly style: 'line' | 'block';
  /** The text between the delimiters. */
  readonly body: string;
};

/** Makes a comment from its text, delimiters included. */
export function commentAt(start: number, text: string): Comment {
  const end = start + text.length;
  if (text.startsWith('//')) return { start, end, style: 'line', body: text.slice(2) };
  return { start, end, style: 'block', body: text.replace(/^(?:\/\*|<!--)|(?:\*\/|-->)$/g, '') };
}

const LOOKAHEAD = 1000;

export function withoutLayout(code: string): string {
  return code.replace(/[\s'"`;]/g, '');
}

/** The code that a comment ends the line of, else the line that it stands before. */
export function codeBeside(
  source: SourceText,
  { start, end }: Span,
): { readonly code: string; readonly line: number } {
  const { line, column } = source.positionAt(start);
  const before = source.line(line).slice(0, column - 1);
  if (/\w/.test(before)) return { code: withoutLayout(before), line };
  const after = /\w.*/.exec(source.text.slice(end, end + LOOKAHEAD));
  return {
    code: withoutLayout(after?.[0] ?? ''),
    line: source.positionAt(end + (after?.index ?? 0)).line,
  };
}
