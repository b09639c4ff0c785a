// Edits that touch only their own lines. Printing a parsed document would restyle all of it.
import { isMap, isNode, isScalar, type Pair, parseDocument, stringify, type YAMLMap } from 'yaml';
import { lineEndingOf } from './edited-file.js';

type Path = readonly string[];

function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value);
}

function lineStartAt(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}

function nextLineAt(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

/** The whole lines of a key and its value, without the comments that follow them. */
function linesOf(
  text: string,
  { key, value }: Pair,
): { start: number; end: number; indent: string } {
  const keyStart = isNode(key) ? (key.range?.[0] ?? 0) : 0;
  const valueEnd = isNode(value) ? (value.range?.[1] ?? 0) : 0;
  const start = lineStartAt(text, keyStart);
  const end = nextLineAt(text, Math.max(keyStart, text.slice(0, valueEnd).trimEnd().length));
  return { start, end, indent: ' '.repeat(keyStart - start) };
}

/** The pairs along `path`, as far as block maps have them, and the value where that ends. */
function descend(text: string, path: Path): { steps: [YAMLMap, Pair][]; last: unknown } {
  const steps: [YAMLMap, Pair][] = [];
  let last: unknown = parseDocument(text).contents;
  for (const name of path) {
    if (!isMap(last) || last.flow) break;
    const pair = last.items.find(({ key }) => isScalar(key) && key.value === name);
    if (pair === undefined) break;
    steps.push([last, pair]);
    last = pair.value;
  }
  return { steps, last };
}

/** Adds a key that is not there yet. `undefined` if it would go in a flow map or an alias. */
export function addToYaml(text: string, path: Path, value: unknown): string | undefined {
  const { steps, last } = descend(text, path);
  const sibling = isMap(last) && !last.flow ? last.items.at(-1) : undefined;
  const isEmpty = last === null || (isScalar(last) && last.source === '');
  if (sibling === undefined && !isEmpty) return undefined;

  const above = sibling ?? steps.at(-1)?.[1];
  const { end, indent } = above ? linesOf(text, above) : { end: text.length, indent: '' };
  const margin = above && !sibling ? `${indent}  ` : indent;
  const eol = lineEndingOf(text);
  const lines = stringify(nested(path.slice(steps.length), value), { lineWidth: 0 })
    .trimEnd()
    .split('\n')
    .map((line) => margin + line);
  const isMidLine = end > 0 && text[end - 1] !== '\n';
  const addition = isMidLine ? eol + lines.join(eol) : lines.join(eol) + eol;
  return text.slice(0, end) + addition + text.slice(end);
}

/** Removes a key, and the keys above it that hold nothing else. */
export function removeFromYaml(text: string, path: Path): string {
  const { steps } = descend(text, path);
  const [, pair] = steps.findLast(([map], depth) => map.items.length > 1 || depth === 0) ?? [];
  if (pair === undefined || steps.length < path.length) return text;
  const { start, end } = linesOf(text, pair);
  const head = text.slice(0, start);
  return (text[end - 1] === '\n' ? head : head.replace(/\r?\n$/, '')) + text.slice(end);
}
