import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Classifier } from './classify.js';

const candidates = (...outcomes) =>
  outcomes.map((outcome, index) => ({ kind: `k${index}`, rank: index * 3, outcome }));
const resolved = (...outcomes) => ({
  type: 'locator.resolved',
  logicalName: 'pay',
  candidates: candidates(...outcomes),
});
const unmet = (locatorRank = 0, more = {}) => ({
  type: 'assertion',
  matched: false,
  locatorRank,
  ...more,
});
const failure = (errorKind, more = {}) => ({
  type: 'system.failure',
  errorKind,
  retryable: /timeout|session/.test(errorKind),
  ...more,
});
const timeout = (pending, failed) => failure('timeout', { network: { pending, failed } });
const ended = (outcome, more = {}) => ({ type: 'flow.finished', outcome, ...more });

const [BEST, DRIFT] = [resolved('matched'), resolved('missed', 'matched')];
const [TIMEOUT, IDLE, RETRY] = [failure('timeout'), timeout(0, 0), { type: 'retry' }];
const OURS = { isTest: false };
const [SUCCESS, FAILED] = [ended('success', OURS), ended('system-failure', OURS)];
const REFUSED = [{ type: 'business.failure', domainReason: 'NO' }, ended('business-failure', OURS)];
const PASSED = ended('success', { isTest: true });
const testFailed = (terminalReason) => ended('test-failure', { isTest: true, terminalReason });

function verdictOf(events) {
  const classifier = new Classifier();
  for (const event of events) classifier.add(event);
  return classifier.verdict;
}

it.each([
  ['best candidates', [BEST, SUCCESS], 'healthy'],
  ['a kind that the driver lacks', [resolved('skipped', 'matched'), SUCCESS], 'healthy'],
  ['a miss that the flow dealt with', [unmet(), TIMEOUT, SUCCESS], 'healthy'],
  ['a failure that the test expected', [unmet(), IDLE, FAILED, PASSED], 'healthy'],
  ['an answer that the flow provides for', [unmet(), ...REFUSED], 'business-outcome'],
  ['a fallback', [DRIFT, SUCCESS], 'selector-drift'],
  ['a fallback on the way to a refusal', [DRIFT, ...REFUSED], 'selector-drift'],
  ['a pass on a retry', [unmet(), TIMEOUT, RETRY, SUCCESS], 'infra-flake'],
  [
    'a whole flow that passes on a retry',
    [unmet(), timeout(1, 0), FAILED, RETRY, SUCCESS],
    'infra-flake',
  ],
  ['a timeout with no assertion', [TIMEOUT, FAILED], 'infra-flake'],
  ['a lost browser', [failure('driver-session'), FAILED], 'infra-flake'],
  ['an open request', [unmet(), timeout(1, 0), FAILED], 'infra-flake'],
  ['a failed request', [unmet(), timeout(0, 1), FAILED], 'infra-flake'],
  ['an unmet assertion', [unmet()], 'real-bug'],
  ['an unmet assertion that times out', [unmet(), TIMEOUT, FAILED], 'real-bug'],
  ['one beside drift', [DRIFT, unmet(), TIMEOUT, FAILED], 'real-bug'],
  [
    'one on the best kind that the driver has',
    [resolved('skipped', 'matched'), unmet(3), TIMEOUT],
    'real-bug',
  ],
  ['one that an idle page fails twice', [unmet(), IDLE, RETRY, unmet(), IDLE, FAILED], 'real-bug'],
  ['one in a flow before a good one', [unmet(), IDLE, FAILED, BEST, SUCCESS], 'real-bug'],
  ['one before a flake', [unmet(), IDLE, FAILED, TIMEOUT, FAILED], 'real-bug'],
  [
    'an element that no candidate finds',
    [failure('selector-not-found', { candidates: candidates('missed', 'missed') })],
    'real-bug',
  ],
  ['a wrong value after a fallback', [DRIFT, SUCCESS, testFailed('expectation')], 'real-bug'],
  ['a refusal that the test did not expect', [...REFUSED, testFailed('expectation')], 'real-bug'],
  [
    'an element with one candidate',
    [failure('selector-not-found', { candidates: candidates('missed') })],
    'indeterminate',
  ],
  ['several matches', [failure('selector-ambiguous'), FAILED], 'indeterminate'],
  ['an unmet assertion on a fallback', [DRIFT, unmet(3), IDLE, FAILED], 'indeterminate'],
  ['a second failure of unknown cause', [unmet(), RETRY, unmet(), TIMEOUT], 'infra-flake'],
  ['an idle page that passes on a retry', [unmet(), IDLE, RETRY, SUCCESS], 'indeterminate'],
  ["a failure in the test's own code", [DRIFT, SUCCESS, testFailed('other')], 'indeterminate'],
  ['a record that just stops', [BEST], 'indeterminate'],
  ['one that stops after a flow', [SUCCESS, DRIFT], 'indeterminate'],
  ['one that stops after a retry', [TIMEOUT, RETRY], 'indeterminate'],
  [
    'a caught miss before an error of the test',
    [unmet(), IDLE, testFailed('other')],
    'indeterminate',
  ],
  ["another writer's unmet assertion", [unmet(), ended('success')], 'real-bug'],
  [
    "another writer's, before a timeout",
    [unmet(), TIMEOUT, TIMEOUT, ended('system-failure')],
    'real-bug',
  ],
  [
    "another writer's, that holds later",
    [unmet(), { ...unmet(), matched: true }, ended('success')],
    'healthy',
  ],
  ['nothing', [], 'indeterminate'],
])('classes %s', (_, events, expected) => {
  expect(verdictOf(events).class).toBe(expected);
});

it('gives the events that decided', () => {
  const assertion = unmet();
  expect(
    verdictOf([BEST, DRIFT, assertion, IDLE, FAILED, ended('system-failure', { isTest: true })])
      .events,
  ).toEqual([assertion, IDLE, FAILED]);
});

it('never classes a run that ends in failure as drift, an outcome or healthy', () => {
  const event = fc.constantFrom(
    BEST,
    DRIFT,
    unmet(),
    unmet(3),
    TIMEOUT,
    IDLE,
    RETRY,
    SUCCESS,
    FAILED,
    ...REFUSED,
  );
  const end = fc.constantFrom(FAILED, testFailed('other'), testFailed('expectation'));
  const property = fc.property(fc.array(event), end, (events, last) => {
    const verdict = verdictOf([...events, last]);
    expect(verdict.class).toMatch(/real-bug|infra-flake|indeterminate/);
    expect(verdict.reason).not.toContain('passed');
  });
  fc.assert(property, { seed: 18, numRuns: 2000 });
});
