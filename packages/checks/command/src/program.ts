import { resolve } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { findProgram } from '@sentiness/kit';
import type { CommandOptions } from './options.js';

type Lookup = { readonly program: string } | { readonly reason: string };

/** The path of the program in `run`, or why it cannot be started. */
export async function lookUp(ctx: CheckContext, { run, folder }: CommandOptions): Promise<Lookup> {
  const cwd = resolve(ctx.cwd, folder);
  if (!(await ctx.fs.exists(cwd)) || !(await ctx.fs.stat(cwd)).isDirectory) {
    return { reason: `There is no folder ${folder}. Correct the option "folder".` };
  }
  const [name] = run;
  const program = await findProgram({ ...ctx, cwd }, name);
  if (program !== undefined) return { program };
  const remedy = /\s/.test(name)
    ? 'No shell is used, so give each word of "run" as a string of its own.'
    : 'Install it, or correct the option "run".';
  return { reason: `The program "${name}" was not found. ${remedy}` };
}
