// Telemetry as another writer might give it: with the published fields, and no others.
const candidates = (outcome: string) => [
  { kind: 'role', rank: 0, outcome },
  { kind: 'css', rank: 6, outcome: outcome === 'matched' ? 'skipped' : 'matched' },
];

export const found = (outcome = 'matched', logicalName = 'login.submit') => ({
  type: 'locator.resolved',
  logicalName,
  candidates: candidates(outcome),
});
export const ended = (outcome = 'success', more = {}) => ({
  type: 'flow.finished',
  outcome,
  ...more,
});

export function jsonl(...events: readonly object[]): string {
  return events
    .map(
      (event, sequence) =>
        `${JSON.stringify({ schemaVersion: '1.0', traceId: 'run', sequence, ...event })}\n`,
    )
    .join('');
}

const TIMEOUT = { type: 'system.failure', errorKind: 'timeout', retryable: true, artifactRefs: [] };

/** One run of each class. */
export const RUNS = {
  healthy: jsonl(found(), ended('success', { flowName: 'log in' })),
  'real-bug': jsonl(
    found(),
    { type: 'assertion', state: 'visible', matched: false, locatorRank: 0 },
    TIMEOUT,
    ended('system-failure'),
  ),
  'infra-flake': jsonl(
    TIMEOUT,
    { type: 'retry', attempt: 2, maxAttempts: 2, previousOutcome: 'timeout' },
    ended('success', { flowName: 'log in' }),
  ),
  'selector-drift': jsonl(found('missed'), ended()),
  'business-outcome': jsonl(
    { type: 'business.failure', domainReason: 'INVALID_CREDENTIALS' },
    ended('business-failure'),
  ),
  indeterminate: jsonl({ ...TIMEOUT, errorKind: 'selector-ambiguous', retryable: false }),
};

export const RUN_FILES = Object.fromEntries(
  Object.entries(RUNS).map(([name, text]) => [`test-results/telemetry/${name}.jsonl`, text]),
);
