import { dirname, join } from 'node:path';
import { readIfPresent } from '@sentiness/kit';
import { diskAt, makeIgnoredFolder } from '@sentiness/kit/disk';
import { withLock } from '@sentiness/kit/lock';
import { parseStored } from '@sentiness/kit/stored';
import writeFileAtomic from 'write-file-atomic';
import type * as z from 'zod/mini';
import { LOCAL_FOLDER } from '../folders.js';

export const SCHEMA_VERSION = 1;

export function parseReviewFile<Value>(
  schema: z.ZodMiniType<Value>,
  text: string,
  path: string,
): Value {
  const remedy = 'Fix the file, or delete it to forget what it held.';
  return parseStored(
    { version: SCHEMA_VERSION, schema, code: 'REVIEW_STORE_INVALID', remedy },
    text,
    path,
  );
}

export async function readStored<Value>(
  schema: z.ZodMiniType<Value>,
  root: string,
  path: string,
): Promise<Value | undefined> {
  const text = await readIfPresent(diskAt(root), path);
  return text === undefined ? undefined : parseReviewFile(schema, text, path);
}

/** By rename, so that a reader sees the old text or the new, and a crash loses neither. */
export async function writeText(file: string, text: string): Promise<void> {
  await diskAt('.').mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, text);
}

export function writeStored(root: string, path: string, value: object): Promise<void> {
  return writeText(join(root, path), `${JSON.stringify(value, null, 2)}\n`);
}

/** One lock for the state and the decisions. It is never held while a model or a person thinks. */
export async function withStoreLock<Result>(
  root: string,
  write: () => Promise<Result>,
): Promise<Result> {
  makeIgnoredFolder(join(root, LOCAL_FOLDER));
  return withLock(join(root, LOCAL_FOLDER, 'state'), write);
}
