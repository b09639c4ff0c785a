import { parseYaml } from '../../yaml.js';
import type { Declaration } from '../lockfile.js';
import { catalogEntries, catalogsSchema } from './catalogs.js';
import { FIX_BY_HAND, readDocument } from './document.js';

/** The catalogs of `pnpm-workspace.yaml` or `.yarnrc.yml`. */
export function parseSettings(path: string, text: string): readonly Declaration[] {
  const parse = (yaml: string): unknown => parseYaml(yaml) ?? {};
  const format = { parse, schema: catalogsSchema, remedy: FIX_BY_HAND };
  return catalogEntries(path, readDocument(path, text, format));
}
