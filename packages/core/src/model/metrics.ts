import type { Check, CheckMetrics, MetricSpec } from '@sentiness/check-sdk';
import type { Baseline, BaselineMetric } from './baseline.js';

/** A whole-project figure that the baseline ratchets. */
export type Measurement = Required<MetricSpec> & {
  /** `<check>.<metric>`. */
  readonly name: string;
  readonly value: number;
};

export type Regression = {
  readonly metric: string;
  readonly baselineValue: number;
  readonly currentValue: number;
  readonly direction: MetricSpec['direction'];
};

// Figures such as 80.1 - 80 are not exact.
const ROUNDING = 1e-9;

/** How much worse `current` is than `held`. An improvement is negative. */
export function decline(held: Pick<BaselineMetric, 'value'>, current: BaselineMetric): number {
  return (held.value - current.value) * (current.direction === 'higher-is-better' ? 1 : -1);
}

export function measurementsOf(
  id: string,
  specs: Check['metricSpecs'],
  tolerances: Readonly<Record<string, number>> | undefined,
  metrics: CheckMetrics = {},
): readonly Measurement[] {
  return Object.entries(specs ?? {}).flatMap(([metric, spec]) => {
    const value = metrics[metric];
    if (typeof value !== 'number' || !Number.isFinite(value)) return [];
    const tolerance = tolerances?.[metric] ?? spec.tolerance ?? 0;
    return [{ name: `${id}.${metric}`, value, direction: spec.direction, tolerance }];
  });
}

export function regressionsOf(
  measurements: readonly Measurement[],
  held: Baseline['metrics'],
): readonly Regression[] {
  return measurements.flatMap((current) => {
    const { name, value, direction, tolerance } = current;
    const earlier = held[name];
    if (earlier === undefined || decline(earlier, current) <= tolerance + ROUNDING) return [];
    return [{ metric: name, baselineValue: earlier.value, currentValue: value, direction }];
  });
}
