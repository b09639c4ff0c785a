import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import * as z from 'zod/mini';
import { SourceText } from '../../source-text.js';
import { catalogEntries, catalogsSchema, specifiersSchema } from './catalogs.js';
import { FIX_BY_HAND, readDocument } from './document.js';
import { type Declaration, SECTIONS } from './lockfile.js';
import { resolveAlias } from './specifier.js';

// Bun keeps its catalogs here, at the top or under `workspaces`.
const schema = z.extend(catalogsSchema, {
  dependencies: z.nullish(specifiersSchema),
  optionalDependencies: z.nullish(specifiersSchema),
  devDependencies: z.nullish(specifiersSchema),
  peerDependencies: z.nullish(specifiersSchema),
  workspaces: z.nullish(z.union([z.array(z.string()), catalogsSchema])),
});
type Manifest = z.infer<typeof schema>;

function sectionEntries(file: string, text: string, manifest: Manifest): readonly Declaration[] {
  const source = new SourceText(text);
  const tree = parseTree(text);
  const byKey = new Map<string, Declaration>();
  for (const section of SECTIONS) {
    for (const [key, specifier] of Object.entries(manifest[section] ?? {})) {
      if (byKey.has(key)) continue;
      const node = tree && findNodeAtLocation(tree, [section, key]);
      const line = node && source.positionAt(node.offset).line;
      byKey.set(key, { file, line, section, key, ...resolveAlias(key, specifier) });
    }
  }
  return [...byKey.values()];
}

export function parseManifest(path: string, text: string): readonly Declaration[] {
  const manifest = readDocument(path, text, { schema, remedy: FIX_BY_HAND });
  const { workspaces } = manifest;
  return [
    ...sectionEntries(path, text, manifest),
    ...catalogEntries(path, manifest),
    ...(workspaces && !Array.isArray(workspaces) ? catalogEntries(path, workspaces) : []),
  ];
}
