import { posix } from 'node:path';
import type { Declaration } from './formats/lockfile.js';
import { type Lockfile, UnsupportedLockfile } from './formats/lockfile.js';

function withoutBom(text: string): string {
  return text.replace(/^\uFEFF/, '');
}

/** Reads a lockfile in the format that its name implies. A damaged one is a `CheckFailure`. */
export async function parseLockfile(path: string, content: string): Promise<Lockfile> {
  const text = withoutBom(content).replaceAll('\r\n', '\n');
  switch (posix.basename(path)) {
    case 'package-lock.json':
    case 'npm-shrinkwrap.json':
      return (await import('./formats/npm.js')).parseNpmLockfile(path, text);
    case 'pnpm-lock.yaml':
      return (await import('./formats/pnpm.js')).parsePnpmLockfile(path, text);
    case 'yarn.lock':
      return (await import('./formats/yarn.js')).parseYarnLockfile(path, text);
    case 'bun.lock':
      return (await import('./formats/bun.js')).parseBunLockfile(path, text);
    default:
      throw new UnsupportedLockfile(
        `${path} is binary. Replace it with bun.lock: run \`bun install --save-text-lockfile\`.`,
      );
  }
}

/** Reads the dependencies of a `package.json`, or the catalogs of a YAML settings file. */
export async function parseDeclarations(
  path: string,
  content: string,
): Promise<readonly Declaration[]> {
  const text = withoutBom(content);
  return path.endsWith('.json')
    ? (await import('./formats/manifest.js')).parseManifest(path, text)
    : (await import('./formats/catalogs.js')).parseSettings(path, text);
}
