// What the check and its programs inside a test runner tell each other. All paths are absolute.
import * as z from 'zod/mini';

/** Which test files to run. With no field, all. */
export type Selection = {
  readonly only?: readonly string[];
  /** Those that these files can affect, or all if the module graph lacks one of them. */
  readonly changed?: readonly string[];
  /** None: only the module graph is wanted. */
  readonly isDry?: boolean;
  /** Where the graph may be kept for the next run, under which name, and what it then depends on. */
  readonly memory?: { readonly folder: string; readonly name: string; readonly setting: string };
};

const text = z.optional(z.string());
const texts = z.readonly(z.array(z.string()));

const faultSchema = z.object({ message: z.string(), stack: text, expected: text, received: text });

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('graph'), testFiles: z.number(), modules: texts, unknown: texts }),
  z.object({ type: z.literal('start'), file: z.string() }),
  z.object({ type: z.enum(['passed', 'skipped']), file: z.string(), names: texts }),
  z.object({
    type: z.enum(['test-failed', 'test-flaky', 'hook-failed', 'load-failed', 'unhandled-error']),
    file: text,
    /** The titles of its suites, and then its own. */
    names: texts,
    fault: faultSchema,
  }),
  /** A process of the runner's died, and what it held may not have run. */
  z.object({ type: z.literal('crash'), file: text, message: z.string() }),
  z.object({ type: z.literal('end') }),
]);

export type Event = z.infer<typeof eventSchema>;
export type Failure = Extract<Event, { readonly fault: unknown }>;
export type Fault = Failure['fault'];
export type Graph = Extract<Event, { readonly type: 'graph' }>;
