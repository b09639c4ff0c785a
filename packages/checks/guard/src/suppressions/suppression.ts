import type { RuleName } from '../shared/rules.js';
import type { Comment } from '../source/comment.js';

export type Reach = 'line' | `${number} lines` | 'statement' | 'if' | 'else' | 'range' | 'file';

/** What a comment asks of a tool. */
export type Directive = {
  /** As it is written: `@ts-ignore`. */
  readonly name: string;
  /** `start` lasts until an `end` for the same rule, else to the end of the file. */
  readonly reach: Exclude<Reach, 'range'> | 'start' | 'end';
  /** Empty for all of them. */
  readonly rules: readonly string[];
  readonly reason: string;
};

/** One tool's way of writing directives. */
export type Syntax = {
  readonly tool: string;
  readonly ruleId: RuleName;
  /** What a directive hides when it names no rule. */
  readonly everything: string;
  readonly read: (comment: Comment, followsCode: boolean) => readonly Directive[];
};

/** One rule that one comment silences. */
export type Suppression = Omit<Syntax, 'read'> & {
  readonly comment: Comment;
  readonly directive: string;
  readonly reach: Reach;
  readonly rule: string | undefined;
  /** `undefined` if it gives none. */
  readonly reason: string | undefined;
};

export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.replace(/['"]/g, '').replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}
