import type { Options } from '@sentiness/check-sdk';
import * as z from 'zod/mini';

const PERCENTAGE = 'expected a percentage from 0 to 100';
const percentage = z.number(PERCENTAGE).check(z.gte(0, PERCENTAGE), z.lte(100, PERCENTAGE));

// In a list of globs, a negated one would match nearly every file.
const glob = z.string().check(z.regex(/^[^!]/, 'expected a glob that does not start with "!"'));

export const optionSchemas = {
  report: z.optional(z.string().check(z.minLength(1))),
  exclude: z._default(z.array(glob), []),
  thresholds: z.prefault(
    z.strictObject({
      lineCoverage: z._default(percentage, 0),
      diffLineCoverage: z._default(percentage, 80),
    }),
    {},
  ),
};

export type CoverageOptions = Options<typeof optionSchemas>;
