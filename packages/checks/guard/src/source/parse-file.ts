import { extname } from 'node:path';
import { languageOf } from '../shared/file-kinds.js';
import { type Comment, commentAt } from './comment.js';
import { type Parsed, parseScript, tokenize } from './parse-script.js';

// Strings, URLs and attribute values are matched only so that what they hold is passed over.
const CSS_PARTS = /\/\*.*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^'")]*\)/gs;
const MARKUP_PARTS =
  /<!--.*?-->|=\s*"[^"\n]*"|(?<tag><(?<name>script|style)(?:\s(?:"[^"]*"|'[^']*'|[^"'>])*)?(?<!\/)>)(?<code>.*?)<\/\k<name>\s*>/gis;
const ASTRO_SCRIPT = /^\s*---.*?\n---/s;

function shift(comments: readonly Comment[], offset: number): Comment[] {
  return comments.map((each) => ({ ...each, start: each.start + offset, end: each.end + offset }));
}

function cssComments(text: string): Comment[] {
  return [...text.matchAll(CSS_PARTS)]
    .filter(([part]) => part.startsWith('/*'))
    .map((match) => commentAt(match.index, match[0]));
}

function markupComments(text: string): Comment[] {
  return [...text.matchAll(MARKUP_PARTS)].flatMap((match) => {
    if (match[0].startsWith('<!--')) return [commentAt(match.index, match[0])];
    const { tag, name, code } = match.groups ?? {};
    if (tag === undefined || code === undefined) return [];
    const extension = /\slang=['"]?(\w+)/.exec(tag)?.[1] ?? 'js';
    const comments = name === 'style' ? cssComments(code) : parseScript(code, extension).comments;
    return shift(comments, match.index + tag.length);
  });
}

function astroComments(text: string): Comment[] {
  const script = ASTRO_SCRIPT.exec(text)?.[0] ?? '';
  return [
    ...parseScript(script.replace(/^---/gm, '   '), 'ts').comments,
    ...shift(markupComments(text.slice(script.length)), script.length),
  ];
}

export function parseFile(path: string, text: string): Parsed {
  switch (languageOf(path)) {
    case 'markup':
      return { comments: path.endsWith('.astro') ? astroComments(text) : markupComments(text) };
    case 'css':
      return { comments: cssComments(text) };
    case 'jsonc':
      return { comments: tokenize(text).comments };
    default:
      return parseScript(text, extname(path));
  }
}
