import { parseSyml } from '@yarnpkg/parsers';
import * as z from 'zod/mini';
import { readDocument } from './document.js';
import type { LockedPackage, Lockfile } from './lockfile.js';
import { isLocal, resolveAlias, splitName, versionIn } from './specifier.js';

const entrySchema = z.object({
  version: z.string(),
  resolved: z.optional(z.string()),
  integrity: z.optional(z.string()),
  resolution: z.optional(z.string()),
});
type Entries = Readonly<Record<string, z.infer<typeof entrySchema>>>;

const schema = z.record(z.string(), entrySchema);

/** The parser knows Yarn 1's syntax by this header alone, which Yarn 1 itself does not need. */
function parse(text: string): unknown {
  const isBerry = /^"?__metadata"?:/m.test(text);
  return parseSyml(isBerry ? text : `# yarn lockfile v1\n${text}`);
}

function classicPackages(entries: Entries): readonly LockedPackage[] {
  return Object.entries(entries).flatMap(([descriptor, { version, resolved, integrity }]) => {
    const { name: key, rest: specifier } = splitName(descriptor);
    if (isLocal(specifier)) return [];
    const { name } = resolveAlias(key, specifier);
    const download = { url: resolved, hasIntegrity: Boolean(integrity) };
    return [{ name, version: versionIn(version), download }];
  });
}

function berryPackages(entries: Entries): readonly LockedPackage[] {
  return Object.entries(entries).flatMap(([descriptors, { version, resolution }]) => {
    const { name, rest } = splitName(resolution ?? descriptors);
    return isLocal(rest) ? [] : [{ name, version: versionIn(version) }];
  });
}

export function parseYarnLockfile(path: string, text: string): Lockfile {
  const { __metadata, ...entries } = readDocument(path, text, { parse, schema });
  return __metadata === undefined
    ? { manager: 'yarn', packages: classicPackages(entries) }
    : { manager: 'yarn-berry', packages: berryPackages(entries) };
}
