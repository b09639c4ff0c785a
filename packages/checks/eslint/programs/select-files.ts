// Loaded into ESLint under eslintrc. There it lints any file that it is given by name, but in a folder
// only those that `--ext` or the config ask for. So it walks its targets, and this skips the rest.
import { readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

type Walk = (this: unknown, targets: readonly string[]) => Iterable<{ readonly filePath: string }>;
type Internals = { readonly FileEnumerator: { readonly prototype: { iterateFiles: Walk } } };

const [, main = ''] = process.argv;

// A plugin's own processes load this too.
if (/[/\\]eslint(\.js)?$/.test(main)) {
  const files: string[] = JSON.parse(readFileSync(new URL('files.json', import.meta.url), 'utf8'));
  const wanted = new Set(files.map((file) => resolve(file)));
  const internals: Internals = createRequire(realpathSync(main))('eslint/use-at-your-own-risk');
  const { prototype } = internals.FileEnumerator;
  const walk = prototype.iterateFiles;
  prototype.iterateFiles = function* (targets) {
    // A later walk is a plugin's, which must see every file.
    prototype.iterateFiles = walk;
    for (const entry of walk.call(this, targets)) if (wanted.has(entry.filePath)) yield entry;
  };
}
