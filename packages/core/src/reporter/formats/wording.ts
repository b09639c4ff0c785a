import { plural } from '../../text/plain-text.js';
import type { Report, Totals, Waiver } from '../schema.js';
import { placeOf } from '../verdict.js';

export function describeTotals({ error, warning, info }: Totals): string {
  const parts = [
    error > 0 && plural(error, 'new error'),
    warning > 0 && plural(warning, 'new warning'),
    info > 0 && plural(info, 'notice'),
  ];
  return parts.filter(Boolean).join(', ') || 'nothing new';
}

/** The verdict in a word, and its grounds in a phrase. */
export function headline({ summary }: Report): { readonly title: string; readonly detail: string } {
  const found = describeTotals(summary.totals);
  switch (summary.verdict) {
    case 'passed':
      return { title: 'Passed', detail: found };
    case 'blocked':
      return { title: 'Blocked', detail: found };
    case 'error':
      return {
        title: 'Could not judge',
        detail: `${plural(summary.checksErrored, 'check')} failed; ${found} in the rest`,
      };
    case 'skipped':
      return { title: 'Skipped', detail: 'no check ran' };
  }
}

export function describeWaiver(waiver: Waiver): string {
  if (waiver.kind === 'metric')
    return `${waiver.metric} ${waiver.from} → ${waiver.to}: ${waiver.reason}`;
  return `${placeOf(waiver.location)} [${waiver.checkId} ${waiver.ruleId}]: ${waiver.reason}`;
}

export function describeDuration(milliseconds: number): string {
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}
