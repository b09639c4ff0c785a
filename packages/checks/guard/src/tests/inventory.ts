import { extname } from 'node:path';
import type { Node } from '@babel/types';
import { SourceText } from '@sentiness/kit';
import { parseScript } from '../source/parse-script.js';
import { endsChain, isCallback, linksOf, spanOf, walk } from '../source/syntax-tree.js';
import { TestFile } from './test-file.js';

export type TestCase = {
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
  readonly title: string;
  /** The words of its function, which neither a new title nor a formatter changes. */
  readonly words: readonly string[];
  readonly hasAssertions: boolean;
};

const ASSERTION = /^(?:expect|assert|should$)/;
const ASSERTION_MODULE = /^(?:node:)?assert(?:\/strict)?$/;

function asserts(code: Node, helpers: ReadonlySet<string>): boolean {
  for (const place of walk(code)) {
    if (place.node.type === 'ThrowStatement') return true;
    const names = endsChain(place) ? linksOf(place.node).map(({ name }) => name) : [];
    // Without a matcher, `expect(value)` checks nothing.
    if (names.join() === 'expect') continue;
    if (helpers.has(names[0] ?? '') || names.some((name) => ASSERTION.test(name))) return true;
  }
  return false;
}

/** The names of imported assertions, and of the file's own functions that make one. */
function assertionHelpers({ program, bindings }: TestFile): ReadonlySet<string> {
  const helpers = new Set<string>();
  for (const [name, { module = '' }] of bindings) {
    if (ASSERTION_MODULE.test(module)) helpers.add(name);
  }
  for (const { node } of walk(program)) {
    const isFunction =
      node.type === 'FunctionDeclaration' ||
      (node.type === 'VariableDeclarator' && isCallback(node.init ?? undefined));
    if (isFunction && node.id?.type === 'Identifier' && asserts(node, helpers)) {
      helpers.add(node.id.name);
    }
  }
  return helpers;
}

/** The innermost of these tests that holds a line. */
export function testAt(tests: readonly TestCase[], line: number): TestCase | undefined {
  return tests.findLast((test) => test.line <= line && line <= test.endLine);
}

/** The tests that a file declares, or `undefined` if it does not parse. */
export function listTests(file: string, content: string): TestCase[] | undefined {
  const source = new SourceText(content);
  const { program } = parseScript(source.text, extname(file));
  if (program === undefined) return undefined;
  const testFile = new TestFile(file, program);
  const helpers = assertionHelpers(testFile);

  return testFile.chains().flatMap(({ place, declaration }) => {
    const code = declaration?.body?.body ?? declaration?.args[1];
    if (declaration === undefined || declaration.isSuite || code === undefined) return [];
    const { start, end } = spanOf(code);
    return {
      file,
      line: source.positionAt(spanOf(place.node).start).line,
      endLine: source.positionAt(spanOf(place.node).end).line,
      title: declaration.title ?? '',
      words: source.text.slice(start, end).match(/[\p{L}\p{N}_$]+/gu) ?? [],
      // A function that is only named here may assert anything.
      hasAssertions: declaration.body === undefined || asserts(code, helpers),
    };
  });
}
