import { oneLine } from '@sentiness/kit';
import type { Comment } from '../source/comment.js';
import { biome, eslint } from './linters.js';
import { coverage, jscpd, semgrep, stryker, typescript } from './other-tools.js';
import type { Directive, Reach, Suppression, Syntax } from './suppression.js';

const SYNTAXES = [biome, eslint, typescript, coverage, stryker, jscpd, semgrep];

// Biome's quick fix writes the first; the second keeps esbuild from dropping the comment.
const NOT_A_REASON = /<explanation>|@preserve/g;

const PLACES: Readonly<Partial<Record<Reach, string>>> = {
  line: 'on one line',
  statement: 'in the next statement',
  if: 'in an if branch',
  else: 'in an else branch',
  range: 'in a range of lines',
  file: 'to the end of the file',
};

function followsCode(comment: Comment, text: string): boolean {
  // Looks back from the comment, since a minified line is too long to read for each one.
  const afterCode = /(?<=\S[ \t]*)/y;
  afterCode.lastIndex = comment.start;
  return afterCode.test(text);
}

function reasonIn(text: string): string | undefined {
  const words = oneLine(text.replace(NOT_A_REASON, '').replace(/^[\s:-]+|(?<=\n)[ \t]*\*/g, ''));
  return /\p{L}/u.test(words) ? words.trim() : undefined;
}

function closes({ reach, rules }: Directive, rule: string | undefined): boolean {
  return reach === 'end' && (rules.length === 0 || (rule !== undefined && rules.includes(rule)));
}

function findWith(
  { read, ...syntax }: Syntax,
  comments: readonly Comment[],
  text: string,
): Suppression[] {
  const directives = comments.flatMap((comment) =>
    read(comment, followsCode(comment, text)).map((directive) => ({ ...directive, comment })),
  );
  return directives.flatMap(({ name, reach, rules, reason, comment }, index) => {
    if (reach === 'end') return [];
    const extent = (rule: string | undefined): Reach =>
      directives.slice(index).some((later) => closes(later, rule)) ? 'range' : 'file';
    // One for each rule, so that dropping a rule from a list leaves the others as they were.
    return (rules.length > 0 ? [...new Set(rules)] : [undefined]).map((rule) => ({
      ...syntax,
      comment,
      directive: name,
      reach: reach === 'start' ? extent(rule) : reach,
      rule,
      reason: reasonIn(reason),
    }));
  });
}

export function findSuppressions(comments: readonly Comment[], text: string): Suppression[] {
  return SYNTAXES.flatMap((syntax) => findWith(syntax, comments, text));
}

export function describeSuppression({ directive, rule, everything, reach }: Suppression): string {
  return `${directive} hides ${rule ?? everything} ${PLACES[reach] ?? `on the next ${reach}`}.`;
}
