#!/usr/bin/env node
// Loads the bundle with V8's code cache, which saves a fifth of a run in which nothing changed.
// Node has `enableCompileCache` for this only from version 22.
import fs = require('node:fs');
import path = require('node:path');
import vm = require('node:vm');

const CACHE_FOLDER = path.join(__dirname, '.compiled');
// The cache holds the functions that have run, so it is taken from the commands that must be quick.
const isWorthCaching = ['check', 'hook'].includes(process.argv[2] ?? '');

/** An installation that we may not read or write in only starts slower. */
function unlessRefused<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch (error) {
    // Yarn's zipped packages fail with a code, but name no system call.
    if (error instanceof Error && 'code' in error && /^E[A-Z]+$/.test(String(error.code))) {
      return undefined;
    }
    throw error;
  }
}

function keep(cacheFile: string, script: vm.Script): void {
  const draft = `${cacheFile}.${process.pid}`;
  fs.mkdirSync(CACHE_FOLDER, { recursive: true });
  fs.writeFileSync(draft, script.createCachedData());
  fs.renameSync(draft, cacheFile);
}

const uncached = new Map<string, vm.Script>();
process.on('exit', () => {
  for (const [cacheFile, script] of uncached) unlessRefused(() => keep(cacheFile, script));
});

const loadNormally = require.extensions['.js'];
require.extensions['.js'] = (chunk, filename) => {
  const source = path.dirname(filename) === __dirname && fs.readFileSync(filename, 'utf8');
  // Code that comes from the cache cannot call `import()`.
  if (source === false || source.includes('exports.callsImport'))
    return loadNormally(chunk, filename);
  const name = [
    path.basename(filename),
    fs.statSync(filename).mtimeMs,
    process.versions.v8,
    process.arch,
  ];
  const cacheFile = path.join(CACHE_FOLDER, name.join('-'));
  const cachedData = unlessRefused(() => fs.readFileSync(cacheFile));
  const wrapped = `(function (exports, require, module, __filename) {${source}\n})`;
  const script = new vm.Script(wrapped, { filename, cachedData });
  if (isWorthCaching && script.cachedDataRejected !== false) uncached.set(cacheFile, script);
  return script.runInThisContext()(chunk.exports, chunk.require.bind(chunk), chunk, filename);
};

require(path.join(__dirname, 'bin.js'));
