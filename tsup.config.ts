import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'tsup';
import { oneChunkForCheck, rawImports, separateZodForMcp } from './scripts/bundle-plugins.js';

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(node_modules|test)$/.test(entry.name) ? [] : sourcesIn(path);
    return /(?<!\.test)\.ts$/.test(path) ? [path] : [];
  });
}

const sources = sourcesIn('packages').sort();
const sourceHash = createHash('sha256');
for (const file of sources) sourceHash.update(readFileSync(file));

// The two builds run side by side, so neither may empty the folder.
rmSync('dist', { recursive: true, force: true });
cpSync('packages/core/schema', 'dist/schema', { recursive: true });

const shared = {
  format: 'esm',
  target: 'node20',
  removeNodeProtocol: false,
  silent: true,
} as const;

export default defineConfig([
  { ...shared, entry: { sdk: 'packages/check-sdk/src/public.ts' }, dts: true },
  {
    ...shared,
    entry: { cli: 'packages/core/src/cli/bin.ts' },
    splitting: true,
    noExternal: [/./],
    // Names stay, so that a stack trace can still be read.
    minifyWhitespace: true,
    minifySyntax: true,
    loader: { '.css': 'text' },
    esbuildPlugins: [rawImports, separateZodForMcp, oneChunkForCheck(sources)],
    define: {
      __filename: 'import.meta.filename',
      SENTINESS_SOURCE_HASH: JSON.stringify(sourceHash.digest('hex').slice(0, 12)),
    },
    // Bundled CommonJS libraries still call `require` for Node's own modules.
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
    esbuildOptions(options) {
      // The CommonJS build of jsonc-parser cannot be bundled.
      options.mainFields = ['module', 'main'];
      options.lineLimit = 500;
    },
  },
]);
