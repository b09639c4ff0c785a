// Keeps what TypeScript has read, parsed and resolved, for as long as it still holds.
import type * as TS from 'typescript';
import { type Disk, intercept } from './disk.js';
import { stampOf } from './ledger.js';

type Text = { readonly stamp: string | undefined; readonly text: string | undefined };

const DECLARATIONS = /\.d\.[cm]?ts$/;
const LIBRARY = /\/typescript\/lib\/lib\.[\w.]+$/;

export class Sources {
  /** Before 5.3, what an import leads to is noted on the file, which other programs share. */
  readonly canReuseImports: boolean;
  readonly #registry: TS.DocumentRegistry;
  readonly #texts = new Map<string, Text>();
  /** Those that were looked at in this request. Every project reads dozens. */
  readonly #libraries = new Set<string>();
  /** By path, and then by all that bears on how it is parsed and bound. */
  readonly #parsed = new Map<string, Map<string, TS.SourceFile>>();

  /**
   * From now on the compiler reads code unheard, as each use checks it anew, unless `isChecked`
   * denies that. JSON is heard, as it steers imports.
   */
  constructor(ts: typeof TS, disk: Disk, isChecked: (path: string) => boolean = () => true) {
    this.canReuseImports = 'JSDocParsingMode' in ts;
    this.#registry = ts.createDocumentRegistry();
    intercept(ts.sys, 'readFile', (call, [path]) => {
      if (typeof path !== 'string' || path.endsWith('.json') || !isChecked(path))
        return call([path]);
      if (path.endsWith('.tsbuildinfo')) return disk.heardBy(undefined, () => call([path]));
      const found = disk.heardBy(undefined, () => {
        if (this.#libraries.has(path)) return this.#texts.get(path)?.text;
        if (LIBRARY.test(path)) this.#libraries.add(path);
        const [stamp, known] = [stampOf(path), this.#texts.get(path)];
        if (stamp !== undefined && stamp === known?.stamp) return known.text;
        const read = call([path]);
        // The same string as before is compared at once.
        const text =
          read === known?.text ? known?.text : typeof read === 'string' ? read : undefined;
        this.#texts.set(path, { stamp, text });
        return text;
      });
      // That it was looked for is heard.
      if (found === undefined) ts.sys.fileExists(path);
      return found;
    });
  }

  begin(): void {
    this.#libraries.clear();
  }

  find(path: string, manner: string, text: string | undefined): TS.SourceFile | undefined {
    const known = this.#parsed.get(path)?.get(manner);
    return known?.text === text ? known : undefined;
  }

  keep(path: string, manner: string, source: TS.SourceFile): void {
    this.#parsed.set(path, (this.#parsed.get(path) ?? new Map()).set(manner, source));
  }

  /** Has a host parse only the files that it has not seen in this form. */
  shareWith(host: TS.CompilerHost, options: TS.CompilerOptions): void {
    const settings = this.#registry.getKeyForCompilationSettings(options);
    const { getSourceFile } = host;
    host.getSourceFile = (path, how, onError, isForced) => {
      const format = typeof how === 'object' ? [how.languageVersion, how.impliedNodeFormat] : how;
      // As in `tsc -b`, projects share a declaration file whatever their options.
      const manner = String([!DECLARATIONS.test(path) && settings, format, host.jsDocParsingMode]);
      const known = isForced ? undefined : this.find(path, manner, host.readFile(path));
      const source = known ?? getSourceFile(path, how, onError);
      if (source) this.keep(path, manner, source);
      return source;
    };
  }
}
