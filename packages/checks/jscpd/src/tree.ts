import { dirname, join } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';

const IGNORE_FILE = /(^|\/)\.(git)?ignore$/;

/**
 * Copies the files to a folder of their own, and gives its path. jscpd takes no list, and its walk
 * enters `node_modules` and `.git`, and reads ignore files differently by version and outside git.
 */
export async function layOut(ctx: CheckContext, files: readonly string[]): Promise<string> {
  const tree = join(await ctx.fs.realpath(await ctx.folders.scratch()), 'tree');
  await ctx.fs.mkdir(tree, { recursive: true });
  for (const file of files.filter((path) => !IGNORE_FILE.test(path))) {
    const content = await ctx.fs.readFile(file);
    if (content.includes('\0')) continue;
    await ctx.fs.mkdir(dirname(join(tree, file)), { recursive: true });
    await ctx.fs.writeFile(join(tree, file), content);
  }
  return tree;
}
