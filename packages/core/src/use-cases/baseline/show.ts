import { posix } from 'node:path';
import { oneLine, plural, tally } from '@sentiness/kit';
import type { Baseline, BaselineEntry } from '../../model/baseline.js';
import { nameOfFinding } from '../../model/verdict.js';
import type { Project } from '../../project/project.js';
import { readBaseline } from '../../services/baseline/read.js';
import { writtenConfig } from '../../services/config/load.js';
import { SentinessError } from '../../system/errors.js';

type Share = { readonly name: string; readonly count: number };

/** Where a baseline's debt is. Each list starts with the largest share. */
export type DebtSummary = {
  readonly path: string;
  readonly entries: number;
  readonly byCheck: readonly Share[];
  readonly byRule: readonly Share[];
  readonly byFolder: readonly Share[];
  readonly accepted: readonly Omit<BaselineEntry, 'anchor' | 'measure' | 'accepted'>[];
  readonly metrics: Baseline['metrics'];
};

const SHOWN_SHARES = 10;
const BAR_WIDTH = 20;

function summarizeDebt({ suppressed, metrics }: Baseline, path: string): DebtSummary {
  const sharesBy = (nameOf: (entry: BaselineEntry) => string): readonly Share[] =>
    tally(suppressed.map(nameOf)).map(([name, count]) => ({ name, count }));
  return {
    path,
    entries: suppressed.length,
    byCheck: sharesBy(({ checkId }) => checkId),
    byRule: sharesBy(({ checkId, ruleId }) => `${checkId}:${ruleId}`),
    byFolder: sharesBy(({ location }) => posix.dirname(location.file)),
    accepted: suppressed
      .filter(({ accepted }) => accepted)
      .map(({ anchor: _anchor, measure: _measure, accepted: _accepted, ...entry }) => entry),
    metrics,
  };
}

export async function readDebt(project: Project): Promise<DebtSummary> {
  const path = (await writtenConfig(project)).baselinePath;
  const baseline = await readBaseline(project, project.workingTree, path);
  if (baseline !== undefined) return summarizeDebt(baseline, path);
  const message = `There is no ${path} to show. \`sentiness baseline init\` records today's debt.`;
  throw new SentinessError('BASELINE_MISSING', message);
}

function shareLines(shares: readonly Share[], entries: number): readonly string[] {
  const lines = shares.slice(0, SHOWN_SHARES).map(({ name, count }) => {
    const bar = '█'.repeat(Math.ceil((count / entries) * BAR_WIDTH)).padEnd(BAR_WIDTH);
    return `${String(count).padStart(String(entries).length)} ${bar} ${oneLine(name)}`;
  });
  const left = shares.length - lines.length;
  return left > 0 ? [...lines, `… and ${left} more, which --format=json lists`] : lines;
}

export function debtLines(debt: DebtSummary): readonly string[] {
  const section = (title: string, lines: readonly string[]): readonly string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const accepted = debt.accepted.map((one) => oneLine(`· ${nameOfFinding(one)}: ${one.reason}`));
  const metrics = Object.entries(debt.metrics).map(([name, { value, reason }]) =>
    oneLine(`· ${name} ${value}${reason ? `: ${reason}` : ''}`),
  );
  return [
    `${debt.path} holds ${plural(debt.entries, 'entry', 'entries')}.`,
    ...section('By check', shareLines(debt.byCheck, debt.entries)),
    ...section('By rule', shareLines(debt.byRule, debt.entries)),
    ...section('By folder', shareLines(debt.byFolder, debt.entries)),
    ...section('Accepted', accepted),
    ...section('Metrics', metrics),
  ];
}
