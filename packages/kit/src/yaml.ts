import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';

/**
 * The last document of a YAML text, as pnpm may put one of its own first. Scalars stay strings, so
 * that the range `1.10` is not read as the number 1.1. Throws on a syntax error.
 */
export function parseYaml(text: string): unknown {
  return loadAll(text, null, { schema: FAILSAFE_SCHEMA }).at(-1);
}
