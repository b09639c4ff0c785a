// https://docs.gitlab.com/ci/testing/code_quality/#code-quality-report-format

import { oneLine } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import { toJson } from '../cut/fit-report.js';
import { type Annotation, annotationsOf } from './annotations.js';

const SEVERITIES = { error: 'major', warning: 'minor', info: 'info' } as const;

function issueFor({ message, rule, fingerprint, severity, path, location }: Annotation): object {
  return {
    description: oneLine(message),
    check_name: rule,
    fingerprint,
    severity: SEVERITIES[severity],
    location: { path, lines: { begin: location.startLine || 1 } },
  };
}

/** A Code Quality report. */
export function renderGitLab(report: Report): string {
  const { failures, findings, remarks } = annotationsOf(report, Infinity);
  return toJson([
    ...failures.map((failure) => ({ ...issueFor(failure), severity: 'blocker' })),
    ...[...findings, ...remarks].map(issueFor),
  ]);
}
