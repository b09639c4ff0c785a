// A file name may be any bytes, while tools take only text. Each stray byte of a name that is not
// UTF-8 is kept as half a surrogate pair, which no real text holds.
import { isUtf8 } from 'node:buffer';

const FIRST_HALF_PAIR = 0xdc00;
const STRAY_BYTE = /([\udc80-\udcff])/u;

const byteOf = (stray: string): number => stray.charCodeAt(0) - FIRST_HALF_PAIR;

/** One path, or a listing of them that NULs divide. */
export function decodeNames(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
    const own = Buffer.from(run, 'latin1');
    if (isUtf8(own)) return own.toString();
    return Array.from(own, (byte) => String.fromCharCode(FIRST_HALF_PAIR + byte)).join('');
  });
}

export function isMisnamed(path: string): boolean {
  return STRAY_BYTE.test(path);
}

/** A path as the file system knows it. */
export function nameOnDisk(path: string): string | Buffer {
  if (!isMisnamed(path)) return path;
  const parts = path.split(STRAY_BYTE);
  return Buffer.concat(
    parts.map((part) => Buffer.from(isMisnamed(part) ? [byteOf(part)] : Buffer.from(part))),
  );
}

/** With `\xe9` for a stray byte. */
export function printableName(path: string): string {
  return path.replace(new RegExp(STRAY_BYTE, 'gu'), (stray) => `\\x${byteOf(stray).toString(16)}`);
}
