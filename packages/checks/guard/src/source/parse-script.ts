import { type ParserPlugin, parse } from '@babel/parser';
import type { Program } from '@babel/types';
import jsTokens from 'js-tokens';
import { type Comment, commentAt } from './comment.js';

export type Parsed = {
  readonly comments: readonly Comment[];
  /** Absent when the text is no script, or does not parse. */
  readonly program?: Program;
  /** For a script that does not parse: its text with comments and literals blanked out. */
  readonly bareCode?: string;
};

function pluginsFor(extension: string): ParserPlugin[] {
  const shared: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors'];
  if (extension.endsWith('tsx')) return [...shared, 'typescript', 'jsx'];
  return extension.endsWith('ts') ? [...shared, 'typescript'] : [...shared, 'flow', 'jsx'];
}

/** Reads any text, but can lose its place after a `/` or `<` that only a parser understands. */
export function tokenize(text: string, jsx = false): Parsed {
  const comments: Comment[] = [];
  let bareCode = '';
  for (const { type, value } of jsx ? jsTokens(text, { jsx }) : jsTokens(text)) {
    if (/LineComment$/.test(type)) comments.push(commentAt(bareCode.length, value));
    const isCode = !/Comment|String|Template|RegularExpression|JSXText/.test(type);
    bareCode += isCode ? value : ' '.repeat(value.length);
  }
  return { comments, bareCode };
}

export function parseScript(text: string, extension: string): Parsed {
  try {
    const { program, comments } = parse(text, {
      sourceType: 'unambiguous',
      plugins: pluginsFor(extension),
      errorRecovery: true,
      attachComment: false,
    });
    const found = (comments ?? []).map(({ start = 0, end }) =>
      commentAt(start, text.slice(start, end)),
    );
    return { program, comments: found };
  } catch (error) {
    // A RangeError is code nested too deeply for Babel. Reporting bad syntax is the linter's job.
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    return tokenize(text, !extension.endsWith('ts'));
  }
}
