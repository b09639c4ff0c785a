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
