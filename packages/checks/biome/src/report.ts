import type { Severity } from '@sentiness/check-sdk';
import type { Position } from '@sentiness/kit';
import * as z from 'zod/mini';

export type Place =
  | { readonly unit: 'bytes'; readonly start: number; readonly end: number }
  | { readonly unit: 'code-points'; readonly start: Position; readonly end: Position };

/** What the two shapes of Biome's JSON report have in common. */
export type Diagnostic = {
  readonly category: string;
  readonly severity: Severity;
  readonly message: string;
  readonly file: string | undefined;
  /** Absent when the diagnostic is about a whole file. */
  readonly place: Place | undefined;
  readonly advice: readonly string[];
};

const SEVERITIES = {
  fatal: 'error',
  error: 'error',
  warning: 'warning',
  information: 'info',
  info: 'info',
  hint: 'info',
} as const;

const common = {
  category: z.nullish(z.string()),
  severity: z.enum(['fatal', 'error', 'warning', 'information', 'info', 'hint']),
};

const position = z.object({ line: z.number(), column: z.number() });

/** The shape since 2.4. */
const lineDiagnostic = z.pipe(
  z.object({
    ...common,
    message: z.string(),
    location: z.nullish(z.object({ path: z.string(), start: position, end: position })),
    advices: z.array(z.object({ text: z.string() })),
  }),
  z.transform(
    ({ category, severity, message, location, advices }): Diagnostic => ({
      category: category ?? '',
      severity: SEVERITIES[severity],
      message,
      file: location?.path,
      place:
        location && location.start.line > 0
          ? { unit: 'code-points', start: location.start, end: location.end }
          : undefined,
      advice: advices.map(({ text }) => text),
    }),
  ),
);

const markup = z.array(z.object({ content: z.string() }));

/** The shape before 2.4. */
const spanDiagnostic = z.pipe(
  z.object({
    ...common,
    description: z.string(),
    location: z.object({
      path: z.nullish(z.union([z.object({ file: z.string() }), z.string()])),
      span: z.nullish(z.tuple([z.number(), z.number()])),
    }),
    advices: z.object({
      advices: z.array(z.object({ log: z.optional(z.tuple([z.string(), markup])) })),
    }),
  }),
  z.transform(
    ({ category, severity, description, location: { path, span }, advices }): Diagnostic => ({
      category: category ?? '',
      severity: SEVERITIES[severity],
      message: description,
      file: typeof path === 'string' ? undefined : path?.file,
      place: span ? { unit: 'bytes', start: span[0], end: span[1] } : undefined,
      advice: advices.advices.flatMap(({ log }) =>
        log ? [log[1].map(({ content }) => content).join('')] : [],
      ),
    }),
  ),
);

export const reportSchema = z.object({
  summary: z.object({ diagnosticsNotPrinted: z.literal(0) }),
  diagnostics: z.array(z.union([lineDiagnostic, spanDiagnostic])),
});
