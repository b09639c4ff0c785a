// Compiling in a program of our own, which loads TypeScript as a library and may stay on as a worker.
import { dirname, join } from 'node:path';
import {
  type CheckContext,
  type ExecFileResult,
  parseJson,
  toolFailure,
} from '@sentiness/check-sdk';
import { askProgram, type Consulted, consultedSchema } from '@sentiness/kit/programs';
import * as z from 'zod/mini';
import type { Request } from '../programs/compile.js';
import PROGRAM from '../programs/compile.ts?bundle';
import type { Shadow } from './shadow.js';
import { TSC } from './tool.js';

export type Run = ExecFileResult & { readonly consulted?: Consulted | undefined };

const runsSchema = z.array(
  z.object({ exitCode: z.number(), stdout: z.string(), consulted: z.optional(consultedSchema) }),
);

export async function runInLibrary(
  ctx: CheckContext,
  { typescript, commandLines }: Pick<Request, 'typescript' | 'commandLines'>,
  cwd: string,
  shadow?: Shadow,
): Promise<readonly Run[]> {
  const isKept = ctx.reuse?.knownKeys !== undefined;
  const real = await ctx.folders.scratch();
  // Each run has another scratch folder. Stored state holds relative paths, so the depth must stay.
  const mount =
    shadow?.isMovable && isKept
      ? { real, as: join(dirname(dirname(real)), 'sentiness', 'any') }
      : undefined;
  const request: Request = {
    typescript,
    commandLines,
    isKept,
    shadow: shadow && { copy: shadow.of(shadow.originals[0]), originals: shadow.originals },
  };
  const env = { ...ctx.task?.env };
  const question = { program: PROGRAM, request, cwd, env, mount, isOwnCopy: shadow !== undefined };
  const answer = await askProgram(ctx, question);
  if (typeof answer !== 'string') throw toolFailure(TSC.name, 'crashed', answer);
  const runs = await parseJson(runsSchema, answer, "tsc's report");
  return runs.map((run) => ({ ...run, stderr: '' }));
}
