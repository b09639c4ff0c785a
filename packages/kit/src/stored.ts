import type * as z from 'zod/mini';
import { decode, lstatIfPresent, readBytesIfPresent } from './disk.js';
import { CheckFailure } from './errors.js';
import { type Parsed, parseJsonc } from './jsonc.js';
import { isRecord } from './schema.js';
import { shorten } from './text.js';

/** A kind of file that Sentiness writes, and that carries a `schemaVersion`. */
export type StoredFormat<Value> = {
  readonly version: string | number;
  readonly schema: z.ZodMiniType<Value>;
  /** The error codes for a file that is damaged, and for one that is newer if that differs. */
  readonly code: string;
  readonly newerCode?: string;
  /** What to do about a damaged file. */
  readonly remedy: string;
};

/** Says what to do if a later Sentiness wrote this value. */
export function versionProblem(value: unknown, known: string | number): string | undefined {
  const version = isRecord(value) ? String(value.schemaVersion) : '';
  if (version === String(known) || !/^\d/.test(version)) return undefined;
  // Part by part, so that 1.10 comes after 1.9.
  if (version.localeCompare(String(known), 'en', { numeric: true }) < 0) return undefined;
  const cause = `A newer Sentiness wrote it in format ${shorten(version, 20)}, and this one reads ${known}.`;
  return `${cause} Upgrade Sentiness.`;
}

export function damagedFile(
  { code, remedy }: Pick<StoredFormat<unknown>, 'code' | 'remedy'>,
  name: string,
  problem: string,
): CheckFailure {
  return new CheckFailure(`${name} cannot be read (${shorten(problem, 300)}). ${remedy}`, { code });
}

function parseQuickly(text: string): Parsed {
  try {
    return { value: JSON.parse(text) };
  } catch {
    // Ten times slower, but it bears a person's edits and says where a fault is.
    return parseJsonc(text);
  }
}

/** A file that is damaged or newer is an error, so that it is never overwritten. */
export function parseStored<Value>(format: StoredFormat<Value>, text: string, name: string): Value {
  const parsed = parseQuickly(text);
  if ('syntaxError' in parsed)
    throw damagedFile(format, name, `it is not JSON: ${parsed.syntaxError}`);
  const newer = versionProblem(parsed.value, format.version);
  if (newer !== undefined) {
    const code = format.newerCode ?? format.code;
    throw new CheckFailure(`${name} cannot be read. ${newer}`, { code });
  }
  const result = format.schema.safeParse(parsed.value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw damagedFile(
    format,
    name,
    [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '),
  );
}

/** `undefined` if there is no such file. */
export function readStored<Value>(format: StoredFormat<Value>, file: string): Value | undefined {
  if (lstatIfPresent(file)?.isDirectory()) throw damagedFile(format, file, 'it is a folder');
  const bytes = readBytesIfPresent(file);
  return bytes && parseStored(format, decode(bytes), file);
}
