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
  messages: z.array(message),
});

export const reportSchema = z.array(fileReport);

export type Message = z.output<typeof message>;
export type FileReport = z.output<typeof fileReport>;
