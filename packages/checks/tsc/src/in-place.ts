// A project that builds on no other needs no copy, as nothing has to be emitted for it.
import { join, resolve } from 'node:path';
import { type CheckContext, parseJson } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import { hasRedirectedImports } from './build-info.js';
import {
  type Compilation,
  type Compiler,
  checkingFlags,
  compile,
  findBlocker,
  NO_EMIT,
  readOutput,
  refuseBadConfig,
  startCompiler,
} from './compile.js';
import { openSlot } from './state.js';

type Call = {
  /** What is checked, for messages. */
  readonly subject: string;
  readonly args: readonly string[];
  readonly configs: readonly string[];
  /** Whether the project's own run would emit declarations, and so report the errors in them. */
  readonly emitsDeclarations: boolean;
};

const shownConfigSchema = z.object({ files: z.nullish(z.array(z.string())) });

export async function compileInPlace(
  ctx: CheckContext,
  compiler: Compiler,
  { subject, args, configs, emitsDeclarations }: Call,
): Promise<Compilation> {
  const cwd = join(ctx.cwd, compiler.task.folder);
  const setup = [compiler.id, await Promise.all(configs.map((file) => ctx.fs.readFile(file)))];
  const run = async (...extra: readonly string[]): Promise<Compilation> => {
    const slot = await openSlot(ctx, [compiler.task, extra], setup);
    const flags = [...args, ...NO_EMIT, ...checkingFlags(compiler, slot.buildInfoFile), ...extra];
    const runFrom = async (earlier: string | undefined): Promise<Compilation> => {
      await slot.lend(earlier);
      const result = await compile(ctx, compiler, flags, cwd);
      const buildInfo = await readIfPresent(ctx.fs, slot.buildInfoFile);
      if (!result.consulted && hasRedirectedImports(earlier, buildInfo)) return runFrom(undefined);
      if (buildInfo !== earlier) await slot.keep({ buildInfo });
      return { ...readOutput(compiler, result, cwd), consulted: result.consulted };
    };
    return runFrom(slot.state.buildInfo);
  };

  const checked = await run();
  refuseBadConfig(ctx.cwd, subject, checked);
  const { diagnostics } = checked;
  const blocker = await findBlocker(ctx, compiler, { args, cwd }, diagnostics);
  if (blocker || diagnostics.length === 0 || !emitsDeclarations) return { ...checked, blocker };
  // Without emitting, tsc looks for errors in declarations only if it finds no other.
  const all = [...diagnostics, ...(await run('--noCheck')).diagnostics];
  return {
    ...checked,
    diagnostics: [...new Map(all.map((one) => [JSON.stringify(one), one])).values()],
  };
}

/** The files that a config names itself, without those that they import. */
export async function inputsOf(
  ctx: CheckContext,
  compiler: Compiler,
  config: string,
): Promise<readonly string[]> {
  const file = resolve(ctx.cwd, config);
  const result = await startCompiler(ctx, compiler, ['-p', file, '--showConfig'], ctx.cwd);
  // What is wrong with the config is for its own task to say.
  if (result.exitCode !== 0) return [];
  const { files } = await parseJson(shownConfigSchema, result.stdout, `tsc's ${config}`);
  return (files ?? []).map((input) => resolve(file, '..', input));
}
