// Names all that a file's types can depend on, by the compiler's own graph.
import { remember, sha256 } from '@sentiness/kit';
import type * as TS from 'typescript';

/** What the compiler knows of a file and a program, but does not declare. */
type File = TS.SourceFile & {
  readonly path?: string;
  readonly externalModuleIndicator?: unknown;
  readonly commonJsModuleIndicator?: unknown;
  readonly jsGlobalAugmentations?: unknown;
  readonly moduleAugmentations?: readonly unknown[];
  readonly symbol?: TS.Symbol;
  readonly redirectInfo?: { readonly redirectTarget: File };
};
export type Program = TS.Program & {
  readonly sourceFileToPackageName?: ReadonlyMap<string | undefined, string>;
  isSourceOfProjectReferenceRedirect?(file: string): boolean;
  /** Since TypeScript 5.3. */
  forEachResolvedModule?(
    use: (found: TS.ResolvedModuleWithFailedLookupLocations, name: string, mode: unknown) => void,
    file: File,
  ): void;
};

type Node = { readonly own: string; readonly imports: readonly File[]; readonly index: number };

/** Whether it can change the types of a file that does not import it. */
function isGlobal(file: File): boolean {
  const isModule = file.externalModuleIndicator ?? file.commonJsModuleIndicator;
  const adds =
    file.moduleAugmentations?.length || file.jsGlobalAugmentations || file.symbol?.globalExports;
  return Boolean(adds) || (!isModule && !file.fileName.endsWith('.json'));
}

export class Closures {
  readonly #program: Program;
  /** Takes the project's own place out of a text. */
  readonly #portable: (text: string) => string;
  readonly #textHashes: WeakMap<File, string>;
  readonly #nodes = new Map<File, Node>();
  readonly #open: File[] = [];
  readonly #hashes = new Map<File, string>();
  readonly #shared: string;

  constructor(
    program: Program,
    portable: (text: string) => string,
    textHashes: WeakMap<File, string>,
  ) {
    this.#program = program;
    this.#portable = portable;
    this.#textHashes = textHashes;
    // Only binding tells what a JavaScript file declares.
    program.getTypeChecker();
    // In the program's order, as that decides between declarations that merge.
    const globals = program
      .getSourceFiles()
      .filter(isGlobal)
      .map((file) => this.#hashOf(file));
    this.#shared = sha256(portable(JSON.stringify([program.getCompilerOptions(), globals])));
  }

  /** `undefined` if the program does not hold it. */
  keyOf(path: string): string | undefined {
    const file = this.#program.getSourceFile(path);
    return file && this.#shared + this.#hashOf(file);
  }

  #hashOf(file: File): string {
    if (!this.#nodes.has(file)) this.#visit(file);
    return `${this.#nodes.get(file)?.own}${this.#hashes.get(file)}`;
  }

  #describe(file: File): Node {
    const program = this.#program;
    const imports = file.redirectInfo ? [file.redirectInfo.redirectTarget] : [];
    const facts: unknown[] = [
      file.fileName,
      remember(this.#textHashes, file, () => sha256(file.text)),
      file.impliedNodeFormat,
      program.isSourceFileFromExternalLibrary(file),
      program.sourceFileToPackageName?.get(file.path),
      program.isSourceOfProjectReferenceRedirect?.(file.fileName),
    ];
    program.forEachResolvedModule?.(({ resolvedModule }, name, mode) => {
      const target = resolvedModule && program.getSourceFile(resolvedModule.resolvedFileName);
      if (target) imports.push(target);
      facts.push(name, mode, resolvedModule?.resolvedFileName, target?.fileName);
    }, file);
    return { own: sha256(this.#portable(JSON.stringify(facts))), imports, index: this.#nodes.size };
  }

  /** Tarjan's walk: files that import each other get one hash. Gives the earliest open file reached. */
  #visit(file: File): number {
    const node = this.#describe(file);
    this.#nodes.set(file, node);
    const depth = this.#open.push(file) - 1;
    let earliest = node.index;
    for (const next of node.imports) {
      if (this.#hashes.has(next)) continue;
      earliest = Math.min(earliest, this.#nodes.get(next)?.index ?? this.#visit(next));
    }
    if (earliest < node.index) return earliest;
    const cycle = this.#open.splice(depth);
    const parts = cycle.flatMap((member) => {
      const { own, imports = [] } = this.#nodes.get(member) ?? {};
      return [own, ...imports.map((next) => this.#hashes.get(next))];
    });
    const hash = sha256([...new Set(parts)].sort().join());
    for (const member of cycle) this.#hashes.set(member, hash);
    return earliest;
  }
}
