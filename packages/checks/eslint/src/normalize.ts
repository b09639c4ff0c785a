import { sep } from 'node:path';
import type { CheckContext, Location, Problem, Suggestion, Task } from '@sentiness/check-sdk';
import { measureIn, type Position, projectPath, SourceText, spanning } from '@sentiness/kit';
import { commandOn } from '@sentiness/kit/tasks';
import * as z from 'zod/mini';

const message = z.object({
  ruleId: z.nullish(z.string()),
  severity: z.literal([1, 2]),
  message: z.string(),
  fatal: z.optional(z.boolean()),
  line: z.nullish(z.number()),
  column: z.nullish(z.number()),
  endLine: z.nullish(z.number()),
  endColumn: z.nullish(z.number()),
  isFixable: z.boolean(),
  suggestion: z.optional(z.string()),
});

const fileReport = z.object({
  filePath: z.string(),
  /** The file's text, if it holds U+2028 or U+2029. */
  sourceWithSeparators: z.optional(z.string()),
  /** The fixed text, if fixes were asked for and there are any. */
  output: z.optional(z.string()),
  messages: z.array(message),
});

export const reportSchema = z.array(fileReport);

type Message = z.output<typeof message>;
export type FileReport = z.output<typeof fileReport>;

type Renumber = (position: Position) => Position;

const NOT_JAVASCRIPT = /\.(json[5c]?|css|md|ya?ml)$/;

/** JavaScript also ends a line at U+2028 and U+2029. Editors, git and findings do not. */
function renumbering({ filePath, sourceWithSeparators }: FileReport): Renumber {
  if (sourceWithSeparators === undefined || NOT_JAVASCRIPT.test(filePath)) {
    return (position) => position;
  }
  const source = new SourceText(sourceWithSeparators);
  const asEslintCounts = new SourceText(source.text.replace(/[\u2028\u2029]/g, '\n'));
  return (position) => source.positionAt(asEslintCounts.offsetAt(position));
}

function locate(file: string, message: Message, renumber: Renumber): Location {
  const { line, column, endLine, endColumn } = message;
  if (!line) return { file };
  const end = endLine ? renumber({ line: endLine, column: endColumn || 1 }) : undefined;
  return spanning(file, renumber({ line, column: column || 1 }), end);
}

function suggest(
  task: Task | undefined,
  file: string,
  { isFixable, suggestion }: Message,
): Suggestion | undefined {
  if (isFixable) {
    const command = commandOn(task, file, 'eslint', ...(task?.args ?? []), '--fix');
    return { kind: 'refactor', description: 'ESLint can fix this.', command };
  }
  return suggestion === undefined ? undefined : { kind: 'refactor', description: suggestion };
}

export function toProblems(report: FileReport, { cwd, task }: CheckContext): readonly Problem[] {
  const file = projectPath(cwd, report.filePath);
  const renumber = renumbering(report);
  return report.messages.map((message) => {
    const suggestion = suggest(task, file, message);
    return {
      ruleId: message.ruleId ?? (message.fatal ? 'parse' : 'directive'),
      severity: message.severity === 2 ? 'error' : 'warning',
      message: message.message.replaceAll(cwd + sep, '').replaceAll(cwd, '.'),
      location: locate(file, message, renumber),
      ...measureIn(message.ruleId ?? '', message.message),
      ...(suggestion && { suggestion }),
    };
  });
}
