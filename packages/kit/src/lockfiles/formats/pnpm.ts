import * as z from 'zod/mini';
import { parseYaml } from '../../yaml.js';
import { readDocument } from './document.js';
import { type LockedPackage, type Lockfile, UnsupportedLockfile } from './lockfile.js';
import { isLocal, splitName, versionIn } from './specifier.js';

const entrySchema = z.object({ name: z.optional(z.string()), version: z.optional(z.string()) });

const schema = z.object({
  lockfileVersion: z.string(),
  packages: z.nullish(z.record(z.string(), entrySchema)),
});

/** A key is `a@1.2.0` in format 9, and `/a@1.2.0(peer@1.0.0)`, a URL or a path in format 6. */
function toPackages(key: string, entry: z.infer<typeof entrySchema>): readonly LockedPackage[] {
  const { name, rest } = splitName(key.replace(/^\//, ''));
  if (isLocal(key) || isLocal(rest)) return [];
  return [{ name: entry.name ?? name, version: versionIn(entry.version ?? rest) }];
}

export function parsePnpmLockfile(path: string, text: string): Lockfile {
  const { lockfileVersion, packages } = readDocument(path, text, { parse: parseYaml, schema });
  if (!/^[69](\.|$)/.test(lockfileVersion)) {
    throw new UnsupportedLockfile(
      `${path} is in format ${lockfileVersion}, and only 6 and 9 are read. ` +
        'Write it again with pnpm 8 to 12.',
    );
  }
  const entries = Object.entries(packages ?? {});
  return { manager: 'pnpm', packages: entries.flatMap(([key, entry]) => toPackages(key, entry)) };
}
