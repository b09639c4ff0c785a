import * as z from 'zod/mini';
import { parseYaml } from '../../yaml.js';
import { FIX_BY_HAND, readDocument } from './document.js';
import type { Declaration } from './lockfile.js';
import { resolveAlias } from './specifier.js';

export const specifiersSchema = z.record(z.string(), z.string());

export const catalogsSchema = z.object({
  catalog: z.nullish(specifiersSchema),
  catalogs: z.nullish(z.record(z.string(), z.nullable(specifiersSchema))),
});

/** The entries of the default catalog and of the named ones. */
export function catalogEntries(
  file: string,
  { catalog, catalogs }: z.infer<typeof catalogsSchema>,
): readonly Declaration[] {
  return [catalog, ...Object.values(catalogs ?? {})]
    .flatMap((specifiers) => Object.entries(specifiers ?? {}))
    .map(([key, specifier]) => ({
      file,
      line: undefined,
      section: 'catalog',
      key,
      ...resolveAlias(key, specifier),
    }));
}

/** The catalogs of `pnpm-workspace.yaml` or `.yarnrc.yml`. */
export function parseSettings(path: string, text: string): readonly Declaration[] {
  const parse = (yaml: string): unknown => parseYaml(yaml) ?? {};
  const format = { parse, schema: catalogsSchema, remedy: FIX_BY_HAND };
  return catalogEntries(path, readDocument(path, text, format));
}
