import * as z from 'zod/mini';
import { readDocument } from './document.js';
import type { LockedPackage, Lockfile } from './lockfile.js';
import { isLocal, isRemote, resolveAlias, versionIn } from './specifier.js';

const entrySchema = z.object({
  name: z.optional(z.string()),
  version: z.optional(z.string()),
  resolved: z.optional(z.string()),
  integrity: z.optional(z.string()),
  link: z.optional(z.boolean()),
  inBundle: z.optional(z.boolean()),
  bundled: z.optional(z.boolean()),
});
type Entry = z.infer<typeof entrySchema>;

type Tree = Record<string, Entry & { dependencies?: Tree | undefined }>;
const treeSchema: z.ZodMiniType<Tree> = z.record(
  z.string(),
  z.extend(entrySchema, { dependencies: z.optional(z.lazy(() => treeSchema)) }),
);

// Version 1 has only the `dependencies` tree, 3 has only `packages`, and 2 has both.
const schema = z.object({
  packages: z.optional(z.record(z.string(), entrySchema)),
  dependencies: z.optional(treeSchema),
});

type Installed = readonly [key: string, entry: Entry];

function fromFolders(folders: Readonly<Record<string, Entry>>): readonly Installed[] {
  return Object.entries(folders).flatMap(([folder, entry]) => {
    const key = /^(?:.*\/)?node_modules\/(.+)$/.exec(folder)?.[1];
    return key === undefined || entry.link ? [] : [[key, entry]];
  });
}

function fromTree(tree: Tree = {}): readonly Installed[] {
  return Object.entries(tree).flatMap(([key, entry]) => [
    [key, entry],
    ...fromTree(entry.dependencies),
  ]);
}

function toPackages([key, entry]: Installed): readonly LockedPackage[] {
  // In version 1, `version` may hold an alias, a path or a URL.
  const { name, range } = resolveAlias(entry.name ?? key, entry.version ?? '');
  if (isLocal(entry.resolved ?? range)) return [];
  const url = entry.resolved ?? (isRemote(range) ? range : undefined);
  const arrivesInsideAnother = entry.inBundle || entry.bundled;
  return [
    {
      name,
      version: versionIn(range),
      ...(!arrivesInsideAnother && { download: { url, hasIntegrity: Boolean(entry.integrity) } }),
    },
  ];
}

export function parseNpmLockfile(path: string, text: string): Lockfile {
  const { packages, dependencies } = readDocument(path, text, { parse: JSON.parse, schema });
  const installed = packages ? fromFolders(packages) : fromTree(dependencies);
  return { manager: 'npm', packages: installed.flatMap(toPackages) };
}
