// Where a project uses the exports of a package. It goes by text, and so reads Vue and Svelte too.
import { posix } from 'node:path';
import { maskFile } from '@sentiness/kit';
import { linesOf } from '../text.js';
import { MAX_FILE_BYTES, type Tree } from '../tree.js';

/** A file that imports the package. */
export type Importer = {
  readonly path: string;
  /** With secrets masked. */
  readonly lines: readonly string[];
  /** What stands between `import` and `from`, in each of its imports of the package. */
  readonly clauses: readonly string[];
};

export type Use = { readonly importer: Importer; readonly line: number };

const MAY_IMPORT = /\.([cm]?[jt]sx?|vue|svelte|astro|mdx)$/;
const BARREL = /(^|\/)index\.[cm]?[jt]sx?$/;
const MAX_BARRELS = 100;
const CLAUSE = String.raw`\b(?:import|export|const|let|var)\b(?:\s+type\b)?([\w$\s,*]{0,200}(?:\{[^{}]*\})?)\s*(?:from|=\s*(?:require|await\s+import)\s*\()\s*`;

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const asWord = (name: string): string => String.raw`(?<![\w$])${literally(name)}(?![\w$])`;

export async function importersOf(project: Tree, name: string): Promise<readonly Importer[]> {
  const imports = new RegExp(`${CLAUSE}['"]${literally(name)}['"/]`, 'g');
  const importers: Importer[] = [];
  for (const path of project.files.filter((one) => MAY_IMPORT.test(one))) {
    const text = (await project.read(path, MAX_FILE_BYTES)) ?? '';
    const matches = text.includes(name) ? [...text.matchAll(imports)] : [];
    const clauses = matches.map(([, clause = '']) => clause.trim());
    if (clauses.length > 0) importers.push({ path, clauses, lines: linesOf(maskFile(path, text)) });
  }
  return importers;
}

/** For an export of one of a package's files, the names under which the package may offer it. */
export async function publicNames(
  linked: Tree,
): Promise<(path: string, name: string) => readonly string[]> {
  const renamings: { readonly from: string; readonly inner: string; readonly outer: string }[] = [];
  for (const path of linked.files.filter((one) => BARREL.test(one)).slice(0, MAX_BARRELS)) {
    const text = (await linked.read(path, MAX_FILE_BYTES)) ?? '';
    for (const [, list = '', from = ''] of text.matchAll(/\{([^{}]*)\}\s*from\s*['"](\.[^'"]*)/g)) {
      for (const [, inner = '', outer = ''] of list.matchAll(/([\w$]+)\s+as\s+([\w$]+)/g))
        renamings.push({ from: posix.join(posix.dirname(path), from), inner, outer });
    }
  }
  const moduleOf = (path: string): string => path.replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '');
  return (path, name) => [
    name,
    ...renamings
      .filter(({ inner }) => inner === name)
      .filter(({ from }) => name !== 'default' || moduleOf(from) === moduleOf(path))
      .map(({ outer }) => outer),
  ];
}

/** The words by which a file knows an export. */
function localNames({ clauses }: Importer, name: string, packageName: string): readonly string[] {
  if (name === '*') return [packageName];
  const renamed = new RegExp(String.raw`${asWord(name)}(?:\s*(?:\bas\b|:)\s*([\w$]+))?`);
  return clauses.flatMap((clause) => {
    const named = renamed.exec(/\{.*/s.exec(clause)?.[0] ?? '');
    if (named) return named[1] ?? name;
    // The package as a whole, whose members are then named after a dot.
    const whole = /^(?:\*\s*as\s+)?([\w$]+)/.exec(clause)?.[1];
    if (whole === undefined) return [];
    return name === 'default' ? whole : `${whole}.${name}`;
  });
}

export function usesOf(
  importers: readonly Importer[],
  packageName: string,
  names: readonly string[],
): readonly Use[] {
  return importers.flatMap((importer) => {
    const words = names.flatMap((name) => localNames(importer, name, packageName));
    if (words.length === 0) return [];
    const pattern = new RegExp(words.map(asWord).join('|'));
    return importer.lines.flatMap((code, index) =>
      pattern.test(code) ? [{ importer, line: index + 1 }] : [],
    );
  });
}
