import { parseJson } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { failAs } from '../failure.js';
import { SeveritySchema } from '../options.js';

const MAX_CLAIMS = 200;

const text = z.string().check(z.trim(), z.minLength(1));

const ClaimSchema = z.object({
  file: text,
  line: z.nullish(z.number()),
  quote: z.string(),
  severity: SeveritySchema,
  rule: text,
  message: text,
});

const AnswerSchema = z.object({ findings: z.array(ClaimSchema).check(z.maxLength(MAX_CLAIMS)) });

/** A finding as the model states it, before its quotation is checked. */
export type Claim = z.infer<typeof ClaimSchema>;

/** What a model is to answer with. */
export type AnswerForm<Answer> = { readonly schema: string; parse(text: string): Promise<Answer> };

export function closedObject(properties: object): object {
  return {
    type: 'object',
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

/** In the narrow dialect that every CLI takes: no limits, no optional keys, no other keys. */
const ANSWER_JSON_SCHEMA: string = JSON.stringify(
  closedObject({
    findings: {
      type: 'array',
      items: closedObject({
        file: { type: 'string' },
        line: { type: 'integer' },
        quote: { type: 'string' },
        severity: { type: 'string', enum: SeveritySchema.options },
        rule: { type: 'string' },
        message: { type: 'string' },
      } satisfies Record<keyof Claim, object>),
    },
  }),
);

/** Takes bare JSON or a single fenced block. JSON picked out of prose could be a mere example. */
export function parseAnswer<Answer>(
  schema: z.ZodMiniType<Answer>,
  answer: string,
  list: string,
): Promise<Answer> {
  const blocks = answer.split(/^```(?:json)?[ \t]*$/im);
  const json = (blocks.length === 3 && blocks[1]) || answer;
  return parseJson(schema, json, 'The answer').catch(
    failAs('ANSWER_MALFORMED', `It must be one JSON object with a list of ${list}.`),
  );
}

export const FINDINGS: AnswerForm<readonly Claim[]> = {
  schema: ANSWER_JSON_SCHEMA,
  parse: async (answer) => (await parseAnswer(AnswerSchema, answer, 'findings')).findings,
};
