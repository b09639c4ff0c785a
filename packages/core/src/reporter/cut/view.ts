import { isUnder, plural } from '@sentiness/kit';
import picomatch from 'picomatch';
import type { Report, ReportFinding } from '../../model/report.js';
import { findingsOf } from '../../model/verdict.js';
import { normalizePath } from '../../services/config/config.js';
import { SentinessError, suggest } from '../../system/errors.js';
import { keepFindings } from './cut-report.js';

/** A finding must pass every filter that is given, by any one of its values. */
export type Filters = {
  readonly checks: readonly string[];
  readonly rules: readonly string[];
  /** Files, folders or globs, from the project root. */
  readonly files: readonly string[];
};

export type Paging = { readonly page: number; readonly pageSize: number };

type Test = (finding: ReportFinding) => boolean;

/** `noDebugger` is enough for `lint/suspicious/noDebugger`. */
function hasRule(rule: string): Test {
  return ({ id, ruleId }) => rule === ruleId || rule === id || ruleId.endsWith(`/${rule}`);
}

/** A path is tried as it is written first, since `[id].ts` is also a glob. */
function isIn(pattern: string): Test {
  const path = normalizePath(pattern).replace(/(?<=.)\/$/, '');
  const matchesGlob = picomatch(path, { dot: true, windows: false, basename: !path.includes('/') });
  return ({ location: { file } }) => isUnder(path, file) || matchesGlob(file);
}

function matching(report: Report, { checks, rules, files }: Filters): readonly ReportFinding[] {
  const { selected } = report.evidence;
  const unknown = checks.find((id) => !selected.includes(id));
  if (unknown !== undefined) {
    const cause = `--checks names "${unknown}", which is not in this run.`;
    throw new SentinessError('USAGE', `${cause} ${suggest(unknown, selected)}`);
  }
  const filters = [rules.map(hasRule), files.map(isIn)].filter((tests) => tests.length > 0);
  const named = report.checks.filter(({ id }) => checks.length === 0 || checks.includes(id));
  return findingsOf(named).filter((finding) =>
    filters.every((tests) => tests.some((test) => test(finding))),
  );
}

/** One page of the findings that pass the filters. Totals and verdict stay those of the whole run. */
export function viewOf(report: Report, filters: Filters, paging: Paging | undefined): Report {
  if (paging === undefined && Object.values(filters).flat().length === 0) return report;
  const findings = matching(report, filters);
  const { page, pageSize } = paging ?? { page: 1, pageSize: findings.length || 1 };
  const pages = Math.ceil(findings.length / pageSize) || 1;
  if (page > pages) {
    const cause = `There is no page ${page}: the findings fill ${plural(pages, 'page')}.`;
    throw new SentinessError('USAGE', `${cause} Give a lower --page.`);
  }
  const onPage = findings.slice((page - 1) * pageSize, page * pageSize);
  const view = { matching: findings.length, page, pages };
  return keepFindings({ ...report, view }, new Set(onPage));
}
