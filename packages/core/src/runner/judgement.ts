import type { Category, CheckMetrics, CheckResult, Finding, Scope } from '@sentiness/check-sdk';
import type { Measurement, Regression } from '../baseline/metrics.js';
import type { Config } from '../config/config.js';
import { isBlocking } from '../reporter/verdict.js';
import type { TrackedFinding } from './tracked-finding.js';

/** What one check has to say about the change. */
export type Judgement = {
  readonly id: string;
  readonly category: Category;
  readonly scope?: Scope | undefined;
  readonly toolVersion?: string | undefined;
  readonly exitCodes: readonly number[];
  readonly durationMs: number;
  /** Why it could not judge. */
  readonly failure?: string | undefined;
  readonly errorCode?: string | undefined;
  readonly skipReason?: string | undefined;
  /** Why its findings may hide others, so that the baseline must not follow it. */
  readonly incompleteReason?: string | undefined;
  /** Whether it would have reported a finding in this file. */
  readonly covers: (file: string) => boolean;
  readonly files?: { readonly examined: number; readonly cached: number } | undefined;
  /** Old and new alike. */
  readonly found: readonly TrackedFinding[];
  readonly fresh: readonly TrackedFinding[];
  /** Whether the fresh findings are known to come from this change. */
  readonly isAgainstBase: boolean;
  readonly oldCount: number;
  readonly fixedCount: number;
  /** Baseline entries whose finding is gone. */
  readonly prunableCount: number;
  readonly metrics?: CheckMetrics | undefined;
  readonly details?: CheckResult['details'];
  readonly measurements: readonly Measurement[];
  readonly regressions: readonly Regression[];
  readonly notes: readonly string[];
};

/** The judgement of a check that examined nothing. */
export function emptyJudgement(
  parts: Pick<Judgement, 'id' | 'category'> & Partial<Judgement>,
): Judgement {
  return {
    exitCodes: [],
    durationMs: 0,
    covers: () => false,
    found: [],
    fresh: [],
    isAgainstBase: false,
    oldCount: 0,
    fixedCount: 0,
    prunableCount: 0,
    measurements: [],
    regressions: [],
    notes: [],
    ...parts,
  };
}

export function blocksUnder(config: Config): (finding: Pick<Finding, 'severity'>) => boolean {
  return (finding) => isBlocking(finding, config.warningsAreErrors);
}
