// Code as coloured pieces of text, so that the page never has to take it for markup.
import { extname } from 'node:path';
import { plainText, shorten } from '@sentiness/kit';
import { common, createLowlight } from 'lowlight';

/** `kind` is a class of highlight.js, or empty. */
export type Token = readonly [kind: string, text: string];

type Node = ReturnType<ReturnType<typeof createLowlight>['highlight']>['children'][number];

// A start in the middle of a comment or a string colours all that follows wrongly, so most files are read whole.
const LINES_READ_BEFORE = 5000;
const MAX_LINE_CHARS = 1000;

function tokensOf(node: Node, outer: string): readonly Token[] {
  if (node.type === 'text') return [[outer, node.value]];
  if (node.type !== 'element') return [];
  const kind = String([node.properties.className].flat()[0] ?? outer);
  return node.children.flatMap((child) => tokensOf(child, kind));
}

/** The lines from number `first` on. */
export function highlight(
  file: string,
  lines: readonly string[],
  first: number,
): readonly (readonly Token[])[] {
  const skipped = Math.max(0, first - 1 - LINES_READ_BEFORE);
  const code = lines.slice(skipped).map((line) => shorten(plainText(line), MAX_LINE_CHARS));
  const lowlight = createLowlight(common);
  lowlight.registerAlias({ xml: ['vue', 'svelte', 'astro'] });
  const extension = extname(file).slice(1);
  const language = lowlight.registered(extension) ? extension : 'plaintext';
  const rows: Token[][] = [[]];
  for (const node of lowlight.highlight(language, code.join('\n')).children) {
    for (const [kind, text] of tokensOf(node, '')) {
      for (const [index, piece] of text.split('\n').entries()) {
        if (index > 0) rows.push([]);
        if (piece !== '') rows.at(-1)?.push([kind, piece]);
      }
    }
  }
  return rows.slice(first - 1 - skipped);
}
