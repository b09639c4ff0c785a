import { join } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { messageOf, readIfPresent, sha256 } from '@sentiness/kit';

async function bestEffort(ctx: CheckContext, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    ctx.logger.debug(`tsc goes without its incremental state: ${messageOf(error)}`);
  }
}

/**
 * Lends `compile` a private copy of a config's incremental state, and keeps what it leaves there.
 * tsc believes whatever that file says, so a checksum guards it against damage and torn writes.
 */
export async function withBuildInfo<Result>(
  ctx: CheckContext,
  configFile: string,
  compile: (buildInfoFile: string) => Promise<Result>,
): Promise<Result> {
  // A run on a copy of the project must not evict the state of the real one.
  const name = `${sha256(configFile)}.${ctx.cwd === ctx.projectRoot ? 'tree' : 'copy'}`;
  const privateFile = join(await ctx.folders.scratch(), `${name}.tsbuildinfo`);
  const keptFile = async (): Promise<string> => join(await ctx.folders.state(), name);

  await bestEffort(ctx, async () => {
    const kept = (await readIfPresent(ctx.fs, await keptFile())) ?? '';
    const state = kept.slice(kept.indexOf('\n') + 1);
    if (kept.startsWith(sha256(state))) await ctx.fs.writeFile(privateFile, state);
  });
  const result = await compile(privateFile);
  await bestEffort(ctx, async () => {
    const state = await ctx.fs.readFile(privateFile);
    await ctx.fs.writeFile(await keptFile(), `${sha256(state)}\n${state}`);
  });
  return result;
}
