import type { Triage } from '@sentiness/check-sdk';
import type { Attempt, TestRun } from './report.js';
import { errorLines } from './report.js';

type Rule = {
  readonly class: Triage['class'];
  readonly reason: string;
  /** Each must match a line of the errors. Those lines are the evidence. */
  readonly signs: readonly RegExp[];
  readonly unless?: RegExp;
};

/** The first rule that fits decides. */
const RULES: readonly Rule[] = [
  {
    class: 'infra-flake',
    reason: 'The browser did not start, or it crashed.',
    signs: [/browserType\.launch\w*:|(Target|Page) crashed/],
  },
  {
    class: 'infra-flake',
    reason: 'A server refused the connection.',
    signs: [/net::ERR_CONNECTION_REFUSED|connect ECONNREFUSED/],
  },
  {
    class: 'infra-flake',
    reason: 'The browser went away during the test.',
    signs: [/Target page, context or browser has been closed/],
    // Playwright itself closes the page when a test runs out of time.
    unless: /Test timeout of/,
  },
  {
    class: 'selector-drift',
    reason: 'A locator matches several elements.',
    signs: [/strict mode violation:/],
  },
  {
    class: 'selector-drift',
    reason: 'A locator matches no element.',
    signs: [/^Locator:/, /element\(s\) not found/],
    unless: /^Received[\w ]*:/,
  },
  {
    class: 'selector-drift',
    reason: 'An action waited for an element that never appeared.',
    signs: [/Timeout \d+ms exceeded|Test timeout of/, /waiting for (locator|getBy\w+)\(/],
    unless: /locator resolved to/,
  },
  {
    class: 'indeterminate',
    reason: 'Nothing was counted: the elements are gone, or the locator is out of date.',
    signs: [/locator resolved to 0 elements/, /^Received: 0$/],
  },
  {
    class: 'real-bug',
    reason: 'The element was found, in another state than expected.',
    signs: [/^(- )?Expected/, /^(\+ )?Received/, /locator resolved to/],
  },
  {
    class: 'real-bug',
    reason: 'A value differs from the expected one.',
    signs: [/expect\(received\)/],
  },
];

function applyRule(rule: Rule, lines: readonly string[]): Triage | undefined {
  const quoted = rule.signs.flatMap((sign) => lines.find((line) => sign.test(line)) ?? []);
  const fits =
    quoted.length === rule.signs.length && !lines.some((line) => rule.unless?.test(line));
  return fits ? { class: rule.class, evidence: [rule.reason, ...new Set(quoted)] } : undefined;
}

/** The likely cause of a test's failure, from the attempt that failed. */
export function triage({ status, results }: TestRun, failed: Pick<Attempt, 'errors'>): Triage {
  if (status === 'flaky') {
    const outcomes = results.map((attempt) => attempt.status).join(', ');
    return { class: 'infra-flake', evidence: [`The same code passed on a retry: ${outcomes}.`] };
  }
  const lines = errorLines(failed);
  const [first] = RULES.flatMap((rule) => applyRule(rule, lines) ?? []);
  const evidence = ['No rule fits this failure.', ...lines.slice(0, 1)];
  return first ?? { class: 'indeterminate', evidence };
}
