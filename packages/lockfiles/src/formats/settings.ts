import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import type { Declaration } from '../declaration.js';
import { catalogEntries, catalogsSchema } from './catalogs.js';
import { MEND_BY_HAND, readDocument } from './document.js';

/** Every scalar stays a string, so that the range `1.10` is not read as the number 1.1. */
function parse(text: string): unknown {
  return load(text, { schema: FAILSAFE_SCHEMA }) ?? {};
}

/** The catalogs of `pnpm-workspace.yaml` or `.yarnrc.yml`. */
export function parseSettings(path: string, text: string): readonly Declaration[] {
  const format = { parse, schema: catalogsSchema, remedy: MEND_BY_HAND };
  return catalogEntries(path, readDocument(path, text, format));
}
