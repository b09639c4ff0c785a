import { join } from 'node:path';
import { type CheckContext, type ExecFileResult, parseJson } from '@sentiness/check-sdk';
import { findPackage, launcherEnv } from '@sentiness/kit';
import * as z from 'zod/mini';
import type { Request } from '../programs/format.js';
import PROGRAM from '../programs/format.ts?bundle';

// From Prettier 3.6, 3.0 and 2.6. Before that, the command line cannot be loaded without starting it.
const CLI_MODULES = ['internal/legacy-cli.mjs', 'internal/cli.mjs', 'cli.js'];

const answerSchema = z.object({
  stdout: z.string(),
  stderr: z.string(),
  exitCode: z.number(),
  written: z.array(z.tuple([z.string(), z.string()])),
});

/** Does what Prettier's command would in `cwd`, a copy. `undefined` if no worker can. */
export async function formatInWorker(
  ctx: CheckContext,
  cwd: string,
  { flags, paths }: Pick<Request, 'flags' | 'paths'>,
): Promise<ExecFileResult | undefined> {
  const home = join(ctx.cwd, ctx.task?.folder ?? '.');
  const prettier = await findPackage(ctx.fs, home, 'prettier');
  // Only a check that is not cached by file is told of keys. Its plugins may hold on to other files.
  const original = ctx.reuse?.knownKeys && home;
  if (prettier === undefined || (original && ctx.cwd !== ctx.projectRoot)) return undefined;
  const modules = CLI_MODULES.map((name) => join(prettier.folder, name));
  const exists = await Promise.all(modules.map((path) => ctx.fs.exists(path)));
  const cli = modules[exists.indexOf(true)];
  if (cli === undefined) return undefined;
  const request: Request = { cli, flags, paths, original };
  const env = { ...ctx.task?.env, ...launcherEnv(prettier, { ...ctx.env, ...ctx.task?.env }) };
  const json = await ctx.reuse?.askWorker?.({
    program: PROGRAM,
    request,
    cwd,
    env,
    isOwnCopy: true,
  });
  if (json === undefined) return undefined;
  const { written, ...result } = await parseJson(answerSchema, json, "Prettier's report");
  for (const [path, text] of written) await ctx.fs.writeFile(path, text);
  return result;
}
