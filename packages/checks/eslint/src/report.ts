import * as z from 'zod/mini';

const message = z.object({
  ruleId: z.nullable(z.string()),
  severity: z.literal([1, 2]),
  message: z.string(),
  fatal: z.optional(z.boolean()),
  line: z.nullish(z.number()),
  column: z.nullish(z.number()),
  endLine: z.nullish(z.number()),
  endColumn: z.nullish(z.number()),
  fix: z.optional(z.object({})),
  suggestions: z.optional(z.array(z.object({ desc: z.string() }))),
});

export const reportSchema = z.array(z.object({ filePath: z.string(), messages: z.array(message) }));

export type Message = z.output<typeof message>;
export type Report = z.output<typeof reportSchema>;
