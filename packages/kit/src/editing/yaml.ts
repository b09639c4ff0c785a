// Edits that touch only their own lines. Printing a parsed document would restyle all of it.
import { dump, loadAll, type State } from 'js-yaml';
import { messageOf } from '../errors.js';
import { lineEndingOf, uneditable } from './edited-file.js';

type Path = readonly string[];

/** A value, as far as block maps lead into it. `end` is where its last scalar ends. */
type Value = {
  readonly keys?: readonly Key[];
  readonly scalar?: unknown;
  readonly isEmpty?: boolean;
  readonly end: number;
};
type Key = { readonly name: unknown; readonly at: number; readonly value: Value };

/** The whole lines of a key and its value, without the comments that follow them. */
type Lines = { readonly start: number; readonly end: number; readonly indent: string };

const FLOW_MAP = /^(\s|#.*\r?\n|&\S+\s)*\{/;
const NO_CONTENT = /^(\s*(#.*)?|\.\.\.)\s*$/;

/** A node that the parser has just read, from `start`. A map's children are its keys and values in turn. */
function toValue(
  { kind, result, position, input }: State,
  start: number,
  children: readonly Value[],
): Value {
  const [only, second] = children;
  // The parser first tries a value on a line of its own as a key.
  if (only && !second && kind !== 'sequence') return only;
  if (kind === 'scalar') return { scalar: result, end: position };
  const end = Math.max(0, ...children.map((child) => child.end));
  if (kind !== 'mapping' || FLOW_MAP.test(input.slice(start)))
    return { isEmpty: result === null, end };
  const keys = children.flatMap((key, index) => {
    const value = index % 2 === 0 && children[index + 1];
    return value ? { name: key.scalar, at: key.end, value } : [];
  });
  return { keys, end };
}

function readTree(text: string): Value {
  const documents: Value[] = [];
  const open: { readonly start: number; readonly children: Value[] }[] = [];
  loadAll(text, null, {
    listener(event, state) {
      const node = event === 'close' ? open.pop() : undefined;
      if (node === undefined) open.push({ start: state.position, children: [] });
      else (open.at(-1)?.children ?? documents).push(toValue(state, node.start, node.children));
    },
  });
  return documents[0] ?? { isEmpty: true, end: 0 };
}

function lineStartAt(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}

/** `limit` is where the next key starts, or the text ends. */
function linesOf(text: string, { at, value }: Key, limit: number): Lines {
  const start = lineStartAt(text, at);
  // In a block scalar, a line that looks like a comment is content.
  const contentEnd = Math.max(at, text.slice(0, value.end).trimEnd().length);
  let end = limit;
  for (const line of text
    .slice(start, limit)
    .split(/(?<=\n)/)
    .toReversed()) {
    if (!NO_CONTENT.test(line) || end - line.length <= contentEnd) break;
    end -= line.length;
  }
  return { start, end, indent: /^ */.exec(text.slice(start))?.[0] ?? '' };
}

type Descent = {
  /** The keys along the path, as far as block maps have them. */
  readonly steps: readonly (Lines & { readonly hasSiblings: boolean })[];
  /** The value where that ends, and the lines of its last key. */
  readonly last: Value;
  readonly lastKey: Lines | undefined;
};

function descend(text: string, path: Path): Descent {
  const steps: Descent['steps'][number][] = [];
  let last = readTree(text);
  let limit = text.length;
  for (const name of path) {
    const { keys = [] } = last;
    const index = keys.findIndex((key) => key.name === name);
    const [key, next] = [keys[index], keys[index + 1]];
    if (key === undefined) break;
    if (next) limit = lineStartAt(text, next.at);
    steps.push({ ...linesOf(text, key, limit), hasSiblings: keys.length > 1 });
    last = key.value;
  }
  const lastKey = last.keys?.at(-1);
  return { steps, last, lastKey: lastKey && linesOf(text, lastKey, limit) };
}

/** Adds a key that is not there yet. `undefined` if it would go in a flow map or an alias. */
export function addToYaml(text: string, path: Path, value: unknown): string | undefined {
  const { steps, last, lastKey } = descend(text, path);
  if (lastKey === undefined && !last.isEmpty) return undefined;
  const above = lastKey ?? steps.at(-1);
  const { end, indent } = above ?? { end: text.length, indent: '' };
  const margin = above && !lastKey ? `${indent}  ` : indent;
  const eol = lineEndingOf(text);
  const nested = path.slice(steps.length).reduceRight((inner, key) => ({ [key]: inner }), value);
  const lines = dump(nested, { lineWidth: -1 })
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
  const step = steps.findLast(({ hasSiblings }, depth) => hasSiblings || depth === 0);
  if (step === undefined || steps.length < path.length) return text;
  const head = text.slice(0, step.start);
  return (text[step.end - 1] === '\n' ? head : head.replace(/\r?\n$/, '')) + text.slice(step.end);
}

/** The document in a file that is to be edited. */
export function readYaml(file: string, text: string): unknown {
  if (/\r(?!\n)/.test(text)) throw uneditable(file, 'a line ends in CR alone. Save it with LF.');
  let documents: readonly unknown[];
  try {
    documents = loadAll(text);
  } catch (error) {
    throw uneditable(file, `it is not valid YAML. Fix it and try again: ${messageOf(error)}`);
  }
  if (documents.length > 1) throw uneditable(file, 'it holds several YAML documents. Keep one.');
  return documents[0];
}
