import { fromMarkdown } from 'mdast-util-from-markdown';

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
  const text = markdown.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const starts: { code: string | undefined; depth: number; offset: number }[] = [];
  for (const node of fromMarkdown(text).children) {
    const offset = node.position?.start.offset ?? 0;
    const open = starts.at(-1);
    const isHeading = node.type === 'heading';
    const title = isHeading ? node.children[0]?.position?.start.offset : undefined;
    const code =
      title === undefined ? undefined : codeOf(text.slice(title, node.position?.end.offset));
    const depth = isHeading ? node.depth : Infinity;
    if (open === undefined || code !== undefined || (isHeading && depth <= open.depth)) {
      starts.push({ code, depth, offset });
    }
  }
  return starts.map(({ code, offset }, index) => ({
    code,
    markdown: text.slice(offset, starts[index + 1]?.offset).trim(),
  }));
}
