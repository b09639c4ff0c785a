import type * as z from 'zod/mini';
import { CheckFailure, messageOf } from '../../errors.js';
import { parseJsonc } from '../../jsonc.js';
import { issuePath } from '../../schema.js';

type Format<Content> = {
  /** Throws on a syntax error. By default, the text is JSON with comments. */
  readonly parse?: (text: string) => unknown;
  readonly schema: z.ZodMiniType<Content>;
  readonly remedy?: string;
};

export const FIX_BY_HAND = 'Fix it, then check again.';
const REGENERATE = 'Restore it from git, or let the package manager write it again.';

function readJsonc(text: string): unknown {
  const parsed = parseJsonc(text);
  if ('value' in parsed) return parsed.value;
  throw new SyntaxError(parsed.syntaxError);
}

/** Parses and validates a file's text. Either failure names the file, the cause and the remedy. */
export function readDocument<Content>(
  path: string,
  text: string,
  { parse = readJsonc, schema, remedy = REGENERATE }: Format<Content>,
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
