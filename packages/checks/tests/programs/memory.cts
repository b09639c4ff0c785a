// Vitest compiles a file to learn its imports, which for a whole suite costs more than the few tests that run.
import crypto = require('node:crypto');
import fs = require('node:fs');
import path = require('node:path');
import channel = require('./channel.cjs');

type Imports = readonly string[] | undefined;
type ImportsOf = (file: string, text: string) => Promise<Imports>;

const hash = (text: string): string => crypto.createHash('sha256').update(text).digest('hex');

/** A plugin's own imports, and those that lead nowhere yet, may change while the file does not. */
function isSpelledIn(text: string, imports: readonly string[]): boolean {
  const nameOf = (file: string): string => path.parse(file.replace(/\/index\.\w+$/, '')).name;
  const found = imports.filter((file) => fs.existsSync(file) && !file.includes('/node_modules/'));
  const relative = new Set(text.match(/(?<=['"])\.\.?\/[^'"]*/g));
  const foundNames = new Set(found.map(nameOf));
  const isLost = (file: string): boolean =>
    !foundNames.has(nameOf(file)) && [...relative].some((one) => nameOf(one) === nameOf(file));
  return [...foundNames].every((name) => text.includes(name)) && !imports.some(isLost);
}

/** Gives a file's imports as an earlier run found them, while its text and the `setting` are the same. */
function remembering(importsOf: ImportsOf, name: string, setting: unknown): ImportsOf {
  const { memory } = channel.selection;
  if (memory === undefined) return importsOf;
  const store = path.join(memory.folder, hash(memory.name + name));
  const seal = (text: string): string => hash(JSON.stringify([memory.setting, setting]) + text);
  const [sealed, kept = ''] = fs.existsSync(store)
    ? fs.readFileSync(store, 'utf8').split('\n')
    : [];
  const known = new Map<string, Imports>(sealed === seal(kept) ? JSON.parse(kept) : []);
  const used = new Map<string, Imports>();
  process.once('exit', () => {
    const text = JSON.stringify([...used]);
    if (fs.existsSync(memory.folder)) fs.writeFileSync(store, `${seal(text)}\n${text}`);
  });
  return async (file, text) => {
    const key = hash(file + text);
    if (known.has(key)) {
      used.set(key, known.get(key));
      return known.get(key);
    }
    const imports = await importsOf(file, text);
    const isUnedited = fs.readFileSync(file, 'utf8') === text;
    if (imports && isUnedited && isSpelledIn(text, imports)) used.set(key, imports);
    return imports;
  };
}

export = remembering;
