// Real copies of the user's folders, for work that writes wherever it likes.
import { constants, existsSync, readlinkSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { copyFile, mkdir, readdir } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { allEnded, hasErrorCode } from '@sentiness/kit';

/** Where a real path stands in the copy, or `undefined` if it has no place there. */
export type PlaceOf = (real: string) => string | undefined;

/** Gives the paths in `from` their places in `to`. */
export function placesIn(from: string, to: string): PlaceOf {
  return (real) => {
    const path = relative(from, real);
    return isAbsolute(path) || path.split(sep)[0] === '..' ? undefined : join(to, path);
  };
}

/** What we may not read, or what just vanished, the tools cannot read either. */
export function unlessUnreadable(error: unknown): void {
  if (!hasErrorCode(error, 'EACCES', 'EPERM', 'ENOENT')) throw error;
}

/** Where a link leads in the end, or would if that existed. */
export function targetOf(link: string): string {
  return existsSync(link)
    ? realpathSync.native(link)
    : resolve(realpathSync.native(dirname(link)), readlinkSync(link));
}

/** Makes `copy` lead to where `target` stands in the copy, or else to `target` itself. */
export function linkTo(target: string, copy: string, placeOf: PlaceOf): void {
  const place = placeOf(target);
  const isFile = existsSync(target) && statSync(target).isFile();
  const text = place === undefined ? target : relative(dirname(copy), place) || '.';
  symlinkSync(text, copy, isFile ? 'file' : 'junction');
}

/** Copies a folder. Its links lead into the copy wherever their targets have a place there. */
export function copyTree(
  folder: string,
  destination: string,
  placeOf: PlaceOf,
  isLeftOut: (name: string) => boolean,
): Promise<void> {
  const top = realpathSync.native(folder);
  const inTree = placesIn(top, destination);
  const copy = async (from: string, to: string): Promise<void> => {
    await mkdir(to, { recursive: true });
    const entries = await readdir(from, { withFileTypes: true });
    const work = entries.map(async (entry) => {
      if (from === top && isLeftOut(entry.name)) return;
      const [real, made] = [join(from, entry.name), join(to, entry.name)];
      if (entry.isDirectory()) await copy(real, made);
      else if (entry.isFile()) await copyFile(real, made, constants.COPYFILE_FICLONE);
      else if (entry.isSymbolicLink()) {
        // A link in `.bin` goes through its package's, which may have to lead elsewhere.
        const next = resolve(from, readlinkSync(real));
        linkTo(inTree(next) ? next : targetOf(real), made, (path) => inTree(path) ?? placeOf(path));
      }
    });
    await allEnded(work.map((one) => one.catch(unlessUnreadable)));
  };
  return copy(top, destination);
}
