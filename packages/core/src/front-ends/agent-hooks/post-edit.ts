import type { HookAnswer } from '@sentiness/adapters/hooks';
import { plural, sha256 } from '@sentiness/kit';
import type { CheckReport, Report } from '../../model/report.js';
import { conclude, totalsOf } from '../../model/verdict.js';
import { renderAgent } from '../../reporter/formats/agent.js';
import type { AgentSession, Judged } from './session.js';

const MAX_REMEMBERED = 5000;

function keyOf(fingerprintOrFailure: string): string {
  return sha256(fingerprintOrFailure).slice(0, 16);
}

/** All that is worth interrupting the agent for. */
function keysOf(judged: Judged): readonly string[] {
  if ('failure' in judged) return [keyOf(judged.failure)];
  const { checks, unexamined = [] } = judged.report;
  return checks
    .flatMap(({ status, errorMessage = '', findings }) => [
      ...(status === 'error' ? [errorMessage] : []),
      ...findings
        .filter(({ severity }) => severity !== 'info')
        .map(({ fingerprint }) => fingerprint),
    ])
    .concat(unexamined.map(({ path }) => path))
    .slice(0, MAX_REMEMBERED)
    .map(keyOf);
}

function withOnly(news: ReadonlySet<string>, report: Report): Report {
  const checks = report.checks.flatMap((check): CheckReport[] => {
    const findings = check.findings.filter(({ fingerprint }) => news.has(keyOf(fingerprint)));
    const hasNews = findings.length > 0 || news.has(keyOf(check.errorMessage ?? ''));
    return hasNews ? [{ ...check, findings, totals: totalsOf(findings) }] : [];
  });
  // What the next edit would only repeat is left for the stop.
  const evidence = { ...report.evidence, deferred: [] };
  return {
    ...report,
    ...conclude(checks, report.summary),
    checks,
    evidence,
    notes: [],
    unexamined: report.unexamined?.filter(({ path }) => news.has(keyOf(path))),
    waivers: [],
  };
}

/** The fast tier. A finding is given once, and again only if it was fixed and came back. */
export async function afterEdit(session: AgentSession): Promise<HookAnswer> {
  const judged = await session.judge('post-edit');
  const open = judged ? keysOf(judged) : [];
  const news = new Set(open);
  await session.update((stored) => {
    for (const key of stored.given) news.delete(key);
    return { ...stored, given: open, isFinished: false };
  });
  if (judged === undefined || news.size === 0) return { kind: 'pass' };
  if ('failure' in judged) {
    return { kind: 'inform', text: `Sentiness could not check this edit. ${judged.failure}` };
  }
  const earlier = open.filter((key) => !news.has(key)).length;
  const reminder = earlier > 0 ? `Still open: ${plural(earlier, 'problem')} reported earlier.` : '';
  const text = `Sentiness, after this edit: ${renderAgent(withOnly(news, judged.report))}${reminder}`;
  return { kind: 'inform', text };
}
