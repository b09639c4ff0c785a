import { isOwnPath } from '../folders.js';
import { hashOf } from '../text.js';
import { MAX_FILE_BYTES, type Tree } from '../tree.js';
import type { ReviewFinding } from './finding.js';
import { QuotableFile } from './quotable-file.js';

/** The only way from a finding to a file. A path that is not one of the project's is never read. */
export class ProjectCode {
  readonly #tree: Tree;
  readonly #paths: ReadonlySet<string>;
  readonly #files = new Map<string, QuotableFile | undefined>();

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#paths = new Set(tree.files);
  }

  async file(path: string): Promise<QuotableFile | undefined> {
    if (!this.#paths.has(path) || isOwnPath(path)) return undefined;
    if (!this.#files.has(path)) this.#files.set(path, await this.#read(path));
    return this.#files.get(path);
  }

  /** Names a file's content, or its absence. */
  async hashOf(path: string): Promise<string> {
    return hashOf((await this.file(path))?.lines).slice(0, 16);
  }

  /** A finding at the place that its code has today: in its own file, or moved to another of `others`. */
  async follow(
    finding: ReviewFinding,
    others: readonly string[],
  ): Promise<ReviewFinding | undefined> {
    const inPlace = (await this.file(finding.file))?.follow(finding.quotation);
    if (inPlace !== undefined) return { ...finding, quotation: inPlace };
    for (const file of others) {
      const quotation = (await this.file(file))?.findUntouched(finding.quotation);
      if (quotation !== undefined) return { ...finding, file, quotation };
    }
    return undefined;
  }

  async #read(path: string): Promise<QuotableFile | undefined> {
    const text = await this.#tree.read(path, MAX_FILE_BYTES);
    return text === undefined ? undefined : new QuotableFile(path, text);
  }
}
