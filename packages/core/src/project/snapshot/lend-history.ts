import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Repository } from './repository.js';

/**
 * Makes a copy a repository of its own, at the user's commit and with the same refs, as a build may
 * ask for its version. It reads the user's objects, and has no remote through which to write.
 */
export async function lendHistory(repository: Repository, copyTop: string): Promise<void> {
  const { root, git, hashName, head, branch } = repository;
  if (head === undefined) return;
  const own = (path: string): string => join(copyTop, '.git', path);
  const env = { GIT_INDEX_FILE: own('index'), GIT_DEFAULT_REF_FORMAT: 'files' };
  const [[objects = '', shallow = ''], refs] = await Promise.all([
    git.lines(['rev-parse', '--git-path', 'objects', '--git-path', 'shallow']),
    git.bytes(['for-each-ref', '--format=%(objectname) %(refname)']),
    git.bytes(['init', '--quiet', '--template=', `--object-format=${hashName}`, copyTop], { env }),
  ]);
  writeFileSync(own('objects/info/alternates'), `${resolve(root, objects)}\n`);
  writeFileSync(own('packed-refs'), refs);
  writeFileSync(own('HEAD'), branch ? `ref: refs/heads/${branch}\n` : `${head}\n`);
  if (existsSync(resolve(root, shallow))) cpSync(resolve(root, shallow), own('shallow'));
  await git.bytes(['-C', copyTop, '-c', 'core.fsmonitor=false', 'read-tree', head], { env });
}
