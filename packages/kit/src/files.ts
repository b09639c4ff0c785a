import { hasErrorCode } from './errors.js';
import { SourceText } from './source-text.js';

type FileStat = {
  readonly isFile: boolean;
  readonly isDirectory: boolean;
  readonly size: number;
  readonly mtimeMs: number;
};

/** A relative path starts at the context's `cwd`. Text is UTF-8, and keeps its BOM. */
export type FileSystem = {
  readFile(path: string): Promise<string>;
  writeFile(path: string, content: string): Promise<void>;
  appendFile(path: string, content: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  exists(path: string): Promise<boolean>;
  mkdir(path: string, options?: { recursive?: boolean }): Promise<void>;
  rm(path: string, options?: { recursive?: boolean; force?: boolean }): Promise<void>;
  chmod(path: string, mode: number): Promise<void>;
  readDir(path: string): Promise<readonly string[]>;
  stat(path: string): Promise<FileStat>;
  realpath(path: string): Promise<string>;
};

export type SourceReader = (path: string) => Promise<SourceText>;

/** A file's text, or `undefined` if there is no such file. */
export async function readIfPresent(
  fs: Pick<FileSystem, 'readFile'>,
  path: string,
): Promise<string | undefined> {
  try {
    return await fs.readFile(path);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'EISDIR', 'ENOTDIR')) return undefined;
    throw error;
  }
}

/** Reads each file once. A path that is not a file reads as empty. */
export function sourceReader(fs: FileSystem): SourceReader {
  const sources = new Map<string, Promise<SourceText>>();
  // One read at a time, so that thousands of findings cannot exhaust the file handles.
  let queue: Promise<unknown> = Promise.resolve();
  return (path) => {
    let source = sources.get(path);
    if (source === undefined) {
      source = queue.then(async () => new SourceText((await readIfPresent(fs, path)) ?? ''));
      sources.set(path, source);
      queue = source;
    }
    return source;
  };
}
