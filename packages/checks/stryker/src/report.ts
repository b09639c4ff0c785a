import * as z from 'zod/mini';

const positionSchema = z.object({ line: z.int(), column: z.int() });

const mutantSchema = z.object({
  mutatorName: z.string(),
  replacement: z.string(),
  status: z.enum([
    'Killed',
    'Timeout',
    'Survived',
    'NoCoverage',
    'Ignored',
    'CompileError',
    'RuntimeError',
    'Pending',
  ]),
  location: z.object({ start: positionSchema, end: positionSchema }),
});

export const reportSchema = z.object({
  files: z.record(z.string(), z.object({ source: z.string(), mutants: z.array(mutantSchema) })),
  testFiles: z._default(z.record(z.string(), z.unknown()), {}),
});

export type Report = z.infer<typeof reportSchema>;
export type Mutant = z.infer<typeof mutantSchema>;

export type MutantCounts = {
  readonly detected: number;
  readonly undetected: number;
  /** Disabled by a comment or by the config, or refused by a type checker. */
  readonly ignored: number;
  /** The test runner gave no answer for these. */
  readonly untested: number;
};

export function isUndetected({ status }: Mutant): boolean {
  return status === 'Survived' || status === 'NoCoverage';
}

export function countMutants({ files }: Report): MutantCounts {
  const mutants = Object.values(files).flatMap((file) => file.mutants);
  const count = (...statuses: readonly Mutant['status'][]): number =>
    mutants.filter(({ status }) => statuses.includes(status)).length;
  return {
    detected: count('Killed', 'Timeout'),
    undetected: mutants.filter(isUndetected).length,
    ignored: count('Ignored', 'CompileError'),
    untested: count('RuntimeError', 'Pending'),
  };
}
