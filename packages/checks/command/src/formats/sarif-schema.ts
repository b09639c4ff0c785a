// The parts that we read of https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
import * as z from 'zod/mini';

const text = z.optional(z.string());
const number = z.optional(z.number());
const level = z.optional(z.enum(['error', 'warning', 'note', 'none']));
const listOf = <Item extends z.ZodMiniType>(
  item: Item,
): z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniArray<Item>>> => z.nullish(z.array(item));

const message = z.object({ text, id: text, arguments: listOf(z.string()) });
const artifactLocation = z.object({ uri: text, uriBaseId: text, index: number });
const region = z.object({
  startLine: number,
  startColumn: number,
  endLine: number,
  endColumn: number,
});

const rule = z.object({
  id: z.string(),
  helpUri: text,
  defaultConfiguration: z.optional(z.object({ level })),
  messageStrings: z.optional(z.record(z.string(), message)),
});
const toolComponent = z.object({ rules: listOf(rule) });

const result = z.object({
  ruleId: text,
  ruleIndex: number,
  rule: z.optional(
    z.object({ id: text, index: number, toolComponent: z.optional(z.object({ index: number })) }),
  ),
  kind: text,
  level,
  message,
  baselineState: text,
  suppressions: listOf(z.object({ status: text })),
  locations: listOf(
    z.object({
      physicalLocation: z.optional(
        z.object({ artifactLocation: z.optional(artifactLocation), region: z.optional(region) }),
      ),
    }),
  ),
});

const notifications = listOf(z.object({ level, message }));

const run = z.object({
  tool: z.object({ driver: toolComponent, extensions: listOf(toolComponent) }),
  results: listOf(result),
  invocations: listOf(
    z.object({
      executionSuccessful: z.optional(z.boolean()),
      toolExecutionNotifications: notifications,
      toolConfigurationNotifications: notifications,
    }),
  ),
  artifacts: listOf(z.object({ location: z.optional(artifactLocation) })),
  originalUriBaseIds: z.optional(z.record(z.string(), artifactLocation)),
  columnKind: text,
});

export const sarifLog = z.object(
  { runs: z.array(run, 'expected a list of SARIF runs').check(z.minLength(1, 'expected a run')) },
  'expected a SARIF log',
);

export type SarifRun = z.infer<typeof run>;
export type SarifResult = z.infer<typeof result>;
export type SarifRule = z.infer<typeof rule>;
export type ArtifactLocation = z.infer<typeof artifactLocation>;
