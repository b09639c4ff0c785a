import type { FileSystem } from './context.js';
import { hasErrorCode } from './failure.js';
import { SourceText } from './source-text.js';

export type SourceReader = (path: string) => Promise<SourceText>;

/** A file's text, or `undefined` if there is no such file. */
export async function readIfPresent(fs: FileSystem, path: string): Promise<string | undefined> {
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
