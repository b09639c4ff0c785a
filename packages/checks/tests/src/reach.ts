// Which of a change's files may bear on one package's tests.
import { posix } from 'node:path';
import type { ChangedFile, CheckContext, Task } from '@sentiness/check-sdk';
import { isUnder, readIfPresent } from '@sentiness/kit';
import { type ProjectPackage, withDependencies } from '@sentiness/kit/packages';
import { hasTestName } from './tool.js';

const OURS = /^(\.sentiness\/|sentiness(\.config)?\.json$)/;
const FOR_PEOPLE_OR_CI =
  /\.md$|^(LICEN[CS]E|\.(github|changeset|husky|vscode|claude|cursor|codex|gemini)\/)/;
const MAY_IMPORT = /\.([cm]?[jt]sx?|vue|svelte|astro|json)$/;
const ROOT_CONFIG = /^(tsconfig|vite|jest)[^/]*$/;

/** The folder of the nearest package. */
export function ownerOf(packages: readonly ProjectPackage[], path: string): string {
  const folders = packages
    .map(({ folder }) => folder)
    .filter((folder) => folder !== '.' && isUnder(folder, path));
  return folders.reduce((a, b) => (b.length > a.length ? b : a), folders[0] ?? '.');
}

export async function textOf(ctx: CheckContext, files: readonly string[]): Promise<string> {
  const texts: (string | undefined)[] = [];
  for (const file of files) texts.push(await readIfPresent(ctx.fs, file));
  return texts.join('\n');
}

/** The packages that its files name, since an import or an alias needs no line in a manifest. */
async function mentionedBy(
  ctx: CheckContext,
  home: string,
  packages: readonly ProjectPackage[],
): Promise<readonly string[]> {
  const files = ctx.projectFiles.filter(
    (file) => MAY_IMPORT.test(file) && (isUnder(home, file) || ROOT_CONFIG.test(file)),
  );
  const text = await textOf(ctx, files);
  const signsOf = ({ name, folder }: ProjectPackage): readonly string[] => [
    ...(name ? [`'${name}'`, `"${name}"`, `'${name}/`, `"${name}/`] : []),
    `../${posix.basename(folder)}`,
    ...(folder.includes('/') ? [folder] : [`/${folder}/`, `"${folder}/`]),
  ];
  return packages
    .filter((one) => signsOf(one).some((sign) => text.includes(sign)))
    .map(({ folder }) => folder);
}

/** The root's own files, such as the lockfile and shared configs, bear on every package. */
export async function changesReaching(
  ctx: CheckContext,
  { folder }: Task,
  packages: readonly ProjectPackage[],
  changes: readonly ChangedFile[],
): Promise<readonly string[]> {
  const home = ownerOf(packages, folder);
  const paths = changes
    .map(({ path }) => path)
    .filter(
      (path) =>
        !OURS.test(path) &&
        (isUnder(home, path) || !(hasTestName(path) || FOR_PEOPLE_OR_CI.test(path))),
    );
  const within = (folders: readonly string[]): readonly string[] => {
    const used = new Set(['.', ...withDependencies(packages, folders).map((one) => one.folder)]);
    return paths.filter((path) => isUnder(home, path) || used.has(ownerOf(packages, path)));
  };
  const declared = within([home]);
  if (declared.length === paths.length) return declared;
  return within([home, ...(await mentionedBy(ctx, home, packages))]);
}
