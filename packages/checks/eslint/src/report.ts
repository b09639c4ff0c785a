import * as z from 'zod/mini';

/**
 * An ESLint formatter. The built-in `json` one also prints each clean file, the source of each
 * other file and the text of each fix, which is most of its output.
 * What eslint-suppressions.json hides is reported too: a count cannot tell old from new.
 */
export const FORMATTER = `
const isOnlyCounted = ({ suppressions }) => suppressions.every(({ kind }) => kind === 'file');
module.exports = (results) =>
  JSON.stringify(
    results
      .map((result) => ({
        ...result,
        messages: [...result.messages, ...(result.suppressedMessages ?? []).filter(isOnlyCounted)],
      }))
      .filter(({ messages }) => messages.length > 0)
      .map(({ filePath, messages, source = '' }) => ({
        filePath,
        sourceWithSeparators: /[\\u2028\\u2029]/.test(source) ? source : undefined,
        messages: messages.map(({ fix, suggestions, ...message }) => ({
          ...message,
          isFixable: Boolean(fix),
          suggestion: suggestions?.[0]?.desc,
        })),
      })),
  );
`;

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
  messages: z.array(message),
});

export const reportSchema = z.array(fileReport);

export type Message = z.output<typeof message>;
export type FileReport = z.output<typeof fileReport>;
