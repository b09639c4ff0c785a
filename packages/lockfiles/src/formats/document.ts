import { CheckFailure, issuePath, messageOf } from '@sentiness/check-sdk';
import type * as z from 'zod/mini';

type Format<Content> = {
  readonly parse: (text: string) => unknown;
  readonly schema: z.ZodMiniType<Content>;
  readonly remedy?: string;
};

export const MEND_BY_HAND = 'Mend it, then check again.';
const REGENERATE = 'Restore it from git, or let the package manager write it again.';

/** Parses and validates a file's text. Either failure names the file, the cause and the remedy. */
export function readDocument<Content>(
  path: string,
  text: string,
  { parse, schema, remedy = REGENERATE }: Format<Content>,
): Content {
  const damaged = (reason: string, cause?: unknown): CheckFailure =>
    new CheckFailure(`${path} cannot be read (${reason}). ${remedy}`, { cause });
  if (/^<{7} /m.test(text)) throw damaged('it holds a merge conflict');
  let value: unknown;
  try {
    value = parse(text);
  } catch (cause) {
    throw damaged(messageOf(cause).replace(/\n.*/s, ''), cause);
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [place] = result.error.issues.map((issue) => issuePath(issue).join('.'));
  throw damaged(place ? `"${place}" is missing or has the wrong type` : 'it holds no object');
}
