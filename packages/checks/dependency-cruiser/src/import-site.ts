import type { Change, Location } from '@sentiness/check-sdk';
import type { SourceText } from '@sentiness/kit';
import type { Report } from './report.js';

/** Where a file imports a module. */
export type ImportSite = {
  readonly location: Location;
  readonly specifier: string;
  /** The names that a `from` statement takes, which outlast a move of either file. */
  readonly names: string;
};

/** Where `from` imports `to`, if it does so directly. */
export type ImportFinder = (from: string, to: string) => Promise<ImportSite | undefined>;

const QUOTED_MODULE = /(?:\b(from|import|require)[\s(]*)?(["'`])([^"'`\n]+)\2/g;
const COMMENT_LINE = /^\s*(\/\/(?!\/)|\/?\*)/;
const STATEMENT_HEAD = /\b(?:import|export)\b(?:(?!\b(?:import|export)\b)[^;])*$/;
const LONGEST_HEAD = 5000;

type Mention = { readonly offset: number; readonly keyword: string | undefined };

/** Prefers an import to any other string, and code to a comment. */
function bestMention(source: SourceText, specifier: string): Mention | undefined {
  const mentions = Array.from(source.text.matchAll(QUOTED_MODULE))
    // dependency-cruiser drops a protocol such as `node:`.
    .filter(([, , , name = '']) => name === specifier || name.endsWith(`:${specifier}`))
    .map((match) => ({ offset: match.index, keyword: match[1] }));
  const imports = mentions.filter(({ keyword }) => keyword !== undefined);
  const isCode = ({ offset }: Mention): boolean =>
    !COMMENT_LINE.test(source.line(source.positionAt(offset).line));
  return imports.find(isCode) ?? imports[0] ?? mentions[0];
}

/** dependency-cruiser gives no lines, so the import is looked up by its specifier. */
function findImport(file: string, source: SourceText, specifier: string): ImportSite {
  const mention = bestMention(source, specifier);
  if (mention === undefined) return { location: { file }, specifier, names: '' };
  const before = source.text.slice(Math.max(mention.offset - LONGEST_HEAD, 0), mention.offset);
  const head = (mention.keyword === 'from' && STATEMENT_HEAD.exec(before)?.[0]) || '';
  const start = source.positionAt(mention.offset - head.length);
  const endLine = source.positionAt(mention.offset).line;
  return {
    location: { file, startLine: start.line, startColumn: start.column, endLine },
    specifier,
    names: withoutLayout(head),
  };
}

export function importFinder(
  read: (file: string) => Promise<SourceText>,
  modules: Report['modules'],
): ImportFinder {
  const imports = new Map(modules.map(({ source, dependencies }) => [source, dependencies]));
  return async (from, to) => {
    const dependency = imports.get(from)?.find(({ resolved }) => resolved === to);
    return dependency && findImport(from, await read(from), dependency.module);
  };
}

function withoutLayout(code: string): string {
  return code.replace(/[\s,]/g, '');
}

/** Whether the change wrote this import, as opposed to reformatting it or following a move. */
export async function isNewImport(change: Change, site: ImportSite): Promise<boolean> {
  const { file, startLine = 0, endLine = 0 } = site.location;
  const changed = change.files.find(({ path }) => path === file);
  if (changed === undefined) return false;
  const ranges = await change.changedLines(file);
  if (!ranges.some(({ start, end }) => start <= endLine && end >= startLine)) return false;
  const origins =
    changed.status === 'added'
      ? change.files.filter(({ status }) => status === 'deleted')
      : [changed];
  for (const { path } of origins) {
    const before = withoutLayout((await change.readBase(path)) ?? '').replaceAll('"', "'");
    if (before.includes(`'${site.specifier}'`)) return false;
    if (site.names !== '' && before.includes(`${site.names}from`)) return false;
  }
  return true;
}
