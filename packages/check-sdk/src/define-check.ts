import { CheckFailure, parseValue, type Schema, toolOf } from '@sentiness/kit';
import type { Check, CheckResult, DetectResult } from './check.js';
import type { CheckContext } from './context.js';
import { asCheckId } from './finding.js';
import { type Problem, toFindings } from './problem.js';
import { detectTool } from './tool.js';

type OptionSchemas = Readonly<Record<string, Schema>>;

export type Options<Schemas extends OptionSchemas> = {
  readonly [Key in keyof Schemas]: Schemas[Key] extends Schema<infer Output> ? Output : never;
};

export type Inspection =
  | (Pick<
      CheckResult,
      'metrics' | 'narrowedTo' | 'incompleteReason' | 'inputs' | 'ran' | 'coverage' | 'details'
    > & {
      /** @internal */
      readonly lookups?: CheckResult['lookups'];
      /** @internal */
      readonly keys?: CheckResult['keys'];
      readonly problems: readonly Problem[];
    })
  | { readonly skipReason: string };

type CheckDefinition<Schemas extends OptionSchemas> = Omit<
  Check,
  'id' | 'options' | 'detect' | 'run'
> & {
  readonly id: string;
  readonly options?: Schemas;
  /** By default a check is available when its `tool` is installed, or it needs none. */
  readonly detect?: Check['detect'];
  /** Throws a `CheckFailure` when it cannot judge. */
  readonly inspect: (ctx: CheckContext, options: Options<Schemas>) => Promise<Inspection>;
};

/** Reads a check's options from its entry in the config. */
export async function readOptions<Schemas extends OptionSchemas>(
  schemas: Schemas | undefined,
  checkConfig: CheckContext['checkConfig'],
): Promise<Options<Schemas>> {
  const options: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(schemas ?? {})) {
    options[key] = await parseValue(schema, checkConfig[key], `The option "${key}"`);
  }
  // Each key was checked against its own schema just above.
  return options as Options<Schemas>;
}

async function resultOf(
  ctx: CheckContext,
  inspection: Inspection,
): Promise<Omit<CheckResult, 'durationMs'>> {
  if ('skipReason' in inspection) return { status: 'skipped', findings: [], ...inspection };
  const { problems, ...rest } = inspection;
  const findings = await toFindings(ctx, problems);
  return { status: findings.length > 0 ? 'violations' : 'ok', findings, ...rest };
}

/** Makes a check from what is particular to it. Options, fingerprints and failures are handled. */
export function defineCheck<Schemas extends OptionSchemas = Record<never, Schema>>(
  definition: CheckDefinition<Schemas>,
): Check {
  const { inspect, ...declared } = definition;
  return {
    options: {},
    async detect(ctx): Promise<DetectResult> {
      const tool = toolOf(declared, ctx.task);
      return tool === undefined ? { available: true } : detectTool(ctx, tool);
    },
    ...declared,
    id: asCheckId(definition.id),
    async run(ctx): Promise<CheckResult> {
      const started = performance.now();
      const elapsed = (): number => Math.round(performance.now() - started);
      try {
        const options = await readOptions(definition.options, ctx.checkConfig);
        return { ...(await resultOf(ctx, await inspect(ctx, options))), durationMs: elapsed() };
      } catch (error) {
        if (!(error instanceof CheckFailure)) throw error;
        return {
          status: 'error',
          findings: [],
          errorMessage: error.message,
          errorCode: error.code,
          durationMs: elapsed(),
        };
      }
    },
  };
}
