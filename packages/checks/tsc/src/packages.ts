// The project's own packages, as far as they bear on types. Paths start at the project root.
import { posix } from 'node:path';
import { ancestors, isRecord, isUnder, remember } from '@sentiness/kit';
import { readJsonFile } from '@sentiness/kit/jsonc';
import { workspaceFolders } from '@sentiness/kit/workspace';
import * as z from 'zod/mini';
import type { Tree } from './configs.js';

export type Package = {
  readonly folder: string;
  readonly name: string | undefined;
  /** Of every kind, with their ranges. */
  readonly dependencies: Readonly<Record<string, unknown>>;
  readonly scripts: Readonly<Record<string, unknown>>;
  /** Where imports of it lead, under any condition. One may hold a `*`. */
  readonly entries: readonly string[];
  /** Where its own `#` imports lead. */
  readonly imports: readonly string[];
};

const anything = z.optional(z.unknown());
// npm and tsc pass over a field of another shape.
const section = z.catch(z.record(z.string(), z.unknown()), {});
const manifestSchema = z.object({
  name: z.catch(z.optional(z.string()), undefined),
  main: anything,
  types: anything,
  typings: anything,
  exports: anything,
  imports: anything,
  scripts: section,
  dependencies: section,
  devDependencies: section,
  peerDependencies: section,
});

function pathsIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return [value];
  const nested = isRecord(value) ? Object.values(value) : value;
  return Array.isArray(nested) ? nested.flatMap(pathsIn) : [];
}

async function readPackage({ fs }: Tree, folder: string): Promise<Package | undefined> {
  const manifest = await readJsonFile(fs, posix.join(folder, 'package.json'), manifestSchema);
  if (manifest === undefined) return undefined;
  const { name, scripts, dependencies, peerDependencies, devDependencies } = manifest;
  const entries = pathsIn([manifest.exports, manifest.types, manifest.typings, manifest.main]);
  return {
    folder,
    name,
    scripts,
    dependencies: { ...dependencies, ...peerDependencies, ...devDependencies },
    entries: entries.map((entry) => posix.join(folder, entry)),
    imports: pathsIn(manifest.imports).map((target) => posix.join(folder, target)),
  };
}

export class Packages {
  readonly #tree: Tree;
  readonly #byFolder = new Map<string, Promise<Package | undefined>>();
  #workspace: Promise<readonly Package[]> | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** Without its root. */
  workspace(): Promise<readonly Package[]> {
    this.#workspace ??= workspaceFolders(this.#tree).then((folders) => this.#allAt(folders));
    return this.#workspace;
  }

  /** The packages that hold a folder, nearest first. */
  around(folder: string): Promise<readonly Package[]> {
    return this.#allAt(ancestors(folder));
  }

  /** The local packages that `own` depends on directly. */
  async neededBy(own: Package): Promise<readonly Package[]> {
    const linked = Object.values(own.dependencies).flatMap((range) => {
      const path = /^(?:file|link):(\..*)/.exec(String(range))?.[1];
      return path === undefined ? [] : posix.join(own.folder, path);
    });
    const members = (await this.workspace()).filter(
      ({ name }) => name !== undefined && Object.hasOwn(own.dependencies, name),
    );
    return [...members, ...(await this.#allAt(linked))];
  }

  /** Whether `folder` has Vue files for a vue-tsc above it, or its own package has vue-tsc. */
  async usesVue(folder: string): Promise<boolean> {
    const index = (await this.around(folder)).findIndex((one) => 'vue-tsc' in one.dependencies);
    const isComponent = (file: string): boolean => file.endsWith('.vue') && isUnder(folder, file);
    return index === 0 || (index > 0 && this.#tree.projectFiles.some(isComponent));
  }

  async #allAt(folders: readonly string[]): Promise<readonly Package[]> {
    const read = (folder: string): Promise<Package | undefined> =>
      remember(this.#byFolder, folder, () => readPackage(this.#tree, folder));
    return (await Promise.all(folders.map(read))).filter((one) => one !== undefined);
  }
}
