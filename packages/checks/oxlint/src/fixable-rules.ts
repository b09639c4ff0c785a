import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type CheckContext, detectTool, parseJson, runTool } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import * as z from 'zod/mini';
import { OXLINT } from './tool.js';

const rulesSchema = z.array(z.object({ fix: z.string(), docs_url: z.string() }));

async function askOxlint(ctx: CheckContext): Promise<readonly string[]> {
  const { stdout } = await runTool(ctx, OXLINT, ['--rules', '--format=json']);
  const rules = await parseJson(rulesSchema, stdout, "oxlint's list of rules");
  // The other kinds of fix are conditional, or need a flag that may change what the code does.
  return rules.filter(({ fix }) => fix === 'fixable_fix').map((rule) => rule.docs_url);
}

async function remember(ctx: CheckContext, path: string, text: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  try {
    await ctx.fs.writeFile(draft, text);
    await ctx.fs.rename(draft, path);
  } catch (error) {
    ctx.logger.debug("oxlint's fixable rules were not saved, and will be asked for again", {
      error,
    });
  }
}

/** The documentation URLs of the rules that `--fix` always fixes. oxlint is asked once a version. */
export async function readFixableRules(ctx: CheckContext): Promise<ReadonlySet<string>> {
  const { version } = await detectTool(ctx, OXLINT);
  const path = join(await ctx.folders.state(), `fixable-rules-${version}.txt`);
  const saved = await readIfPresent(ctx.fs, path);
  if (saved !== undefined) return new Set(saved.split('\n'));
  const urls = await askOxlint(ctx);
  await remember(ctx, path, urls.join('\n'));
  return new Set(urls);
}
