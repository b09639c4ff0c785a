import type { Node, Program } from '@babel/types';
import { TEST_FRAMEWORK } from '../shared/cues.js';
import { isTestFile } from '../shared/file-kinds.js';
import {
  argumentsOf,
  type Callback,
  enclosing,
  endsChain,
  isCallback,
  type Link,
  linksOf,
  type Place,
  textOf,
  walk,
} from '../source/syntax-tree.js';
import { type Binding, destructured, topLevelBindings } from './bindings.js';

const TEST_FUNCTION = /^(?:describe|suite|context|it|test|specify)$/;
const PREFIXED = /^(?:x(?:describe|context|it|test|specify)|f(?:describe|it))$/;
const SUITE = /^[xf]?(?:describe|suite|context)$/;
const HOOK = /^(?:before|after)(?:Each|All)?$/;
const MODIFIER =
  /^(?:skip|skipIf|runIf|only|todo|fixme|fails?|failing|each|for|concurrent|sequential|shuffle|serial|parallel)$/;

/** A call that declares a test or a suite. */
export type Declaration = {
  readonly isSuite: boolean;
  readonly title: string | undefined;
  readonly links: readonly Link[];
  readonly args: readonly Node[];
  readonly body: Callback | undefined;
};

/** A use of the test API: `test.skip(…)`, or `t.skip()` on the context that a test is given. */
export type TestChain = {
  readonly place: Place;
  /** With aliases resolved. A test's context reads as `test`. */
  readonly links: readonly Link[];
  readonly isContext: boolean;
  readonly declaration: Declaration | undefined;
};

function isFramework(module: string | undefined): boolean {
  return TEST_FRAMEWORK.test(`'${module}'`);
}

function isTestName(name: string): boolean {
  return TEST_FUNCTION.test(name) || PREFIXED.test(name);
}

/** The test's own function among the arguments. Playwright takes a condition as a function too. */
function bodyAmong(args: readonly Node[]): Callback | undefined {
  const [first, ...rest] = args;
  if (!isCallback(first)) return rest.find(isCallback);
  return rest.length === 0 && first.body.type === 'BlockStatement' ? first : undefined;
}

/** Tells the calls of Vitest, Jest, Mocha, node:test and Playwright from their lookalikes. */
export class TestFile {
  readonly program: Program;
  readonly bindings: ReadonlyMap<string, Binding>;
  /** Elsewhere, only a call with both a title and a function is taken for a test. */
  readonly isKnownToTest: boolean;

  constructor(path: string, program: Program) {
    this.program = program;
    this.bindings = topLevelBindings(program);
    const modules = [...this.bindings.values()].map(({ module }) => module);
    this.isKnownToTest = isTestFile(path) || modules.some(isFramework);
  }

  chains(): TestChain[] {
    const chains: TestChain[] = [];
    // The functions that a test runner calls, and hands a context to.
    const callbacks = new Set<Node>();
    for (const place of walk(this.program)) {
      const [root, ...rest] = endsChain(place) ? linksOf(place.node) : [];
      if (root === undefined) continue;
      const parameter = contextNames(root.name, place, callbacks);
      const isContext = parameter !== undefined;
      const names = parameter ?? this.#resolve(root.name);
      const links = [...names.map((name) => ({ ...root, name })), ...rest];
      const isHook = links.some(({ name }) => HOOK.test(name));
      if (!isHook && !isTestName(links[0]?.name ?? '')) continue;
      const args = argumentsOf(place.node);
      const declaration = args && this.#declarationOf(links, args, isContext);
      const callback = isHook ? args?.find(isCallback) : declaration?.body;
      if (callback) callbacks.add(callback);
      if (!isHook) chains.push({ place, links, isContext, declaration });
    }
    return chains;
  }

  /** The test function that a name stands for, through imports and `test.extend()`. */
  #resolve(name: string, seen: readonly string[] = []): readonly string[] {
    const binding = this.bindings.get(name);
    if (binding === undefined || seen.includes(name)) return [name];
    const [first = '', ...rest] = binding.names;
    if (isFramework(binding.module)) {
      if (isTestName(first) || HOOK.test(first)) return [first];
      return first === '' || MODIFIER.test(first) ? ['test', ...binding.names] : [];
    }
    if (binding.module !== undefined) return TEST_FUNCTION.test(first) ? [first] : [name];
    const isAlias = rest.every((step) => step === 'extend' || MODIFIER.test(step));
    const [origin = ''] = this.#resolve(first, [...seen, name]);
    return isAlias && isTestName(origin) ? [origin] : [name];
  }

  #declarationOf(
    links: readonly Link[],
    args: readonly Node[],
    isContext: boolean,
  ): Declaration | undefined {
    const names = links.map(({ name }) => name);
    if (!names.every((name) => isTestName(name) || MODIFIER.test(name))) return undefined;
    const [title, body] = [textOf(args[0]), bodyAmong(args)];
    // `t.skip('why')` takes a note, and `fit(points, model)` may be the code under test.
    const isUnambiguous = this.isKnownToTest && !isContext && !names.includes('fit');
    const takesTwoNames = args.length > 1 && /^x?(?:it|describe)$/.test(names[0] ?? '');
    const isDeclaration = isUnambiguous
      ? title !== undefined || body !== undefined || takesTwoNames
      : title !== undefined && body !== undefined;
    if (!isDeclaration) return undefined;
    return { isSuite: names.some((name) => SUITE.test(name)), title, links, args, body };
  }
}

/**
 * What `name` stands for if a function around `place` binds it: `test` for a test's context,
 * and nothing for a parameter of any other function.
 */
function contextNames(
  name: string,
  place: Place,
  callbacks: ReadonlySet<Node>,
): readonly string[] | undefined {
  for (const { node, parent } of enclosing(place)) {
    if (!('params' in node && 'body' in node)) continue;
    const params: readonly Node[] = node.params;
    const takesRows = parent && linksOf(parent.node).some((link) => link.name === 'each');
    const isGivenContext = callbacks.has(node) && !takesRows;
    const isBound =
      name === 'this'
        ? node.type !== 'ArrowFunctionExpression'
        : params.some((param) => param.type === 'Identifier' && param.name === name);
    if (isBound) return isGivenContext ? ['test'] : [];
    const key = params.flatMap(destructured).find(([local]) => local === name)?.[1];
    if (key !== undefined) return isGivenContext && key === 'skip' ? ['test', key] : [];
  }
  return undefined;
}
