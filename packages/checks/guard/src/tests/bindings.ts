import type { ImportDeclaration, Node, Program, VariableDeclarator } from '@babel/types';
import { keyName, linksOf, textOf } from '../source/syntax-tree.js';

/** Where a top-level name comes from. */
export type Binding = {
  /** The module that it is imported or required from. */
  readonly module?: string | undefined;
  /** The names that lead to it: none for a whole module, `test`, `extend` for `test.extend()`. */
  readonly names: readonly string[];
};

type Entry = readonly [string, Binding];

function imported({ source, specifiers }: ImportDeclaration): Entry[] {
  return specifiers.map((specifier) => {
    const name = specifier.type === 'ImportSpecifier' ? keyName(specifier.imported) : undefined;
    return [specifier.local.name, { module: source.value, names: name ? [name] : [] }];
  });
}

/** The names that a pattern such as `{ skip, todo: later }` binds, each with its key. */
export function destructured(pattern: Node): (readonly [local: string, key: string])[] {
  if (pattern.type !== 'ObjectPattern') return [];
  return pattern.properties.flatMap((property) =>
    property.type === 'ObjectProperty' && property.value.type === 'Identifier'
      ? [[property.value.name, keyName(property.key, property.computed) ?? ''] as const]
      : [],
  );
}

function declared({ id, init }: VariableDeclarator): Entry[] {
  const links = init ? linksOf(init) : [];
  const module = links[0]?.name === 'require' ? textOf(links[0].args?.[0]) : undefined;
  const names = links.slice(module === undefined ? 0 : 1).map(({ name }) => name);
  if (id.type === 'Identifier') return [[id.name, { module, names }]];
  return destructured(id).map(([local, key]) => [local, { module, names: [...names, key] }]);
}

export function topLevelBindings(program: Program): ReadonlyMap<string, Binding> {
  const entries = program.body.flatMap((statement) => {
    if (statement.type === 'ImportDeclaration') return imported(statement);
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    return node?.type === 'VariableDeclaration' ? node.declarations.flatMap(declared) : [];
  });
  return new Map(entries);
}
