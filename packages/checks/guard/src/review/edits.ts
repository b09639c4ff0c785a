import type { Change, ChangedFile, CheckContext } from '@sentiness/check-sdk';
import { readIfPresent } from '@sentiness/kit';

/** A file's text on the base and today. `undefined` stands for no file. */
export type Edit = {
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
};

export async function readEdits(
  ctx: CheckContext,
  change: Change,
  files: readonly ChangedFile[],
): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const { path, status } of files) {
    const before = status === 'added' ? undefined : await change.readBase(path);
    const after = status === 'deleted' ? undefined : await readIfPresent(ctx.fs, path);
    edits.push({ path, before, after });
  }
  return edits;
}
