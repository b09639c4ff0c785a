// Source files that oxlint leaves unexamined without a word.
import { extname, join, posix } from 'node:path';
import { type CheckContext, fileBatches, type Problem } from '@sentiness/check-sdk';
import { projectPath, readIfPresent, type UnexaminedFile } from '@sentiness/kit';
import { listLinted } from './ignored.js';
import { IGNORE_IT } from './normalize.js';
import { lint } from './tool.js';

const MINIFIED_LINE_LENGTH = 500;
const FILES_READ_AT_ONCE = 32;

/**
 * oxlint takes `clamp-min.js` for minified code. This is a finding, which a person can accept,
 * because oxlint cannot be asked whether the config would ignore such a file anyway.
 */
export async function findMistakenForMinified(ctx: CheckContext): Promise<readonly Problem[]> {
  const problems: Problem[] = [];
  for (const file of ctx.files.filter((path) => /[-_]min\./.test(posix.basename(path)))) {
    const lines = (await ctx.fs.readFile(file)).split('\n');
    if (lines.some((line) => line.length > MINIFIED_LINE_LENGTH)) continue;
    const message = 'oxlint skips a file with "-min." or "_min." in its name. Rename it.';
    problems.push({ ruleId: 'skipped-name', severity: 'error', message, location: { file } });
  }
  return problems;
}

async function filesMentioningFlow(ctx: CheckContext, files: readonly string[]): Promise<string[]> {
  const marked: string[] = [];
  for (let start = 0; start < files.length; start += FILES_READ_AT_ONCE) {
    const group = files.slice(start, start + FILES_READ_AT_ONCE);
    const texts = await Promise.all(group.map((file) => readIfPresent(ctx.fs, file)));
    marked.push(...group.filter((_, index) => texts[index]?.includes('@flow')));
  }
  return marked;
}

/** The JavaScript files that mention `@flow` and that oxlint does not ignore. */
async function findFlowFiles(ctx: CheckContext, files: readonly string[]): Promise<string[]> {
  const scripts = files.filter((path) => /\.[cm]?jsx?$/.test(path));
  const marked = await filesMentioningFlow(ctx, scripts);
  const linted = await listLinted(ctx, marked);
  return marked.filter((file) => linted.has(file));
}

/** oxlint hides the syntax errors of a `@flow` file. A copy without that mark shows them. */
export async function findUnparsableFlow(
  ctx: CheckContext,
  silentFiles: readonly string[],
): Promise<readonly UnexaminedFile[]> {
  const files = await findFlowFiles(ctx, silentFiles);
  if (files.length === 0) return [];
  const scratch = await ctx.folders.scratch();
  const originals = new Map(files.map((file, index) => [`${index}${extname(file)}`, file]));
  for (const [copy, file] of originals) {
    const text = await ctx.fs.readFile(file);
    await ctx.fs.writeFile(join(scratch, copy), text.replaceAll('@flow', 'flow'));
  }
  await ctx.fs.writeFile(join(scratch, 'config.json'), '{}');
  const advice = `It is marked @flow, and oxlint cannot parse it. Fix its syntax, ${IGNORE_IT}`;
  const unexamined: UnexaminedFile[] = [];
  for (const batch of fileBatches([...originals.keys()])) {
    const args = ['--config=config.json', '--allow=all', '--no-ignore', ...batch];
    for (const { filename = '' } of (await lint(ctx, args, scratch)).diagnostics) {
      const file = originals.get(projectPath(scratch, filename));
      if (file !== undefined) unexamined.push({ file, advice });
    }
  }
  return unexamined;
}
