import type { Check } from '@sentiness/check-sdk';
import { firstPartyChecks } from '@sentiness/checks';
import { compareText } from '@sentiness/kit';
import * as z from 'zod/mini';
import { BaselineSchema } from '../../model/baseline.js';
import { ReportSchema } from '../../model/report.js';
import { COMMON_CHECK_KEYS, ConfigSchema, optionsOf } from '../../services/config/schema.js';

/** An entry with the check's own options, which `use` or `module` may swap for any others. */
function entrySchema(check: Check): z.ZodMiniType {
  const own = Object.entries(optionsOf(check) ?? {}).flatMap(([key, schema]) =>
    schema instanceof z.ZodMiniType ? [[key, z.optional(schema)] as const] : [],
  );
  return z.looseObject({ ...COMMON_CHECK_KEYS, ...Object.fromEntries(own) });
}

async function configSchema(): Promise<z.ZodMiniType> {
  const entries: Record<string, z.ZodMiniType> = {};
  for (const check of (await firstPartyChecks()).toSorted((a, b) => compareText(a.id, b.id))) {
    entries[check.id] = z.optional(entrySchema(check));
  }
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
