import * as z from 'zod/mini';
import { SeveritySchema } from '../options.js';

const SHORT_ID_LENGTH = 10;

const position = z.int().check(z.positive());

/** Whole lines of a file, with what it takes to find them again after an edit. */
const QuotationSchema = z.object({
  line: position,
  endLine: position,
  /** With secrets masked. */
  code: z.string().check(z.regex(/\S/)),
  /** A hash of the lines just above and below. */
  neighbours: z.string(),
  /** How often the file had this code. */
  copies: position,
});

/** A model's finding whose quotation was found in its file. */
export const ReviewFindingSchema = z.object({
  id: z.string().check(z.regex(/^[0-9a-f]{64}$/)),
  file: z.string(),
  rule: z.string(),
  /** As the model rates it. */
  severity: SeveritySchema,
  message: z.string(),
  pass: z.enum(['senior', 'architect']),
  quotation: QuotationSchema,
});

export type Quotation = z.infer<typeof QuotationSchema>;
export type ReviewFinding = z.infer<typeof ReviewFindingSchema>;

export function shortId({ id }: ReviewFinding): string {
  return id.slice(0, SHORT_ID_LENGTH);
}

export function placeOf({ file, quotation }: ReviewFinding): string {
  return `${file}:${quotation.line}`;
}

export function describeFinding(finding: ReviewFinding): string {
  return `${placeOf(finding)} [${finding.rule}] ${finding.message}`;
}
