import type { Check } from '@sentiness/check-sdk';
import * as z from 'zod/mini';
import { BaselineSchema } from './baseline/schema.js';
import { COMMON_CHECK_KEYS, ConfigSchema } from './config/schema.js';
import { FIRST_PARTY_CHECKS } from './registry/first-party.js';
import { ReportSchema } from './reporter/schema.js';

/** An entry with the check's own options, which `use` or `module` may swap for any others. */
function entrySchema({ options = {} }: Check): z.ZodMiniType {
  const own = Object.entries(options).flatMap(([key, schema]) =>
    schema instanceof z.ZodMiniType ? [[key, z.optional(schema)] as const] : [],
  );
  return z.looseObject({ ...COMMON_CHECK_KEYS, ...Object.fromEntries(own) });
}

async function configSchema(): Promise<z.ZodMiniType> {
  const entries: Record<string, z.ZodMiniType> = {};
  for (const [id, load] of FIRST_PARTY_CHECKS)
    entries[id] = z.optional(entrySchema((await load()).default));
  const checks = z.catchall(z.object(entries), z.looseObject(COMMON_CHECK_KEYS));
  return z.extend(ConfigSchema, { checks: z.optional(checks) });
}

/** The JSON Schemas in `schema/`, by name. As input, so that fields may be added to a report. */
export async function jsonSchemas(): Promise<Readonly<Record<string, object>>> {
  const schemas = { config: await configSchema(), baseline: BaselineSchema, report: ReportSchema };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      name,
      { title: `Sentiness ${name}`, ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) },
    ]),
  );
}
