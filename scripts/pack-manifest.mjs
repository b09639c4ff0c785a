// The tarball's package.json has no scripts, which users' package managers would warn of or run.
// The one in git needs `prepare`, so that it can be installed from there. So it is trimmed while packing.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const manifest = new URL('../package.json', import.meta.url);
const original = new URL('../.package.json.original', import.meta.url);

if (process.argv[2] === 'trim') {
  const text = readFileSync(manifest, 'utf8');
  const { scripts, devDependencies, ...published } = JSON.parse(text);
  writeFileSync(original, text);
  writeFileSync(manifest, `${JSON.stringify(published, null, 2)}\n`);
} else if (existsSync(original)) {
  renameSync(original, manifest);
}
