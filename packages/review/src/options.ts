import type { Options } from '@sentiness/check-sdk';
import * as z from 'zod/mini';

export const CLI_NAMES = ['claude', 'codex', 'gemini', 'pi'] as const;
export const SeveritySchema = z.enum(['error', 'warning', 'info']);

const DAY_MS = 24 * 60 * 60 * 1000;

const text = z.string().check(z.minLength(1));
const count = z.int().check(z.positive());
const model = text.check(z.regex(/^[^\s-]\S*$/, "Expected a model's name"));
const dollars = z.number().check(z.positive());
const milliseconds = count.check(z.lte(DAY_MS));

const BackendSchema = z.union(
  [
    z.enum(CLI_NAMES),
    z.strictObject({ cli: z.enum(CLI_NAMES), path: text }),
    z.strictObject({
      command: z
        .array(z.string())
        .check(z.refine(([program]) => Boolean(program), 'Name a program')),
    }),
  ],
  `Expected ${CLI_NAMES.join(', ')}, {"cli": …, "path": …} or {"command": [program, …]}`,
);

const ArchitectSchema = z.union(
  [
    z.boolean(),
    z.partial(z.strictObject({ model, maxBudgetUsd: dollars, callTimeoutMs: milliseconds })),
  ],
  'Expected true, false, or an object with model, maxBudgetUsd or callTimeoutMs',
);

const LinkSchema = z.strictObject({
  package: text.check(z.regex(/^(@[\w.-]+\/)?\w[\w.-]*$/, "Expected a package's name")),
  /** A path from the project root, or a git URL. */
  repository: text,
});

export const OPTIONS = {
  backend: z.optional(BackendSchema),
  model: z.optional(model),
  architect: z._default(ArchitectSchema, false),
  blockOn: z.optional(SeveritySchema),
  rules: z._default(z.record(z.string(), z.boolean()), {}),
  ignore: z._default(z.array(text), []),
  links: z._default(z.array(LinkSchema), []),
  maxCalls: z._default(count, 20),
  // The strictest CLI takes 8 MB on stdin.
  maxPromptChars: z._default(count.check(z.lte(2_000_000)), 120_000),
  maxBudgetUsd: z._default(dollars, 2),
  callTimeoutMs: z._default(milliseconds, 300_000),
  maxLoops: z._default(count, 10),
};

export type Settings = Options<typeof OPTIONS>;
export type BackendChoice = z.infer<typeof BackendSchema>;
export type CliName = (typeof CLI_NAMES)[number];
