import * as z from 'zod/mini';
import type { Declaration } from '../lockfile.js';
import { resolveAlias } from '../specifier.js';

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
