import { posix } from 'node:path';
import { type CheckContext, runTool } from '@sentiness/check-sdk';
import { filesNamed } from '@sentiness/kit';
import { filesOfTask, fromTask } from '@sentiness/kit/tasks';
import { fileAt } from './normalize.js';
import { batchesOf, flagsOf, hasFlag, isConfig, OXLINT } from './tool.js';

function isExclusion(target: string): boolean {
  return target.startsWith('!');
}

/** The files that oxlint would lint, if it were given these files and folders of the project. */
export async function listLinted(
  ctx: CheckContext,
  paths: readonly string[],
): Promise<ReadonlySet<string>> {
  const elsewhere = (ctx.task?.targets ?? [])
    .filter(isExclusion)
    .map((target) => `/${target.slice(1)}`);
  const flags = [
    '--debug=files',
    '--no-error-on-unmatched-pattern',
    // A copy of the project may have no `.gitignore` to keep the walk out of its packages.
    ...['node_modules', ...elsewhere].map((pattern) => `--ignore-pattern=${pattern}`),
  ];
  const listings: string[] = [];
  for (const batch of batchesOf(ctx, paths)) {
    const args = [...flags, ...flagsOf(ctx), ...batch];
    listings.push((await runTool(ctx, OXLINT, args, { exitCodes: [0] })).stdout);
  }
  return new Set(listings.flatMap((text) => text.split(/\r?\n/)).map((path) => fileAt(ctx, path)));
}

/** The files and folders that the task's targets name, with globs expanded as a shell would. */
function startsOf({ task, files }: CheckContext): readonly string[] {
  const { folder = '.', targets = [] } = task ?? {};
  const named = targets.filter((target) => !isExclusion(target));
  if (named.length === 0) return [folder];
  const starts = named.flatMap((target) => {
    const depth = target.split('/').filter((name) => name !== '' && name !== '.').length;
    const startOf = (file: string): string =>
      posix.join(folder, ...fromTask(task, file).split('/').slice(0, depth));
    const covered = filesOfTask({ folder, targets: [target] }, files);
    return target.includes('**') ? covered : covered.map(startOf);
  });
  return [...new Set(starts)];
}

/**
 * The context without the files that oxlint is told to ignore. It skips an ignored folder only in
 * a walk, and would lint a file of it that is given by name.
 */
export async function withoutIgnored(ctx: CheckContext): Promise<CheckContext> {
  const mayIgnore =
    hasFlag(ctx.task, 'ignore-pattern') ||
    hasFlag(ctx.task, 'ignore-path') ||
    filesNamed(ctx, ['.eslintignore']).length > 0;
  if (!mayIgnore) return ctx;
  const linted = await listLinted(ctx, startsOf(ctx));
  return { ...ctx, files: ctx.files.filter((file) => linted.has(file) || isConfig(file)) };
}
