// Which of a module's exports an edit has changed.
import { groupBy } from '@sentiness/kit';
import { parseScript, type Script } from '@sentiness/kit/syntax-errors';

type Statement = Script['program']['body'][number];

/** A name at the top of a module, and the code that gives it its meaning. */
type Binding = {
  readonly name: string;
  readonly isExported: boolean;
  readonly code: string;
  readonly line: number;
  readonly endLine: number;
};

export type ChangedExport = Pick<Binding, 'name' | 'line' | 'endLine'> & {
  readonly status: 'added' | 'changed' | 'removed';
};

type Node = {
  readonly start?: number | null;
  readonly end?: number | null;
  readonly loc?: { readonly start: { line: number }; readonly end: { line: number } } | null;
};

const WORD = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
const ASSIGNED_EXPORT = /^(?:module\.)?exports(?:\.([\w$]+))?\s*=/;

function bindingsIn(statement: Statement, text: string): readonly Binding[] {
  const codeOf = (node: Node | null | undefined): string =>
    text.slice(node?.start ?? 0, node?.end ?? 0);
  const bind = (name: string, node: Node, isExported: boolean, rest = ''): Binding => ({
    name: name.replace(/^['"]|['"]$/g, ''),
    isExported,
    code: codeOf(node) + rest,
    line: node.loc?.start.line ?? 1,
    endLine: node.loc?.end.line ?? 1,
  });
  switch (statement.type) {
    case 'ExportNamedDeclaration': {
      const { declaration, specifiers, source } = statement;
      if (!declaration)
        return specifiers.map((one) => bind(codeOf(one.exported), one, true, codeOf(source)));
      return bindingsIn(declaration, text).flatMap((one) => [one, { ...one, isExported: true }]);
    }
    case 'ExportDefaultDeclaration':
    case 'TSExportAssignment':
      return [bind('default', statement, true)];
    case 'ExportAllDeclaration':
      return [bind('*', statement, true)];
    case 'ImportDeclaration':
      return statement.specifiers.map((one) =>
        bind(one.local.name, one, false, codeOf(statement.source)),
      );
    case 'VariableDeclaration':
      return statement.declarations.flatMap((one) => {
        const names = one.id.type === 'Identifier' ? [one.id.name] : codeOf(one.id).match(WORD);
        return (names ?? []).map((name) => bind(name, one, false));
      });
    case 'ExpressionStatement': {
      const { expression } = statement;
      const assigned = ASSIGNED_EXPORT.exec(codeOf(statement));
      if (assigned === null || expression.type !== 'AssignmentExpression') return [];
      if (assigned[1] !== undefined || expression.right.type !== 'ObjectExpression')
        return [bind(assigned[1] ?? 'default', statement, true)];
      return expression.right.properties.map((one) =>
        bind('key' in one ? codeOf(one.key) : '*', one, true),
      );
    }
    default:
      return 'id' in statement && statement.id
        ? [bind(codeOf(statement.id), statement, false)]
        : [];
  }
}

/** Each export, with the code of all in its module that it names, however indirectly. */
function exportsOf(path: string, text: string): ReadonlyMap<string, Binding> {
  const parsed = parseScript(path, text);
  const body = 'program' in parsed ? parsed.program.body : [];
  const bindings = body.flatMap((statement) => bindingsIn(statement, text));
  const byName = (isExported: boolean): Map<string, Binding[]> =>
    groupBy(
      bindings.filter((one) => one.isExported === isExported),
      ({ name }) => name,
    );
  const locals = byName(false);
  const exports = new Map<string, Binding>();
  for (const [name, parts] of byName(true)) {
    const reached = new Set(parts);
    for (const { code } of reached) {
      for (const word of code.match(WORD) ?? [])
        for (const one of locals.get(word) ?? []) reached.add(one);
    }
    const code = [...reached].map((one) => one.code.replace(/\s+/g, '')).join('\n');
    if (parts[0]) exports.set(name, { ...parts[0], code });
  }
  return exports;
}

export function changedExports(
  path: string,
  before: string,
  after: string,
): readonly ChangedExport[] {
  const [old, now] = [exportsOf(path, before), exportsOf(path, after)];
  return [...new Map([...old, ...now]).values()].flatMap(({ name, line, endLine }) => {
    if (old.get(name)?.code === now.get(name)?.code) return [];
    const status = old.has(name) ? (now.has(name) ? 'changed' : 'removed') : 'added';
    return { name, line, endLine, status };
  });
}
