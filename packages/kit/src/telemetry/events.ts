// The telemetry of a browser test, as far as it is read. Other writers may leave out what is `extra`.
import { createReadStream } from 'node:fs';
import * as z from 'zod/mini';
import { CheckFailure } from '../errors.js';
import { isRecord, issuePath } from '../schema.js';
import { shorten } from '../text.js';

const MAX_LINE_MB = 1;
const NOT_JSON = 'it is not JSON';

/** A field of our own. Another writer's field of that name, in another shape, is ignored. */
function extra<Schema extends z.ZodMiniType>(
  schema: Schema,
): z.ZodMiniCatch<z.ZodMiniOptional<Schema>> {
  return z.catch(z.optional(schema), undefined);
}

const text = extra(z.string());
const number = extra(z.number());

const CandidatesSchema = z.array(
  z.object({
    kind: z.string(),
    rank: z.number(),
    outcome: z.enum(['matched', 'missed', 'skipped']),
    description: text,
  }),
);

const ENVELOPE = { sequence: number, traceId: text, startWallClockMs: number, durationMs: number };

const SCHEMAS = {
  'locator.resolved': z.object({
    ...ENVELOPE,
    type: z.literal('locator.resolved'),
    logicalName: z.string(),
    candidates: CandidatesSchema,
    definedAt: extra(z.object({ file: z.string(), line: z.int().check(z.positive()) })),
  }),
  assertion: z.object({
    ...ENVELOPE,
    type: z.literal('assertion'),
    matched: z.boolean(),
    state: text,
    locatorRank: z.nullish(z.number()),
    logicalName: text,
    candidates: extra(CandidatesSchema),
  }),
  'business.failure': z.object({
    ...ENVELOPE,
    type: z.literal('business.failure'),
    domainReason: z.string(),
  }),
  'flow.finished': z.object({
    ...ENVELOPE,
    type: z.literal('flow.finished'),
    outcome: z.string(),
    terminalReason: text,
    flowName: text,
    isTest: extra(z.boolean()),
  }),
  'system.failure': z.object({
    ...ENVELOPE,
    type: z.literal('system.failure'),
    errorKind: z.string(),
    retryable: z.boolean(),
    message: text,
    candidates: extra(CandidatesSchema),
    network: extra(z.object({ pending: z.number(), failed: z.number() })),
  }),
  retry: z.object({
    ...ENVELOPE,
    type: z.literal('retry'),
    attempt: number,
    maxAttempts: number,
    previousOutcome: text,
  }),
  'artifact.captured': z.object({
    ...ENVELOPE,
    type: z.literal('artifact.captured'),
    artifactKind: text,
    ref: text,
  }),
};

const SCHEMA_OF: ReadonlyMap<unknown, z.ZodMiniType<TelemetryEvent>> = new Map(
  Object.entries(SCHEMAS),
);

export type EventOf<Type extends keyof typeof SCHEMAS> = z.infer<(typeof SCHEMAS)[Type]>;
export type TelemetryEvent = EventOf<keyof typeof SCHEMAS>;
export type Candidate = z.infer<typeof CandidatesSchema>[number];

/** What is wrong with a line, its event, or `undefined` for an event of a type that is not known. */
function eventIn(line: string): TelemetryEvent | string | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return NOT_JSON;
  }
  if (!isRecord(value) || typeof value.type !== 'string')
    return 'it is no event, as it has no type';
  const version = String(value.schemaVersion);
  if (!/^1\.\d+$/.test(version))
    return /^\d/.test(version)
      ? `its format is ${shorten(version, 20)}, and this Sentiness reads 1.0`
      : 'it has no schemaVersion';
  const parsed = SCHEMA_OF.get(value.type)?.safeParse(value);
  const [issue] = parsed?.error?.issues ?? [];
  return issue ? `${issuePath(issue).join('.')}: ${issue.message}` : parsed?.data;
}

/** Hands over each event, holding one at a time. Returns whether the last line was cut short. */
export async function readEvents(
  file: string,
  name: string,
  onEvent: (event: TelemetryEvent) => void,
): Promise<boolean> {
  let [rest, lineNumber] = ['', 0];
  const refuse = (problem: string): never => {
    const remedy = 'Run that test again with the Sentiness that reads it, or remove the line.';
    throw new CheckFailure(`${name}:${lineNumber} cannot be read (${problem}). ${remedy}`, {
      code: 'TELEMETRY_INVALID',
    });
  };
  const take = (line: string, isLast: boolean): boolean => {
    lineNumber += 1;
    // This takes a BOM off too.
    const event = line.trim() === '' ? undefined : eventIn(line.trim());
    if (typeof event === 'object') onEvent(event);
    if (typeof event !== 'string') return false;
    // A writer that is killed leaves the start of an event.
    return (isLast && event === NOT_JSON && line.trim().startsWith('{')) || refuse(event);
  };
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = `${rest}${chunk}`.split(/\r\n|\r(?!$)|\n/);
    rest = lines.pop() ?? '';
    for (const line of lines) take(line, false);
    if (rest.length <= MAX_LINE_MB * 2 ** 20) continue;
    lineNumber += 1;
    refuse(`it is longer than ${MAX_LINE_MB} MB`);
  }
  return take(rest, true);
}
