import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Options } from 'tsup';

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : sourcesIn(path);
    return /(?<!\.test)\.ts$/.test(path) ? [path] : [];
  });
}

const sourceHash = createHash('sha256');
for (const file of sourcesIn('packages').sort()) sourceHash.update(readFileSync(file));

/** `import text from './file?raw'` gives the file's text, as it does under Vitest. */
const rawImports: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'raw-imports',
  setup(build) {
    build.onLoad({ filter: /\.(css|js)$/ }, ({ path, suffix }) =>
      suffix === '?raw' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

export default defineConfig({
  entry: { cli: 'packages/core/src/cli/bin.ts', sdk: 'packages/check-sdk/src/public.ts' },
  dts: { entry: { sdk: 'packages/check-sdk/src/public.ts' } },
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
  shims: true,
  silent: true,
  noExternal: [/./],
  loader: { '.css': 'text' },
  esbuildPlugins: [rawImports],
  define: { SENTINESS_SOURCE_HASH: JSON.stringify(sourceHash.digest('hex').slice(0, 12)) },
  // Bundled CommonJS libraries still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  onSuccess: async () => cpSync('packages/core/schema', 'dist/schema', { recursive: true }),
  esbuildOptions(options) {
    // The CommonJS build of jsonc-parser cannot be bundled.
    options.mainFields = ['module', 'main'];
  },
});
