import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type { Options } from 'tsup';
import ts from 'typescript';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** `import text from './file?raw'` gives the file's text, as it does under Vitest. */
export const rawImports: Plugin = {
  name: 'raw-imports',
  setup(build) {
    build.onLoad({ filter: /\.(css|js)$/ }, ({ path, suffix }) =>
      suffix === '?raw' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

/** A program that a check hands to its tool, as the JavaScript to write out. */
function compileProgram(path: string): string {
  const module = path.endsWith('.cts') ? ts.ModuleKind.CommonJS : ts.ModuleKind.ES2022;
  const compilerOptions = { module, target: ts.ScriptTarget.ES2022 };
  return ts.transpileModule(readFileSync(path, 'utf8'), { compilerOptions }).outputText;
}

/** A program that may become a worker, with all that it imports, as CommonJS. */
function bundleProgram(path: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [path],
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
  });
  return outputFiles.map(({ text }) => text).join('');
}

/** What `import text from './file.ts?program'` gives, and the same with `?bundle`. */
export function programText(path: string, suffix: string): string | undefined {
  if (suffix === '?bundle') return bundleProgram(path);
  return suffix === '?program' ? compileProgram(path) : undefined;
}

export const programImports: Plugin = {
  name: 'program-imports',
  setup(build) {
    build.onLoad({ filter: /\.c?ts$/ }, ({ path, suffix }) => {
      const contents = programText(path, suffix);
      return contents === undefined ? undefined : { contents, loader: 'text' };
    });
  },
};

/** The MCP SDK uses all of Zod. If it shared ours, every command would load all of Zod. */
export const separateZodForMcp: Plugin = {
  name: 'separate-zod-for-mcp',
  setup(build) {
    const namespace = 'mcp-zod';
    build.onResolve(
      { filter: /^(zod|\.)/ },
      async ({ path, importer, resolveDir, kind, ...from }) => {
        const isForMcp =
          path.startsWith('zod') && /modelcontextprotocol|[/\\]mcp[/\\]/.test(importer);
        if (!isForMcp && from.namespace !== namespace) return undefined;
        const found = await build.resolve(path, { resolveDir, kind });
        return { path: found.path, namespace, sideEffects: found.sideEffects };
      },
    );
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: readFileSync(path),
      resolveDir: dirname(path),
    }));
  },
};

// An agent's hook runs before each of its tools, and must load as little as it can.
const LIGHT_MODULES = /[/\\](commands[/\\]hook|pre-tool)\.ts$/;

/**
 * esbuild makes a chunk for each set of lazy modules that share some code, and Node spends a
 * millisecond on each. When all lazy modules import `check`, what it needs stays in one piece.
 */
export function oneChunkForCheck(sources: readonly string[]): Plugin {
  const check = resolve('packages/core/src/front-ends/cli/commands/check.ts');
  const lazyModules = sources.flatMap((source) =>
    Array.from(readFileSync(source, 'utf8').matchAll(/import\(\s*'(\.[^']+)\.js'/g), ([, path]) =>
      resolve(dirname(source), `${path}.ts`),
    ),
  );
  const importers = new Set(
    lazyModules.filter((path) => path !== check && !LIGHT_MODULES.test(path)),
  );
  return {
    name: 'one-chunk-for-check',
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (!importers.has(path)) return undefined;
        return {
          contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(check)};`,
          loader: 'ts',
        };
      });
    },
  };
}

/** By syntax, as the text of a program or of a parser's message may hold one too. */
function hasImportCall(code: string): boolean {
  const isFound = (node: ts.Node): boolean | undefined =>
    (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) ||
    ts.forEachChild(node, isFound);
  return (
    code.includes('import(') &&
    !!isFound(ts.createSourceFile('chunk.js', code, ts.ScriptTarget.Latest))
  );
}

/**
 * Loads our lazy chunks and Node's modules with `require`. A user's config or check is still really
 * imported, and the launcher is told which chunk does that.
 */
export const requireChunks: NonNullable<Options['plugins']>[number] = {
  name: 'require-chunks',
  renderChunk(code) {
    const lazy = code.replace(
      /\bimport\(("(?:\.\/|node:)[\w./-]+")\)/g,
      'Promise.resolve().then(()=>require($1))',
    );
    // Without a second export, Rollup would make a default export the whole module.
    return {
      code: `${lazy}\nexport const ${hasImportCall(lazy) ? 'callsImport' : 'isChunk'} = true;`,
    };
  },
};
