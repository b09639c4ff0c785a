// Jest runs the files that its sequencer returns, and hands that its module graph.
import path = require('node:path');
import select = require('./select.cjs');

type Context = {
  readonly config: {
    readonly setupFiles: readonly string[];
    readonly setupFilesAfterEnv: readonly string[];
    readonly snapshotSerializers: readonly string[];
    readonly testEnvironment: string;
    readonly globalSetup?: string | null;
    readonly transform: readonly (readonly [pattern: string, path: string])[];
  };
  readonly hasteFS: { getDependencies(file: string): readonly string[] | null };
  readonly resolver: {
    resolveStubModuleName(from: string, name: string): string | null;
    resolveModule(from: string, name: string): string;
  };
};

type Test = { readonly path: string; readonly context: Context };

const IMPORT = /(?<=\b(?:from|import|require)\s*\(?\s*['"])[^'"\n]+/g;

function graphSource(
  context: Context,
  tests: readonly Test[],
): Parameters<typeof select>[0][number] {
  const { config, hasteFS, resolver } = context;
  const resolve = (from: string, name: string): string | undefined => {
    try {
      return resolver.resolveStubModuleName(from, name) ?? resolver.resolveModule(from, name);
    } catch (error) {
      // Types and virtual mocks have no file. A deleted one is unknown, and runs every test.
      if (error instanceof Error) return undefined;
      throw error;
    }
  };
  return {
    tests: tests.filter((test) => test.context === context).map((test) => test.path),
    shared: [
      ...config.setupFiles,
      ...config.setupFilesAfterEnv,
      ...config.snapshotSerializers,
      ...config.transform.map(([, file]) => file),
      config.testEnvironment,
      config.globalSetup ?? [],
    ].flat(),
    unseenImport: /\bcreateRequire\b/,
    // Jest has not read the files outside its roots, such as another package's.
    importsOf: async (file, text) =>
      (hasteFS.getDependencies(file) ?? text.match(IMPORT) ?? [])
        .flatMap((name) => resolve(file, name) ?? [])
        .filter((found) => path.isAbsolute(found)),
  };
}

class Sequencer {
  async sort(tests: readonly Test[]): Promise<readonly Test[]> {
    const contexts = [...new Set(tests.map(({ context }) => context))];
    const chosen = await select(contexts.map((context) => graphSource(context, tests)));
    return tests.filter((test) => chosen[contexts.indexOf(test.context)]?.includes(test.path));
  }

  cacheResults(): void {
    // Durations only serve an order, which this sequencer leaves as it is.
  }
}

export = Sequencer;
