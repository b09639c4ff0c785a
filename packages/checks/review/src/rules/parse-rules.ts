import { lexer } from 'marked';

/** A rule, or without a `code` the guidance between rules. */
export type Section = { readonly code: string | undefined; readonly markdown: string };

const CODE = String.raw`([A-Za-z][\w.-]{0,39})`;
const CODED_HEADINGS: readonly RegExp[] = [
  new RegExp(String.raw`^[\`[*]+${CODE}:?[\`\]*]+(?:[:\s]|$)`),
  new RegExp(String.raw`^${CODE}(?::|\s[-–—]\s)`),
  // With a digit or a dash in it, a first word is a code even with no mark after it: `SEC-1 Title`.
  /^([A-Z]+[\w-]*\d[\w-]*|[A-Z]+(?:-[A-Z]+)+|[a-z]+(?:-[a-z\d]+)+)\.?(?:\s|$)/,
];

function codeOf(heading: string): string | undefined {
  return CODED_HEADINGS.map((pattern) => pattern.exec(heading)?.[1]).find(Boolean);
}

/** A rule runs from its heading to the next rule, or to the next heading that is not below it. */
export function parseRules(markdown: string): readonly Section[] {
  const sections: { code: string | undefined; depth: number; parts: string[] }[] = [];
  for (const token of lexer(markdown.replace(/^\uFEFF/, ''))) {
    const open = sections.at(-1);
    const isHeading = token.type === 'heading';
    const code = isHeading ? codeOf(token.text) : undefined;
    const depth: number = isHeading ? token.depth : Infinity;
    if (open === undefined || code !== undefined || (isHeading && depth <= open.depth)) {
      sections.push({ code, depth, parts: [token.raw] });
    } else {
      open.parts.push(token.raw);
    }
  }
  return sections
    .map(({ code, parts }) => ({ code, markdown: parts.join('').trim() }))
    .filter((section) => section.markdown !== '');
}
