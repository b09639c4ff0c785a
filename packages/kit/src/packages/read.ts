// The project's packages, and which of them depend on which.
import { posix } from 'node:path';
import { groupBy } from '../collections.js';
import { CheckFailure } from '../errors.js';
import { readIfPresent } from '../files.js';
import { parseJsonc } from '../jsonc.js';
import { isSample } from '../paths.js';
import { isRecord, type JsonObject } from '../schema.js';
import { workspaceFolders } from '../workspace.js';

type Tree = Parameters<typeof workspaceFolders>[0];

export type ProjectPackage = {
  readonly folder: string;
  readonly name: string | undefined;
  readonly manifest: JsonObject;
  readonly scripts: Readonly<Record<string, string>>;
  /** The folders of the project's other packages that it declares, in any section. */
  readonly dependsOn: readonly string[];
};

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const BY_PATH = /^(?:file:|link:|portal:|workspace:(?=\.)|(?=\.\.?\/))(.+)/;
const BY_ALIAS = /^(?:workspace|npm):(@?[^@]+)@/;

/** The entries of a manifest's section, without those that are no text. */
export function textsIn(section: unknown): readonly (readonly [string, string])[] {
  return Object.entries(isRecord(section) ? section : {}).flatMap(([key, text]) =>
    typeof text === 'string' ? [[key, text] as const] : [],
  );
}

/** A damaged file of a package that must work leaves its tasks unknown, which is never "none". */
export async function readManifest(
  { fs }: Pick<Tree, 'fs'>,
  file: string,
  isNeeded: boolean,
): Promise<JsonObject> {
  const parsed = parseJsonc((await readIfPresent(fs, file)) ?? '{}');
  if ('value' in parsed) return isRecord(parsed.value) ? parsed.value : {};
  if (!isNeeded) return {};
  throw new CheckFailure(`${file} is not valid JSON. Fix it: ${parsed.syntaxError}.`);
}

/** The root and each other folder with a package.json, but for samples outside the workspace. */
export async function readProjectPackages(tree: Tree): Promise<readonly ProjectPackage[]> {
  const installed = new Set(['.', ...(await workspaceFolders(tree))]);
  const folders = tree.projectFiles
    .filter((file) => file === 'package.json' || file.endsWith('/package.json'))
    .map(posix.dirname)
    .filter((folder) => installed.has(folder) || !isSample(`${folder}/`))
    .sort();
  const found: Omit<ProjectPackage, 'dependsOn'>[] = [];
  for (const folder of folders) {
    const file = posix.join(folder, 'package.json');
    const manifest = await readManifest(tree, file, installed.has(folder));
    const name = typeof manifest.name === 'string' ? manifest.name : undefined;
    found.push({ folder, name, manifest, scripts: Object.fromEntries(textsIn(manifest.scripts)) });
  }

  const byName = groupBy(found, ({ name }) => name);
  const foldersOf = (from: string, key: string, range: string): readonly string[] => {
    const path = BY_PATH.exec(range)?.[1];
    if (path !== undefined) return [posix.join(from, path).replace(/\/$/, '')];
    const named = (byName.get(BY_ALIAS.exec(range)?.[1] ?? key) ?? []).map(({ folder }) => folder);
    const members = named.filter((folder) => installed.has(folder));
    return members.length > 0 ? members : named;
  };
  const known = new Set(folders);
  return found.map((one) => {
    const declared = SECTIONS.flatMap((section) => textsIn(one.manifest[section])).flatMap(
      ([key, range]) => foldersOf(one.folder, key, range),
    );
    const isOther = (folder: string): boolean => folder !== one.folder && known.has(folder);
    return { ...one, dependsOn: [...new Set(declared)].filter(isOther) };
  });
}

/** The packages in `folders` and all that they depend on, dependencies first. A cycle is cut where it closes. */
export function withDependencies(
  packages: readonly ProjectPackage[],
  folders: readonly string[],
): readonly ProjectPackage[] {
  const unseen = new Map(packages.map((one) => [one.folder, one]));
  const visit = (folder: string): readonly ProjectPackage[] => {
    const one = unseen.get(folder);
    unseen.delete(folder);
    return one === undefined ? [] : [...one.dependsOn.flatMap(visit), one];
  };
  return folders.flatMap(visit);
}
