// Linting in a program of our own, which tells what findings depend on and may stay on as a worker.
import { join, resolve } from 'node:path';
import { type CheckContext, type CheckResult, parseJson } from '@sentiness/check-sdk';
import { findPackage, launcherEnv } from '@sentiness/kit';
import { askProgram, CODE, consultedSchema, lookupsOf } from '@sentiness/kit/programs';
import * as z from 'zod/mini';
import type { Request } from '../programs/lint.js';
import PROGRAM from '../programs/lint.ts?bundle';
import { type FileReport, reportSchema } from './normalize.js';
import { eslintEnv, folderOf, warningLimit } from './tool.js';

export type Linting = Pick<CheckResult, 'inputs' | 'lookups' | 'keys'> & {
  readonly reports: readonly FileReport[];
  /** True if a rule was seen to be on. */
  readonly hasRules?: boolean;
};

const answerSchema = z.union([
  z.object({ failure: z.string() }),
  z.object({
    reports: reportSchema,
    hasRules: z.boolean(),
    gap: z.optional(z.string()),
    keys: z.optional(z.array(z.nullable(z.string()))),
    consulted: z.optional(
      z.object({ read: z.array(z.string()), compiler: consultedSchema, plugins: consultedSchema }),
    ),
  }),
]);

type Answer = Exclude<z.output<typeof answerSchema>, { readonly failure: string }>;

function dependenciesOf(
  ctx: CheckContext,
  { consulted }: Answer,
): Pick<Linting, 'inputs' | 'lookups'> {
  if (consulted === undefined) return {};
  const { read, compiler, plugins } = consulted;
  const reachesOut = ctx.task?.targets?.some((target) => target.includes('..'));
  return {
    inputs: [...new Set([read, compiler.missed, plugins.read, plugins.missed].flat())],
    lookups: [
      { path: reachesOut ? '/' : folderOf(ctx) },
      ...lookupsOf(compiler, CODE),
      ...lookupsOf(plugins),
    ],
  };
}

/** `targets` go with `ctx.files`. `undefined` if it fails, which ESLint's own command explains better. */
export async function lintInProgram(
  ctx: CheckContext,
  { flags, walked }: Pick<Request, 'flags' | 'walked'>,
  targets: readonly string[],
): Promise<Linting | undefined> {
  const cwd = join(ctx.cwd, folderOf(ctx));
  const eslint = await findPackage(ctx.fs, cwd, 'eslint');
  if (eslint === undefined) return undefined;
  // Whether one more warning is too many depends on those of the other files.
  const known = warningLimit(ctx.task) > 0 ? undefined : ctx.reuse?.knownKeys?.();
  const tsconfigs = ctx.projectFiles.filter((file) => /[tj]sconfig[^/]*\.json$/.test(file));
  const request: Request = {
    eslint: eslint.folder,
    root: ctx.cwd,
    flags,
    walked,
    files: ctx.files.map((file, index) => ({
      path: resolve(ctx.cwd, file),
      target: targets[index] ?? file,
      knownKeys: known?.get(file) ?? [],
    })),
    tsconfigs: ctx.reuse?.knownKeys && tsconfigs.map((file) => resolve(ctx.cwd, file)),
  };
  const own = { ...ctx.task?.env, ...eslintEnv(walked !== undefined) };
  const env = { ...own, ...launcherEnv(eslint, { ...ctx.env, ...own }) };
  const json = await askProgram(ctx, { program: PROGRAM, request, cwd, env });
  const answer =
    typeof json === 'string'
      ? await parseJson(answerSchema, json, "ESLint's report")
      : { failure: json.stderr };
  if ('failure' in answer) {
    ctx.logger.debug(`ESLint failed as a library: ${answer.failure}`);
    return undefined;
  }
  if (answer.gap) ctx.logger.debug(`ESLint cannot stay loaded, as its setup ${answer.gap}.`);
  const keyed = ctx.files.flatMap((file, index) => {
    const key = answer.keys?.[index];
    return key ? [[file, key] as const] : [];
  });
  const { reports, hasRules } = answer;
  return { reports, hasRules, keys: known && new Map(keyed), ...dependenciesOf(ctx, answer) };
}
