// Git may convert a file on its way in: its line endings, or by a filter. Different files on the
// disk then share a content id, and their `form` tells them apart.
import { join } from 'node:path';
import { lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import type { Repository } from './repository.js';
import { fromGitPath, type ProjectRoot } from './root.js';
import { entryOnDisk, type FileEntry, isRegularFile, type Snapshot } from './snapshot.js';

const CONVERTING_ATTRIBUTE = /\s(text|eol|crlf|filter|ident|working-tree-encoding)\b/;
// A file of Git LFS is left out: it is large, and its id names its content.
const FREE_CONVERSION = /(?<=\s)(filter=(?!lfs\b)[\w-]+|ident\b)/g;
// The last of the lines that `ls-files --debug` prints below a path.
const INDEXED_SIZE = /\t([^\0]*)\0(?: .*\n){4} +size: (\d+).*\n/g;

/** All that decides how git converts files here, or `undefined` if it converts none. */
export function conversionRules(
  { root }: ProjectRoot,
  { settings }: Repository,
  files: Snapshot,
): string | undefined {
  const attributes = [...settings.privateAttributes];
  for (const path of files.keys()) {
    if (path.endsWith('.gitattributes'))
      attributes.push(`${path}\n${readBytesIfPresent(join(root, path))}`);
  }
  const isAutomatic = !/^(false|no|off|0|)$/i.test(settings.conversions.get('core.autocrlf') ?? '');
  if (!isAutomatic && !attributes.some((text) => CONVERTING_ATTRIBUTE.test(text))) return undefined;
  return [...settings.conversions, ...attributes].join('\n');
}

/** Line endings show in a file's size. What a filter does is known only from the file itself. */
export async function addForms(
  project: ProjectRoot,
  { git }: Repository,
  files: Map<string, FileEntry>,
  known: {
    readonly rules: string;
    readonly listing: string;
    readonly unvouched: ReadonlyMap<string, unknown>;
  },
): Promise<void> {
  const attributes = [...new Set(known.rules.match(FREE_CONVERSION))].map(
    (one) => `:(attr:${one})`,
  );
  const filtered =
    attributes.length > 0 ? await git.records(['ls-files', '-z', ...attributes]) : [];
  const toRead = new Set(filtered.map((path) => fromGitPath(project, path)));
  const sizes = new Map<string, string>();
  for (const [, path = '', size = '0'] of known.listing.matchAll(INDEXED_SIZE)) {
    // The index has 0 for a size that it does not know.
    if (size !== '0') sizes.set(fromGitPath(project, path), size);
  }
  const formOf = (path: string): string | undefined => {
    if (toRead.has(path)) return entryOnDisk(project, path)?.id;
    const indexed = known.unvouched.has(path) ? undefined : sizes.get(path);
    return indexed ?? String(lstatIfPresent(join(project.root, path))?.size);
  };
  files.forEach((entry, path) => {
    if (isRegularFile(entry) && !entry.isAbsent) files.set(path, { ...entry, form: formOf(path) });
  });
}
