import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decode, readBytesIfPresent } from '@sentiness/kit/disk';
import ignore, { type Ignore } from 'ignore';
import { isLocalState } from '../../model/own-paths.js';
import { decodeNames, nameOnDisk } from './names.js';

type Rules = { readonly folder: string; readonly patterns: Ignore };
type IgnoreFileReader = (path: string) => Promise<Uint8Array | undefined>;

function isIgnored(rules: readonly Rules[], path: string): boolean {
  // The nearest ignore file that has an opinion decides.
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The files under `root` that no `.gitignore` excludes, found without git. */
export async function walk(
  root: string,
  readIgnoreFile: IgnoreFileReader = async (path) => readBytesIfPresent(join(root, path)),
): Promise<readonly string[]> {
  const files: string[] = [];
  const visit = async (folder: string, inherited: readonly Rules[]): Promise<void> => {
    const ignoreFile = await readIgnoreFile(`${folder}.gitignore`);
    const rules = ignoreFile
      ? [{ folder, patterns: ignore().add(decode(ignoreFile)) }, ...inherited]
      : inherited;
    const asBytes = { withFileTypes: true, encoding: 'latin1' } as const;
    for (const entry of readdirSync(nameOnDisk(join(root, folder)), asBytes)) {
      const name = decodeNames(Buffer.from(entry.name, 'latin1'));
      const path = folder + name + (entry.isDirectory() ? '/' : '');
      if (name === '.git' || name === 'node_modules') continue;
      if (isLocalState(path) || isIgnored(rules, path)) continue;
      if (entry.isDirectory()) await visit(path, rules);
      else files.push(path);
    }
  };
  await visit('', []);
  return files;
}
