import { type ParserPlugin, parse } from '@babel/parser';
import type { Comment, Node } from '@babel/types';
import { SourceText } from '@sentiness/kit';

/** Whether a top-level statement leaves a test nothing to run. */
function isInert(node: Node): boolean {
  switch (node.type) {
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSDeclareFunction':
    case 'Identifier':
      return true;
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return !node.declaration || isInert(node.declaration);
    case 'TSModuleBlock':
      return node.body.every(isInert);
    case 'TSModuleDeclaration':
      return node.declare === true || !node.body || isInert(node.body);
    default:
      return 'declare' in node && node.declare === true;
  }
}

function inertParts(path: string, text: string): readonly (Node | Comment)[] {
  // In a .ts file, `<T>value` is a cast and not JSX.
  const jsx: ParserPlugin[] = /\.[cm]?ts$/.test(path) ? [] : ['jsx'];
  try {
    const { program, comments } = parse(text, {
      sourceType: 'unambiguous',
      errorRecovery: true,
      attachComment: false,
      plugins: ['typescript', 'decorators', ...jsx],
    });
    return [...(comments ?? []), ...program.directives, ...program.body.filter(isInert)];
  } catch (error) {
    // Broken code, or another language: any of it may run.
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

/** The lines that hold more than comments, types, imports, re-exports and punctuation. */
export function codeLines(path: string, content: string): readonly number[] {
  const source = new SourceText(content);
  const characters = source.text.split('');
  for (const { start, end } of inertParts(path, source.text)) {
    characters.fill(' ', start ?? 0, end ?? 0);
  }
  const words = characters.join('').matchAll(/[\p{L}\p{N}]+/gu);
  return [...new Set(Array.from(words, ({ index }) => source.positionAt(index).line))];
}
