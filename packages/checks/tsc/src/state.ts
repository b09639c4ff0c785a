// What a compilation leaves for the next one. Each is one file, so that runs cannot mix theirs.
import { join } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { messageOf, readIfPresent, sha256 } from '@sentiness/kit';
import * as z from 'zod/mini';

const diagnosticSchema = z.object({
  code: z.string(),
  message: z.string(),
  place: z.optional(z.object({ file: z.string(), line: z.number(), column: z.number() })),
});
const stateSchema = z.object({
  /** tsc's own incremental state. */
  buildInfo: z.optional(z.string()),
  /** What others may import, by path. The incremental state takes it to be there. */
  outputs: z.optional(z.record(z.string(), z.string())),
  compilation: z.optional(
    z.object({
      diagnostics: z.array(diagnosticSchema),
      files: z.array(z.string()),
      blocker: z.optional(diagnosticSchema),
    }),
  ),
  /** Names all that `compilation` depends on, if it may be given again. */
  stamp: z.optional(z.string()),
});

export type State = z.infer<typeof stateSchema>;

export type Slot = {
  /** Empty if nothing is kept, or not for this setup. */
  readonly state: State;
  /** Where the compiler is to find its incremental state, which `lend` puts there. */
  readonly buildInfoFile: string;
  lend(buildInfo: string | undefined): Promise<void>;
  keep(state: State): Promise<void>;
};

async function bestEffort<Value>(
  ctx: CheckContext,
  step: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await step();
  } catch (error) {
    ctx.logger.debug(`tsc goes without its incremental state: ${messageOf(error)}`);
    return undefined;
  }
}

/**
 * The state kept under `name`, if it was made with the same `setup`. tsc believes whatever it is
 * lent, so a checksum guards against damage and torn writes.
 */
export async function openSlot(ctx: CheckContext, name: unknown, setup: unknown): Promise<Slot> {
  const key = sha256(JSON.stringify(name));
  const buildInfoFile = join(await ctx.folders.scratch(), `${key}.tsbuildinfo`);
  const keptFile = async (): Promise<string> => join(await ctx.folders.state(), key);
  const seal = (text: string): string => sha256(JSON.stringify([ctx.cwd, setup]) + text);
  const kept = await bestEffort(ctx, async () => {
    const sealed = (await readIfPresent(ctx.fs, await keptFile())) ?? '';
    const text = sealed.slice(sealed.indexOf('\n') + 1);
    return sealed.startsWith(seal(text)) ? stateSchema.parse(JSON.parse(text)) : undefined;
  });
  return {
    state: kept ?? {},
    buildInfoFile,
    async lend(buildInfo) {
      await ctx.fs.rm(buildInfoFile, { force: true });
      if (buildInfo) await ctx.fs.writeFile(buildInfoFile, buildInfo);
    },
    async keep(state) {
      const text = JSON.stringify(state);
      await bestEffort(ctx, async () =>
        ctx.fs.writeFile(await keptFile(), `${seal(text)}\n${text}`),
      );
    },
  };
}
