import { availableParallelism } from 'node:os';
import { posix } from 'node:path';
import type { Tier } from '@sentiness/check-sdk';
import { isOwnRecord, OWN_FOLDER } from '../../model/own-paths.js';
import type { Agent, Trigger } from '../../model/vocabulary.js';
import type { CheckEntry, ConfigInput } from './schema.js';

type TierSettings = { readonly triggers: readonly Trigger[]; readonly timeoutMs: number };

/** A config with its defaults filled in. */
export type Config = {
  /** `undefined` when there is no file, and the checks were detected. */
  readonly file: string | undefined;
  readonly base: string | undefined;
  readonly concurrency: number;
  readonly allowsWorkers: boolean;
  readonly tiers: Readonly<Record<Tier, TierSettings>>;
  /** The enabled checks. */
  readonly checks: ReadonlyMap<string, CheckEntry>;
  readonly baselinePath: string;
  readonly pendingPath: string;
  readonly isCompact: boolean;
  readonly warningsAreErrors: boolean;
  readonly maxFindingsPerCheck: number | undefined;
  readonly agents: readonly Agent[] | undefined;
};

const DEFAULT_TIERS: Config['tiers'] = {
  fast: { triggers: ['post-edit', 'pre-commit'], timeoutMs: 300_000 },
  standard: { triggers: ['pre-done'], timeoutMs: 600_000 },
  slow: { triggers: ['pre-push', 'pre-pr', 'manual'], timeoutMs: 3_600_000 },
};

export function normalizePath(path: string): string {
  return posix.normalize(path.replaceAll('\\', '/'));
}

export function withDefaults(input: ConfigInput, file: string | undefined): Config {
  const tier = (name: Tier): TierSettings => ({
    triggers: input.tiers?.[name]?.triggers ?? DEFAULT_TIERS[name].triggers,
    timeoutMs: input.tiers?.[name]?.timeoutMs ?? DEFAULT_TIERS[name].timeoutMs,
  });
  return {
    file,
    base: input.base,
    concurrency: input.concurrency ?? Math.max(2, availableParallelism() - 1),
    allowsWorkers: input.workers ?? true,
    tiers: { fast: tier('fast'), standard: tier('standard'), slow: tier('slow') },
    checks: new Map(
      Object.entries(input.checks ?? {}).filter(([, { enabled }]) => enabled ?? true),
    ),
    baselinePath: normalizePath(input.baseline?.path ?? `${OWN_FOLDER}/baseline.json`),
    pendingPath: normalizePath(input.pending?.path ?? `${OWN_FOLDER}/pending-feedback.json`),
    isCompact: Boolean(input.reporting?.compact || input.reporting?.omitOk),
    warningsAreErrors: input.reporting?.warningsAreErrors ?? false,
    maxFindingsPerCheck: input.reporting?.maxFindingsPerCheck,
    agents: input.agents,
  };
}

/** Files that Sentiness reads or writes itself, and that no check examines. */
export function isOwnFile({ file, baselinePath, pendingPath }: Config, path: string): boolean {
  // We allow comments in our JSON config, which a linter would take for syntax errors.
  const isConfig = path === file && path.endsWith('.json');
  return isConfig || path === baselinePath || path === pendingPath || isOwnRecord(path);
}
