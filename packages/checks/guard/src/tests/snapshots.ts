import { extname, posix } from 'node:path';
import type { Node } from '@babel/types';
import { SourceText } from '@sentiness/kit';
import { parseScript } from '../source/parse-script.js';
import { argumentsOf, keyName, spanOf, walk } from '../source/syntax-tree.js';

export type Snapshot = {
  readonly file: string;
  readonly line: number;
  /** Its test's name. Absent if the snapshot is a whole file, or stands outside any test. */
  readonly test?: string | undefined;
  /** Without line ends and indentation, which are git's and a formatter's to change. */
  readonly lines: readonly string[];
};

const INLINE_MATCHER = /^to(?:Match|ThrowErrorMatching)InlineSnapshot$/;
const ENTRY = /^\s*exports\[/m;

function linesOf(text: string): string[] {
  return text.trim().split(/\s*[\r\n]\s*/);
}

function stringOf(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type !== 'TemplateLiteral') return undefined;
  return node.quasis.map(({ value }) => value.cooked ?? value.raw).join('…');
}

/** Jest, Vitest and node:test all store ``exports[`a test 1`] = `value`;``. */
function entryOf(node: Node): { readonly test: string; readonly value: string } | undefined {
  if (node.type !== 'ExpressionStatement') return undefined;
  const { expression } = node;
  if (expression.type !== 'AssignmentExpression') return undefined;
  const { left, right } = expression;
  const key = left.type === 'MemberExpression' ? stringOf(left.property) : undefined;
  const value = stringOf(right);
  // A snapshot that is added to a test renumbers those after it.
  return key === undefined || value === undefined
    ? undefined
    : { test: key.replace(/ \d+$/, ''), value };
}

/** The entries of a snapshot file. One in any other format is a single snapshot. */
export function storedSnapshots(file: string, content: string): Snapshot[] {
  const source = new SourceText(content);
  const mayHoldEntries = posix.extname(file).startsWith('.snap') && ENTRY.test(source.text);
  const program = mayHoldEntries ? parseScript(source.text, '.js').program : undefined;
  if (program === undefined) return [{ file, line: 1, lines: linesOf(source.text) }];
  return program.body.flatMap((statement) => {
    const entry = entryOf(statement);
    if (entry === undefined) return [];
    const { line } = source.positionAt(spanOf(statement).start);
    return { file, line, test: entry.test, lines: linesOf(entry.value) };
  });
}

/** The snapshots in a test file's own code. A matcher that is still to be filled in has none. */
export function inlineSnapshots(file: string, content: string): Snapshot[] {
  if (!content.includes('InlineSnapshot')) return [];
  const source = new SourceText(content);
  const { program } = parseScript(source.text, extname(file));
  if (program === undefined) return [];
  return [...walk(program)].flatMap(({ node, parent }) => {
    if (node.type !== 'MemberExpression' || parent === undefined) return [];
    if (!INLINE_MATCHER.test(keyName(node.property, node.computed) ?? '')) return [];
    // Property matchers may come before it, and a hint after it.
    const value = argumentsOf(parent.node)
      ?.map(stringOf)
      .find((text) => text !== undefined);
    const { line } = source.positionAt(spanOf(node.property).start);
    return value === undefined ? [] : { file, line, lines: linesOf(value) };
  });
}
