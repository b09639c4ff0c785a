import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'tsup';
import {
  oneChunkForCheck,
  programImports,
  rawImports,
  requireChunks,
  separateZodForMcp,
} from './scripts/bundle-plugins.js';
import { licenceNotices } from './scripts/licence-notices.js';

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(node_modules|test)$/.test(entry.name) ? [] : sourcesIn(path);
    return /(?<!\.test)\.c?ts$/.test(path) ? [path] : [];
  });
}

const sources = sourcesIn('packages').sort();
const sourceHash = createHash('sha256');
for (const file of sources) sourceHash.update(readFileSync(file));

// The builds run side by side, so none may empty the folder.
rmSync('dist', { recursive: true, force: true });
cpSync('packages/core/schema', 'dist/schema', { recursive: true });

// Node starts CommonJS sooner than ES modules, and can cache its code.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');

const notices = licenceNotices('dist/THIRD-PARTY-NOTICES.txt');
const shared = {
  target: 'node20',
  removeNodeProtocol: false,
  silent: true,
  esbuildPlugins: [notices],
};
const commonJs = { format: 'cjs', outExtension: () => ({ js: '.js' }) } as const;

export default defineConfig([
  { ...shared, ...commonJs, entry: { cli: 'packages/core/src/front-ends/cli/launcher.cts' } },
  {
    ...shared,
    entry: { sdk: 'packages/check-sdk/src/index.ts', testing: 'packages/testing/src/index.ts' },
    splitting: false,
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
    // The contract suite starts programs on Windows through a CommonJS library.
    banner: {
      js: "import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
    },
    // The private packages are not installed with us, so their types go in too.
    dts: {
      compilerOptions: {
        stripInternal: true,
        paths: { '@sentiness/*': ['./packages/*/src/index.ts'] },
      },
    },
  },
  {
    ...shared,
    entry: ['packages/adapters/src/modules/{opencode,pi}.ts'],
    splitting: false,
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
    noExternal: [/./],
  },
  {
    ...shared,
    // In one build, so that an error is of the same class whichever entry gave it.
    entry: ['packages/e2e/src/{index,playwright,selenium,conformance}.ts'],
    outDir: 'dist/e2e',
    format: 'esm',
    outExtension: () => ({ js: '.mjs' }),
    esbuildPlugins: [rawImports],
    dts: { compilerOptions: { paths: { '@sentiness/*': ['./packages/*/src/index.ts'] } } },
  },
  {
    ...shared,
    entry: { 'ui/page': 'packages/page/browser/main.tsx' },
    tsconfig: 'packages/page/tsconfig.json',
    platform: 'browser',
    target: 'es2023',
    format: 'esm',
    noExternal: [/./],
    minify: true,
  },
  {
    ...shared,
    ...commonJs,
    entry: { bin: 'packages/core/src/front-ends/cli/bin.ts' },
    splitting: true,
    // This makes Rollup turn the chunks into CommonJS. tsup's own way breaks on minified code.
    treeshake: true,
    noExternal: [/./],
    // Names stay, so that a stack trace can still be read.
    minifyWhitespace: true,
    minifySyntax: true,
    loader: { '.css': 'text' },
    plugins: [requireChunks],
    esbuildPlugins: [
      notices,
      rawImports,
      programImports,
      separateZodForMcp,
      oneChunkForCheck(sources),
    ],
    define: { SENTINESS_SOURCE_HASH: JSON.stringify(sourceHash.digest('hex').slice(0, 12)) },
    esbuildOptions(options) {
      // The CommonJS build of jsonc-parser cannot be bundled.
      options.mainFields = ['module', 'main'];
    },
  },
]);
