import * as z from 'zod/mini';
import { readDocument } from './document.js';
import type { Lockfile } from './lockfile.js';
import { isLocal, splitName, versionIn } from './specifier.js';

const schema = z.object({
  lockfileVersion: z.number(),
  packages: z.optional(z.record(z.string(), z.tuple([z.string()], z.unknown()))),
});

export function parseBunLockfile(path: string, text: string): Lockfile {
  const { packages = {} } = readDocument(path, text, { schema });
  return {
    manager: 'bun',
    packages: Object.values(packages)
      .map(([resolution]) => splitName(resolution))
      .filter(({ rest }) => !isLocal(rest))
      .map(({ name, rest }) => ({ name, version: versionIn(rest) })),
  };
}
