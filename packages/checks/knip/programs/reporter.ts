// knip's JSON reporter leaves out severities, the count of files and the patterns that are idle.
// https://knip.dev/features/reporters#custom-reporters
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ReporterOptions } from 'knip';

type Issue = { readonly type: string; readonly filePath: string };

/** The issues in any of knip's records, sets and lists. Early in knip 5, an unused file is a path. */
function issuesIn(value: unknown): readonly Issue[] {
  if (typeof value === 'string') return [toFileIssue(value)];
  if (typeof value !== 'object' || value === null) return [];
  if (isIssue(value)) return [value];
  return (value instanceof Set ? [...value] : Object.values(value)).flatMap(issuesIn);
}

function toFileIssue(filePath: string): Issue & { readonly symbol: string } {
  return { type: 'files', filePath, symbol: filePath };
}

function isIssue(value: object): value is Issue {
  return 'filePath' in value && typeof value.filePath === 'string';
}

export default function write(run: ReporterOptions & { readonly noConfigHints?: boolean }): void {
  const byType = new Map(Object.entries(run.issues));
  // Later in knip 5, `_files` has the unused files with their severity.
  if (byType.has('_files')) byType.set('files', byType.get('_files') ?? {});
  const types = Object.entries(run.report).flatMap(([type, isOn]) => (isOn ? [type] : []));
  const issues = types
    .flatMap((type) => issuesIn(byType.get(type)))
    .map((issue) => ({ ...issue, filePath: resolve(run.cwd, issue.filePath) }));
  const hints = run.isDisableConfigHints || run.noConfigHints ? [] : [...run.configurationHints];
  const report = {
    issues,
    counts: Object.entries(run.counters).filter(([type]) => types.includes(type)),
    examined: run.counters.processed,
    hints: hints.map(({ type, identifier }) => ({ type, identifier: String(identifier) })),
    tagHints: run.isDisableTagHints ? [] : [...(run.tagHints ?? [])],
    areHintsErrors: run.isTreatConfigHintsAsErrors,
    areTagHintsErrors: run.isTreatTagHintsAsErrors,
  };
  writeFileSync(run.options, JSON.stringify(report));
}
