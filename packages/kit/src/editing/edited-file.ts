import { isUtf8 } from 'node:buffer';
import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { decode, lstatIfPresent, readBytesIfPresent } from '../disk.js';
import { CheckFailure } from '../errors.js';

const BOM = '\uFEFF';

/** A user's file that cannot be changed safely. `problem` says why, and what to do. */
export function uneditable(file: string, problem: string): CheckFailure {
  return new CheckFailure(`${file}: ${problem}`, { code: 'FILE_NOT_EDITABLE' });
}

export function lineEndingOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

/** The file's text without its BOM, or nothing if there is no file. */
export function readText(file: string): string {
  const bytes = readBytesIfPresent(file) ?? Buffer.alloc(0);
  if (!isUtf8(bytes)) throw uneditable(file, 'it is not UTF-8. Save it as UTF-8 and try again.');
  return decode(bytes);
}

export function isLink(file: string): boolean {
  return lstatIfPresent(file)?.isSymbolicLink() === true;
}

/**
 * Keeps the file's BOM and mode, and writes through a link. Any other file is deleted if no text
 * is left. True if it changed.
 */
export function writeText(file: string, text: string): boolean {
  if (text === readText(file)) return false;
  if (text === '' && !isLink(file)) {
    rmSync(file);
    return true;
  }
  const hasBom = readBytesIfPresent(file)?.toString().startsWith(BOM);
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, hasBom ? BOM + text : text);
  return true;
}
