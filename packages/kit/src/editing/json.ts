// Edits that touch only their own bytes. jsonc-parser's `modify` reformats the neighbouring lines.

import { findNodeAtLocation, type JSONPath, type Node, parseTree } from 'jsonc-parser';
import { parseJsonc } from '../jsonc.js';
import { lineEndingOf, readText, uneditable } from './edited-file.js';

const COMMA_AHEAD = /^(?:\s|\/\/.*\r?\n|\/\*(?:(?!\*\/)[\s\S])*\*\/)*,/;
const COMMENT_AHEAD = /^[ \t]*\/\/.*/;

function splice(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + insert + text.slice(end);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

/** The offset just past the comma that follows `node`, if one does. */
function pastComma(text: string, node: Node): number | undefined {
  const match = COMMA_AHEAD.exec(text.slice(endOf(node)));
  return match ? endOf(node) + match[0].length : undefined;
}

/** Joins the text around a removed value, without the white space that led up to it. */
function closeGap(head: string, tail: string): string {
  const trimmed = head.trimEnd();
  const endsInComment = trimmed.slice(trimmed.lastIndexOf('\n') + 1).includes('//');
  if (endsInComment) return (/^\r?\n/.test(tail) ? trimmed : head) + tail;
  const isEmptied = /[[{]$/.test(trimmed) && /^\s*[\]}]/.test(tail);
  return trimmed + (isEmptied ? tail.trimStart() : tail);
}

export function indentUnitOf(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

/** A JSON file that may have comments, and the edits made to it so far. */
export class JsonDocument {
  readonly file: string;
  #text: string;
  readonly #indentUnit: string;

  /** A missing or empty file starts as `{}`, and is indented with `defaultIndent`. */
  constructor(file: string, defaultIndent = '  ') {
    const text = readText(file);
    this.file = file;
    this.#text = text.trim() === '' ? '{}\n' : text;
    this.#indentUnit = text.includes('"') ? indentUnitOf(text) : defaultIndent;
    const parsed = parseJsonc(this.#text);
    if ('syntaxError' in parsed) {
      throw uneditable(file, `it is not valid JSON (${parsed.syntaxError}). Fix it and try again.`);
    }
  }

  get text(): string {
    return this.#text;
  }

  nodeAt(path: JSONPath): Node | undefined {
    const root = parseTree(this.#text, [], { allowTrailingComma: true });
    return root && findNodeAtLocation(root, path);
  }

  /** Replaces or adds a value, making the objects above it as needed. */
  set(path: JSONPath, value: unknown): void {
    const [node, parentPath, key] = [this.nodeAt(path), path.slice(0, -1), String(path.at(-1))];
    const parent = this.nodeAt(parentPath);
    if (node) {
      this.#text = splice(this.#text, node.offset, endOf(node), this.#print(value, node));
    } else if (parent) {
      this.#expect(parent, 'object', parentPath);
      this.#addChild(parent, `${JSON.stringify(key)}: `, value);
    } else {
      this.set(parentPath, { [key]: value });
    }
  }

  push(path: JSONPath, item: unknown): void {
    const list = this.nodeAt(path);
    if (list) this.#addChild(this.#expect(list, 'array', path), '', item);
    else this.set(path, [item]);
  }

  remove(path: JSONPath): void {
    const value = this.nodeAt(path);
    const node = value?.parent?.type === 'property' ? value.parent : value;
    if (node?.parent === undefined) return;
    const siblings = node.parent.children ?? [];
    const previous = siblings[siblings.indexOf(node) - 1];
    const ownComma = pastComma(this.#text, node);
    const commaBefore = ownComma === undefined && previous && pastComma(this.#text, previous);
    let head = this.#text.slice(0, node.offset);
    const tail = this.#text.slice(ownComma ?? endOf(node));
    if (commaBefore) head = splice(head, commaBefore - 1, commaBefore);
    this.#text = closeGap(head, tail);
  }

  /** Removes a value, and then each container that this empties, up to the path `keep`. */
  prune(path: JSONPath, keep: JSONPath = []): void {
    if (this.nodeAt(path) === undefined) return;
    this.remove(path);
    const parent = path.slice(0, -1);
    const isEmpty = this.nodeAt(parent)?.children?.length === 0;
    if (isEmpty && parent.length > keep.length) this.prune(parent, keep);
  }

  #expect(node: Node, type: 'object' | 'array', path: JSONPath): Node {
    if (node.type === type) return node;
    const name = path.length > 0 ? `"${path.join('.')}"` : 'its top level';
    throw uneditable(this.file, `${name} must be an ${type}. Fix it and try again.`);
  }

  #lineStartAt({ offset }: Node): string {
    const line = this.#text.slice(this.#text.lastIndexOf('\n', offset) + 1);
    return lineEndingOf(this.#text) + /^[ \t]*/.exec(line)?.[0];
  }

  #print(value: unknown, beside: Node, extraIndent = ''): string {
    const lineStart = this.#lineStartAt(beside) + extraIndent;
    return JSON.stringify(value, null, this.#indentUnit).replaceAll('\n', lineStart);
  }

  #addChild(parent: Node, label: string, value: unknown): void {
    const [text, unit, lineStart] = [this.#text, this.#indentUnit, this.#lineStartAt(parent)];
    const child = lineStart + unit + label + this.#print(value, parent, unit);
    const last = parent.children?.at(-1);
    if (last === undefined) {
      const start = parent.offset + 1;
      const isOnOneLine = !text.slice(start, endOf(parent)).includes('\n');
      this.#text = splice(text, start, start, isOnOneLine ? child + lineStart : child);
      return;
    }
    const comma = pastComma(text, last);
    const end = comma ?? endOf(last);
    const at = end + (COMMENT_AHEAD.exec(text.slice(end))?.[0].length ?? 0);
    this.#text = comma
      ? splice(text, at, at, `${child},`)
      : splice(splice(text, at, at, child), end, end, ',');
  }
}
