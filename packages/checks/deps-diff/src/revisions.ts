import { type Change, type ChangedFile, CheckFailure, type FileSystem } from '@sentiness/check-sdk';
import { UnsupportedLockfile } from '@sentiness/kit/lockfiles';

type Parse<Content> = (path: string, text: string) => Promise<Content>;

/** A changed file's two sides. A side is `undefined` where the file does not exist. */
export type Revision<Content> = {
  readonly path: string;
  readonly before: Content | undefined;
  readonly after: Content | undefined;
};

export type UnreadFile = { readonly path: string; readonly reason: string };

export type Revisions<Content> = {
  readonly revisions: readonly Revision<Content>[];
  readonly unread: readonly UnreadFile[];
};

async function parseSide<Content>(
  parse: Parse<Content>,
  path: string,
  text: string | undefined,
): Promise<Content | CheckFailure | undefined> {
  try {
    return text === undefined ? undefined : await parse(path, text);
  } catch (error) {
    if (error instanceof CheckFailure) return error;
    throw error;
  }
}

/**
 * Parses both sides of each file. One that is damaged today is a failure. An unsupported format
 * and a damaged base are not the change's fault, so those files are only set aside.
 */
export async function readRevisions<Content>(
  fs: FileSystem,
  change: Change,
  files: readonly ChangedFile[],
  parse: Parse<Content>,
): Promise<Revisions<Content>> {
  const revisions: Revision<Content>[] = [];
  const unread: UnreadFile[] = [];
  for (const { path, status } of files) {
    const baseText = status === 'added' ? undefined : await change.readBase(path);
    const text = status === 'deleted' ? undefined : await fs.readFile(path);
    const before = await parseSide(parse, path, baseText);
    const after = await parseSide(parse, path, text);
    if (after instanceof UnsupportedLockfile) {
      unread.push({ path, reason: after.message });
    } else if (after instanceof CheckFailure) {
      throw after;
    } else if (before instanceof CheckFailure) {
      unread.push({ path, reason: `The base's copy of ${path} cannot be read.` });
    } else {
      revisions.push({ path, before, after });
    }
  }
  return { revisions, unread };
}
