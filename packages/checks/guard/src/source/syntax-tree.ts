import type { ArrowFunctionExpression, FunctionExpression, Node } from '@babel/types';
import type { Span } from './comment.js';

export type Callback = ArrowFunctionExpression | FunctionExpression;

/** A node, and the way from it to the root. */
export type Place = { readonly node: Node; readonly parent: Place | undefined };

/** `test.skipIf(a).each(b)` has the names `test`, `skipIf` and `each`. */
export type Link = { readonly name: string; readonly args?: readonly Node[] };

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

/** Every node under `root`, parents first. Generated code nests too deeply for recursion. */
export function* walk(root: Node): Generator<Place> {
  const pending: Place[] = [{ node: root, parent: undefined }];
  for (let place = pending.pop(); place !== undefined; place = pending.pop()) {
    yield place;
    const children = Object.values(place.node).flat().filter(isNode);
    for (const node of children.reverse()) pending.push({ node, parent: place });
  }
}

/** The places around this one, nearest first. */
export function enclosing(place: Place): Place[] {
  const places: Place[] = [];
  for (let outer = place.parent; outer !== undefined; outer = outer.parent) places.push(outer);
  return places;
}

export function spanOf(node: Node): Span {
  return { start: node.start ?? 0, end: node.end ?? 0 };
}

export function isCallback(node: Node | undefined): node is Callback {
  return node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';
}

/** A string's text. A template's placeholders read as `…`. */
export function textOf(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  if (node?.type !== 'TemplateLiteral') return undefined;
  return node.quasis.map(({ value }) => value.raw).join('…');
}

export function keyName(key: Node, isComputed = false): string | undefined {
  return key.type === 'Identifier' && !isComputed ? key.name : textOf(key);
}

/** The value of a literal as a condition, or `undefined` when only a run can tell. */
export function truthOf(node: Node): boolean | undefined {
  if (node.type === 'BooleanLiteral' || node.type === 'NumericLiteral') return Boolean(node.value);
  if (node.type === 'NullLiteral' || keyName(node) === 'undefined') return false;
  if (node.type === 'UnaryExpression' && node.operator === '!') {
    const truth = truthOf(node.argument);
    return truth === undefined ? undefined : !truth;
  }
  const text = textOf(node);
  return text === undefined ? undefined : text !== '';
}

/** What a property access, a call or a type assertion is applied to. */
function subjectOf(node: Node): Node | undefined {
  switch (node.type) {
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return node.object;
    case 'CallExpression':
    case 'OptionalCallExpression':
      return node.callee;
    case 'TaggedTemplateExpression':
      return node.tag;
    case 'TSAsExpression':
    case 'TSNonNullExpression':
      return node.expression;
    default:
      return undefined;
  }
}

export function argumentsOf(node: Node): readonly Node[] | undefined {
  const isCall = node.type === 'CallExpression' || node.type === 'OptionalCallExpression';
  return isCall ? node.arguments : undefined;
}

/** Whether a node is a whole chain of accesses and calls, not the start of a longer one. */
export function endsChain({ node, parent }: Place): boolean {
  return subjectOf(node) !== undefined && (!parent || subjectOf(parent.node) !== node);
}

/** A chain's links, first to last. One that starts with neither a name nor `this` has none. */
export function linksOf(chain: Node): Link[] {
  const links: Link[] = [];
  let args: readonly Node[] | undefined;
  for (let node: Node | undefined = chain; node !== undefined; node = subjectOf(node)) {
    args = argumentsOf(node) ?? args;
    const link = (name: string): Link => (args ? { name, args } : { name });
    if (node.type === 'Identifier') return [link(node.name), ...links];
    if (node.type === 'ThisExpression') return [link('this'), ...links];
    if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression') {
      links.unshift(link(keyName(node.property, node.computed) ?? ''));
      args = undefined;
    }
  }
  return [];
}
