import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isMisnamed } from './names.js';
import { toGitPath } from './root.js';
import { type Checkout, type FileEntry, MODES, type Snapshot } from './snapshot.js';

/** What tools read of a repository besides its history. knip finds lefthook by the hooks. */
const LENT = ['shallow', 'hooks', 'info/exclude'];

/**
 * Makes a copy a repository of its own, at the user's commit, with the same refs and with the
 * snapshot staged. It reads the user's objects, and has no remote through which to write.
 */
export async function lendHistory(
  checkout: Checkout,
  snapshot: Snapshot,
  copyTop: string,
): Promise<void> {
  if (checkout.repository === undefined) return;
  const { root, git, hashName, head, branch } = checkout.repository;
  const own = (path: string): string => join(copyTop, '.git', path);
  // A git hook's variables would aim these commands at the user's repository.
  const env = {
    GIT_DIR: own('.'),
    GIT_INDEX_FILE: own('index'),
    GIT_WORK_TREE: undefined,
    GIT_COMMON_DIR: undefined,
    GIT_DEFAULT_REF_FORMAT: 'files',
  };
  const inCopy = (args: readonly string[], input = ''): Promise<Buffer> =>
    git.bytes(['-C', copyTop, '-c', 'core.fsmonitor=false', ...args], { env, input });
  const [[objects = '', ...lent], refs] = await Promise.all([
    git.lines(['rev-parse', ...['objects', ...LENT].flatMap((name) => ['--git-path', name])]),
    git.bytes(['for-each-ref', '--format=%(objectname) %(refname)']),
    inCopy(['init', '--quiet', '--template=', `--object-format=${hashName}`]),
  ]);
  writeFileSync(own('objects/info/alternates'), `${resolve(root, objects)}\n`);
  writeFileSync(own('packed-refs'), refs);
  if (branch || head)
    writeFileSync(own('HEAD'), branch ? `ref: refs/heads/${branch}\n` : `${head}\n`);
  LENT.forEach((name, index) => {
    const real = resolve(root, lent[index] ?? name);
    if (existsSync(real))
      cpSync(real, own(name), {
        recursive: true,
        filter: (path) => existsSync(path),
        dereference: true,
      });
  });
  const files = [...snapshot].filter(([path]) => !isMisnamed(path));
  const isKnown = ({ source, mode }: FileEntry): boolean =>
    source === 'git' || mode === MODES.submodule;
  const known = files.filter(([, entry]) => isKnown(entry));
  const entries = known.map(
    ([path, { mode, id }]) => `${mode} ${id}\t${toGitPath(checkout, path)}\0`,
  );
  await inCopy(['update-index', '-z', '--index-info'], entries.join(''));
  const others = files.filter(([, entry]) => !isKnown(entry));
  const paths = others.map(([path]) => `${toGitPath(checkout, path)}\0`).join('');
  if (paths) await inCopy(['update-index', '--add', '--remove', '-z', '--stdin'], paths);
}
