import { sha256, sum, tally } from '@sentiness/kit';
import fc from 'fast-check';
import type { CheckReport, Report, ReportFinding } from '../../src/model/report.js';
import { conclude, totalsOf } from '../../src/model/verdict.js';
import type { RenderOptions } from '../../src/reporter/cut/fit-report.js';
import { type Format, render } from '../../src/reporter/render.js';

export function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function finding(parts: Partial<ReportFinding> = {}): ReportFinding {
  const { checkId = 'lint', ruleId = 'eqeqeq' } = parts;
  return {
    id: `${checkId}:${ruleId}`,
    checkId,
    ruleId,
    severity: 'error',
    message: 'Use ===.',
    location: { file: 'src/a.js', startLine: 2, startColumn: 9, endLine: 2, endColumn: 11 },
    fingerprint: sha256(JSON.stringify(parts)),
    introducedInDiff: true,
    ...parts,
  };
}

/** Findings that are each in a file of their own. */
export function findings(length: number, parts: Partial<ReportFinding> = {}): ReportFinding[] {
  return times(length, (n) =>
    finding({ location: { file: `src/${n}.js`, startLine: 1 }, ...parts }),
  );
}

export function check(
  id: string,
  found: readonly ReportFinding[] = [],
  parts: Partial<CheckReport> = {},
): CheckReport {
  return {
    id,
    category: 'lint',
    status: found.length > 0 ? 'violations' : 'ok',
    durationMs: 120,
    totals: totalsOf(found),
    byRule: Object.fromEntries(tally(found.map(({ ruleId }) => ruleId))),
    old: 0,
    fixed: 0,
    findings: found,
    ...parts,
  };
}

export function failed(id: string, errorMessage = 'It crashed.'): CheckReport {
  return check(id, [], { status: 'error', errorMessage });
}

export function skipped(id: string, skipReason = 'It is not installed.'): CheckReport {
  return check(id, [], { status: 'skipped', skipReason });
}

type ReportParts = Partial<Omit<Report, 'context' | 'evidence'>> & {
  readonly context?: Partial<Report['context']>;
  readonly evidence?: Partial<Report['evidence']>;
  readonly warningsAreErrors?: boolean;
};

export function reportOf(
  checks: readonly CheckReport[],
  { context, evidence, warningsAreErrors = false, ...parts }: ReportParts = {},
): Report {
  const selected = checks.map(({ id }) => id);
  return {
    schemaVersion: '1.0',
    sentinessVersion: '0.1.0',
    runId: `20260102T030405000Z-${sha256(selected.join()).slice(0, 6)}`,
    startedAt: '2026-01-02T03:04:05.000Z',
    completedAt: '2026-01-02T03:04:06.500Z',
    durationMs: 1500,
    ...conclude(checks, { warningsAreErrors, checksDeferred: evidence?.deferred?.length ?? 0 }),
    notes: [],
    waivers: [],
    context: {
      cwd: '/projects/shop',
      projectFolder: '.',
      configFile: 'sentiness.config.json',
      tier: 'standard',
      trigger: null,
      mode: 'diff',
      baseRef: 'main',
      headRef: 'work',
      changedFiles: [],
      addedDependencies: [],
      removedDependencies: [],
      ...context,
    },
    checks,
    trend: { available: false },
    baseline: {
      applied: true,
      path: '.sentiness/baseline.json',
      suppressedFindings: sum(checks.map(({ old }) => old)),
      prunable: sum(checks.map(({ prunable = 0 }) => prunable)),
    },
    evidence: {
      commit: 'c'.repeat(40),
      baseCommit: 'b'.repeat(40),
      subject: 'working-tree',
      dirty: false,
      treeHash: 'e'.repeat(64),
      tools: [],
      artifacts: [],
      selected,
      deferred: [],
      omitted: [],
      ...evidence,
    },
    ...parts,
  };
}

export function rendered(
  format: Format,
  report: Report,
  options: Partial<RenderOptions> = {},
): Promise<string> {
  return render(format, report, { isTerminal: false, hasColor: false, ...options });
}

const SYNTAX = [
  ...['\n', '\r', '\r\n', '\n\n', '\t', ' ', '\0', '\u2028', '\u202E', '\uD800', 'é', '😀', 'word'],
  ...['\u001B[2J', '\u001B]0;title\u0007', '\u009B31m', '\b'],
  ...['::error::x', '\n::add-mask::x', '##[error]x', '###vso[task.x]', '%0A', '%', ',', ':', '::'],
  ...['<b>', '</script>', '</pre>', '<img src=x>', '<!--', '"', "'", '&amp;', '" data-x="'],
  ...['`', '``', '```', '\\', '|', '**', '# ', '- ', '[a](https://example.test)', '![a](b)', '{0}'],
  ...['@someone', '#12', '/close', ':smile:', 'https://example.test', 'javascript:void(0)', '../'],
];

/** Text made of pieces that mean something to a terminal, a CI runner, a browser or Markdown. */
export const foreignText: fc.Arbitrary<string> = fc
  .array(fc.constantFrom(...SYNTAX), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));

/** A report with `text` in every field that a project, a tool or a person gets to fill. */
export function reportSaying(text: string): Report {
  const id = `one${text}`;
  const location = { file: text, startLine: 1, startColumn: 1, endLine: 1, endColumn: 2 };
  const found = finding({
    checkId: id,
    ruleId: text,
    message: text,
    location,
    snippet: text,
    frame: { startLine: 1, lines: [`x${text}`, text] },
    suggestion: { kind: 'other', description: text, command: text },
    references: [`file${text}`, `https://example.test/${text}`],
    triage: { class: 'real-bug', evidence: [text] },
  });
  const checks = [
    check(id, [found], { metrics: { [text]: text } }),
    failed(`${text}two`, text),
    skipped(`${text}three`, text),
  ];
  return reportOf(checks, {
    sentinessVersion: text,
    notes: [text.replaceAll('`', "'")],
    waivers: [
      { kind: 'finding', checkId: text, ruleId: text, location, fingerprint: text, reason: text },
      { kind: 'metric', metric: text, from: 2, to: 1, reason: text },
    ],
    context: { cwd: text, baseRef: text, headRef: text },
    evidence: {
      commit: text,
      baseCommit: text,
      treeHash: text,
      tools: [{ checkId: id, version: text, exitCodes: [1] }],
      deferred: [{ id: text, tier: 'slow' }],
      omitted: [text],
    },
  });
}
