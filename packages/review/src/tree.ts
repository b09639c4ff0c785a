import type { FileSystem } from '@sentiness/check-sdk';
import { isOwnPath } from './folders.js';

export const MAX_FILE_BYTES = 2 * 2 ** 20;

/** One state of a repository's code, on the disk or in a commit. */
export type Tree = {
  /** The regular files. */
  readonly files: readonly string[];
  /** `undefined` if the file is missing, or over `maxBytes`. */
  read(path: string, maxBytes: number): Promise<string | undefined>;
};

export type LinkedTree = { readonly package: string; readonly tree: Tree };

export function treeIn(fs: FileSystem, files: readonly string[]): Tree {
  const read: Tree['read'] = async (path, maxBytes) =>
    (await fs.exists(path)) && (await fs.stat(path)).size <= maxBytes
      ? fs.readFile(path)
      : undefined;
  return { files, read };
}

/** What a review calls a file of a linked repository. */
export function linkedPath(link: Pick<LinkedTree, 'package'>, path: string): string {
  return `${link.package}:${path}`;
}

/** The project's code and that of its links, as one. */
export function joinTrees(own: Tree, links: readonly LinkedTree[]): Tree {
  const linked = new Map(
    links.flatMap((link) =>
      link.tree.files
        .filter((path) => !isOwnPath(path))
        .map((path) => [linkedPath(link, path), { tree: link.tree, path }] as const),
    ),
  );
  return {
    files: [...own.files, ...linked.keys()],
    read(name, maxBytes) {
      const { tree, path } = linked.get(name) ?? { tree: own, path: name };
      return tree.read(path, maxBytes);
    },
  };
}
