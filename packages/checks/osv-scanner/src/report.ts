// https://google.github.io/osv-scanner/output/#json and https://ossf.github.io/osv-schema/
import * as z from 'zod/mini';

const releaseSchema = z.object({ name: z.string(), version: z.string() });

const rangeSchema = z.object({
  type: z.string(),
  events: z.array(
    z.object({
      introduced: z.optional(z.string()),
      fixed: z.optional(z.string()),
      last_affected: z.optional(z.string()),
    }),
  ),
});

const advisorySchema = z.object({
  id: z.string(),
  summary: z.optional(z.string()),
  affected: z.nullish(
    z.array(
      z.object({
        package: z.optional(z.object({ name: z.string(), ecosystem: z.string() })),
        ranges: z.nullish(z.array(rangeSchema)),
      }),
    ),
  ),
  database_specific: z.nullish(z.object({ severity: z.optional(z.unknown()) })),
});

const groupSchema = z.object({
  ids: z.tuple([z.string()], z.string()),
  aliases: z.nullish(z.array(z.string())),
  max_severity: z.optional(z.string()),
});

const packageSchema = z.object({
  package: releaseSchema,
  vulnerabilities: z.nullish(z.array(advisorySchema)),
  groups: z.nullish(z.array(groupSchema)),
});

export const reportSchema = z.object({
  results: z.array(z.object({ packages: z.array(packageSchema) })),
});

export type Release = z.infer<typeof releaseSchema>;
export type AffectedRange = z.infer<typeof rangeSchema>;
export type Advisory = z.infer<typeof advisorySchema>;
export type ScannedPackage = z.infer<typeof packageSchema>;

export function releaseId({ name, version }: Release): string {
  return `${name}@${version}`;
}
