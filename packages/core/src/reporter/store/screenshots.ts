import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Logger } from '@sentiness/check-sdk';
import { groupBy, messageOf } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import { findingsOf } from '../../model/verdict.js';

const MAX_IMAGE_BYTES = 2 * 2 ** 20;
const MAX_TOTAL_BYTES = 16 * 2 ** 20;

const IMAGE_NAME = /\.(png|jpe?g|gif|webp)$/i;
// How each kind of file starts, in hex. SVG is left out, as it is a document.
const SIGNATURES = {
  png: /^89504e470d0a1a0a/,
  jpeg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};

/** The bytes of a small file that really is inside the project, whatever links lead to it. */
function readInside(root: string, reference: string, maxBytes: number): Buffer | undefined {
  const named = resolve(root, reference);
  if (!named.startsWith(root + sep) || !existsSync(named)) return undefined;
  const real = realpathSync.native(named);
  const stats = statSync(real);
  const isFit = real.startsWith(root + sep) && stats.isFile() && stats.size <= maxBytes;
  return isFit ? readFileSync(real) : undefined;
}

function dataUriOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 12);
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  return type && `data:image/${type};base64,${bytes.toString('base64')}`;
}

/** The images that findings refer to, as far as the room lasts. The page names the others. */
export function screenshotsOf(
  root: string,
  { checks }: Report,
  logger: Logger,
): ReadonlyMap<string, string> {
  const references = findingsOf(checks).flatMap((finding) => finding.references ?? []);
  const screenshots = new Map<string, string>();
  let room = MAX_TOTAL_BYTES;
  // The page holds an image once for each finding that names it, so each mention takes room.
  const mentions = groupBy(
    references.filter((name) => IMAGE_NAME.test(name)),
    (name) => name,
  );
  for (const [reference, { length }] of mentions) {
    try {
      const bytes = readInside(root, reference, Math.min(MAX_IMAGE_BYTES, room / length));
      const uri = bytes && dataUriOf(bytes);
      if (!bytes || !uri) continue;
      screenshots.set(reference, uri);
      room -= bytes.length * length;
    } catch (error) {
      logger.warn(`The page leaves out ${reference}: ${messageOf(error)}`);
    }
  }
  return screenshots;
}
