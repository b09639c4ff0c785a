// semgrep applies its ignore files only as it walks a folder, and scans any file that it is given.
// https://semgrep.dev/docs/semgrepignore-v2-reference
import { posix } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { ancestors, filesNamed, SourceText } from '@sentiness/kit';
import ignore, { type Ignore } from 'ignore';
import { IGNORE_FILE } from './rule-sources.js';

/** Whether the nearest ignore file with an opinion on this file or folder excludes it. */
function isExcluded(byFolder: ReadonlyMap<string, Ignore>, path: string, ending: string): boolean {
  for (const folder of ancestors(posix.dirname(path))) {
    const opinion = byFolder.get(folder)?.test(posix.relative(folder, path) + ending);
    if (opinion?.ignored || opinion?.unignored) return opinion.ignored;
  }
  return false;
}

export async function withoutIgnored(
  ctx: CheckContext,
  files: readonly string[],
): Promise<readonly string[]> {
  const byFolder = new Map<string, Ignore>();
  for (const file of filesNamed(ctx, [IGNORE_FILE])) {
    const { text } = new SourceText(await ctx.fs.readFile(file));
    // Unlike git, semgrep takes `./a` for `/a`.
    const patterns = text.replace(/^(!?)\.\//gm, '$1/');
    byFolder.set(posix.dirname(file), ignore({ ignorecase: false }).add(patterns));
  }
  if (byFolder.size === 0) return files;
  const isIgnored = (file: string): boolean =>
    ancestors(file).some(
      (path) => path !== '.' && isExcluded(byFolder, path, path === file ? '' : '/'),
    );
  return files.filter((file) => !isIgnored(file));
}
