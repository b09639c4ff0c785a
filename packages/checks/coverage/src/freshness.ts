import { join } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';
import type { ReportFile } from './report.js';

function plainText(content: string | undefined): string | undefined {
  return content?.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

async function differsFromWorkingTree(ctx: CheckContext, file: string): Promise<boolean> {
  if (ctx.cwd === ctx.projectRoot) return false;
  const judged = await ctx.fs.readFile(file);
  const working = await readIfPresent(ctx.fs, join(ctx.projectRoot, file));
  return plainText(judged) !== plainText(working);
}

/** Why the report cannot describe these files. It holds no source hash, so times decide. */
export async function whyOutdated(
  ctx: CheckContext,
  report: ReportFile,
  files: readonly string[],
): Promise<string | undefined> {
  for (const file of files) {
    if (await differsFromWorkingTree(ctx, file)) {
      return (
        `${file} has unstaged edits, so ${report.path} does not describe the staged file. ` +
        'Stage or stash them, rerun your tests with coverage, then check again.'
      );
    }
    // Every file in a copy of the project is as new as the copy.
    const { mtimeMs } = await ctx.fs.stat(join(ctx.projectRoot, file));
    if (mtimeMs > report.mtimeMs) {
      return `${report.path} is older than ${file}. Rerun your tests with coverage, then check again.`;
    }
  }
  return undefined;
}
