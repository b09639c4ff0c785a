import { fromMarkdown } from 'mdast-util-from-markdown';

const START = '<!-- sentiness:start -->';
const END = '<!-- sentiness:end -->';

export type SectionEdit =
  { readonly text: string; readonly wasInstalled: boolean } | { readonly problem: string };

type Marker = { readonly text: string; readonly line: number; readonly offset: number };

/** Only a marker that is a block of its own counts, so one in code or in a quote is mere text. */
function markersIn(markdown: string): readonly Marker[] {
  return fromMarkdown(markdown).children.flatMap((node) => {
    const text = node.type === 'html' ? node.value.trim() : '';
    const { line, offset } = node.position?.start ?? {};
    if ((text !== START && text !== END) || line === undefined || offset === undefined) return [];
    return [{ text, line, offset: markdown.indexOf(text, offset) }];
  });
}

function append(markdown: string, section: string, lineBreak: string): SectionEdit {
  const endingBreaks = markdown.slice(markdown.trimEnd().length).split('\n').length - 1;
  const gap = markdown === '' ? '' : lineBreak.repeat(Math.max(0, 2 - endingBreaks));
  const text = markdown + gap + section + lineBreak;
  if (markersIn(text).length === 2) return { text, wasInstalled: false };
  return { problem: 'It ends inside a code block or an HTML comment. Close that first.' };
}

/** Puts `body` between our markers, which are added at the end if there are none. */
export function withSection(markdown: string, body: string, lineBreak: string): SectionEdit {
  const section = `${START}\n\n${body}\n${END}`.replaceAll('\n', lineBreak);
  const markers = markersIn(markdown);
  if (markers.length === 0) return append(markdown, section, lineBreak);
  const [start, end] = markers;
  if (markers.length === 2 && start?.text === START && end?.text === END) {
    const [before, after] = [
      markdown.slice(0, start.offset),
      markdown.slice(end.offset + END.length),
    ];
    return { text: before + section + after, wasInstalled: true };
  }
  const found = markers.map(({ text, line }) => `${text} on line ${line}`).join(', ');
  return {
    problem: `Its markers are damaged: ${found}. Leave one ${START} and one ${END} after it, or neither.`,
  };
}
