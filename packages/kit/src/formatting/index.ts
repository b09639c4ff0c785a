// What the checks of formatters have in common.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { lstatIfPresent } from '../disk.js';
import { fileBatches, projectPath } from '../paths.js';
import { fromTask } from '../tasks.js';
import { layOutCopy } from './copy.js';
import { findPieces } from './pieces.js';

/** By project path. */
export type Texts = ReadonlyMap<string, string>;

export type UnparsedFile = {
  /** Absolute, or from where the tool ran. */
  readonly path: string;
  readonly message: string;
  readonly line: string | undefined;
};

type Failure = { readonly error: Error; readonly unparsed: readonly UnparsedFile[] };

export type Formatter = {
  readonly name: string;
  readonly configNames: readonly string[];
  /** The command that a user formats a file with. */
  readonly fix: (file: string) => string;
  /** Formats files in place, and says why if that fails. */
  readonly write: (cwd: string, paths: readonly string[]) => Promise<Failure | undefined>;
};

/** The part of a check's context that says where its task is. */
type Place = {
  readonly cwd: string;
  readonly task?: { readonly folder: string } | undefined;
  readonly folders: { scratch(): Promise<string> };
};

type Problem = {
  readonly ruleId: 'format' | 'parse';
  readonly severity: 'error';
  readonly message: string;
  readonly location: { readonly file: string; startLine?: number; endLine?: number };
  readonly discriminator?: string;
  readonly suggestion?: { kind: 'refactor'; description: string; command: string };
};

/** A broken file may hide another failure, so only a run without it shows that the rest is done. */
async function writeAll(
  formatter: Formatter,
  cwd: string,
  paths: readonly string[],
): Promise<readonly UnparsedFile[]> {
  const failure = paths.length > 0 ? await formatter.write(cwd, paths) : undefined;
  if (failure === undefined) return [];
  const unparsed = failure.unparsed
    .map((one) => ({ ...one, path: `./${projectPath(cwd, one.path)}` }))
    .filter(({ path }) => paths.includes(path));
  if (unparsed.length === 0) throw failure.error;
  const rest = paths.filter((path) => !unparsed.some((one) => one.path === path));
  return [...unparsed, ...(await writeAll(formatter, cwd, rest))];
}

async function formatCopies(
  { cwd, task, folders }: Place,
  formatter: Formatter,
  contents: ReadonlyMap<string, string | Buffer>,
): Promise<{ readonly formatted: Texts; readonly unparsed: readonly Problem[] }> {
  if (contents.size === 0) return { formatted: new Map(), unparsed: [] };
  const [files, folder] = [[...contents.keys()], task?.folder ?? '.'];
  const { configNames } = formatter;
  const copy = layOutCopy(await folders.scratch(), { root: cwd, folder, contents, configNames });
  const unparsed: Problem[] = [];
  for (const batch of fileBatches(files.map((file) => fromTask(task, file)))) {
    for (const { path, message, line } of await writeAll(formatter, join(copy, folder), batch)) {
      const file = posix.join(folder, path);
      const location = { file, ...(line && { startLine: Number(line) || 1 }) };
      unparsed.push({ ruleId: 'parse', severity: 'error', message, location });
    }
  }
  const formatted = new Map(files.map((file) => [file, readFileSync(join(copy, file), 'utf8')]));
  return { formatted, unparsed };
}

export async function formatTexts(
  place: Place,
  formatter: Formatter,
  texts: Texts,
): Promise<Texts> {
  return (await formatCopies(place, formatter, texts)).formatted;
}

/** A problem for each piece that the formatter rewrites. Their rule, `format`, is `unformatted`. */
export async function findUnformatted(
  place: Place,
  formatter: Formatter,
  files: readonly string[],
): Promise<readonly Problem[]> {
  // Formatters pass over links, and a submodule is not the project's code.
  const regular = files.filter((file) => lstatIfPresent(join(place.cwd, file))?.isFile());
  const sources = new Map(regular.map((file) => [file, readFileSync(join(place.cwd, file))]));
  const { formatted, unparsed } = await formatCopies(place, formatter, sources);
  const unformatted = [...formatted].flatMap(([file, text]) => {
    const command = formatter.fix(file);
    return findPieces(file, String(sources.get(file)), text).map(
      ({ wish, trait, ...lines }): Problem => ({
        ruleId: 'format',
        severity: 'error',
        message: `${formatter.name} would ${wish}.`,
        location: { file, ...lines },
        ...(trait && { discriminator: trait }),
        suggestion: { kind: 'refactor', description: 'Format the file.', command },
      }),
    );
  });
  return [...unparsed, ...unformatted];
}
