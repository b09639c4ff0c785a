import { CheckFailure, parseJson, type Severity } from '@sentiness/check-sdk';
import { excerpt, sourceReader } from '@sentiness/kit';
import type { Report, Run } from './format.js';
import { locate } from './sarif-location.js';
import { type SarifResult, type SarifRule, type SarifRun, sarifLog } from './sarif-schema.js';

/** The results of a run, unless the log itself says that the analysis failed. */
function resultsOf({ results, invocations }: SarifRun, tool: string): readonly SarifResult[] {
  const errors = (invocations ?? [])
    .flatMap((each) => [each.toolExecutionNotifications, each.toolConfigurationNotifications])
    .flatMap((notifications) => notifications ?? [])
    .filter(({ level }) => level === 'error');
  const hasFailed = invocations?.some(({ executionSuccessful }) => executionSuccessful === false);
  // A clean run has an empty list of results; one with no list did not get that far.
  if (results && !hasFailed && errors.length === 0) return results;
  const causes = excerpt(errors.map(({ message }) => message.text).join('\n'), 500);
  throw new CheckFailure(`The log of ${tool} says that its analysis failed. ${causes}`.trim());
}

function isProblem({ kind, baselineState, suppressions }: SarifResult): boolean {
  const statuses = (suppressions ?? []).map(({ status = 'accepted' }) => status);
  const isSuppressed = statuses.length > 0 && statuses.every((status) => status === 'accepted');
  return !isSuppressed && baselineState !== 'absent' && kind !== 'pass' && kind !== 'notApplicable';
}

function ruleOf(result: SarifResult, { tool }: SarifRun): SarifRule | undefined {
  const { rules } = tool.extensions?.[result.rule?.toolComponent?.index ?? -1] ?? tool.driver;
  const id = result.ruleId ?? result.rule?.id;
  const indexed = rules?.[result.ruleIndex ?? result.rule?.index ?? -1];
  return indexed ?? rules?.find((rule) => rule.id === id);
}

function severityOf({ level, kind = 'fail' }: SarifResult, rule: SarifRule | undefined): Severity {
  const byDefault = kind === 'fail' ? (rule?.defaultConfiguration?.level ?? 'warning') : 'none';
  const chosen = level ?? byDefault;
  return chosen === 'error' || chosen === 'warning' ? chosen : 'info';
}

function textOf({ message }: SarifResult, rule: SarifRule | undefined): string {
  const template = message.text ?? rule?.messageStrings?.[message.id ?? '']?.text;
  const fill = (placeholder: string, index: string): string =>
    message.arguments?.[Number(index)] ?? placeholder;
  return template?.replace(/\{(\d+)\}/g, fill) ?? message.id ?? 'The tool gave no message.';
}

export async function readSarif(run: Run): Promise<Report[]> {
  const log = await parseJson(sarifLog, run.stdout, `The output of ${run.name}`);
  const read = sourceReader(run.ctx.fs);
  const reports: Report[] = [];
  for (const sarif of log.runs) {
    for (const result of resultsOf(sarif, run.name).filter(isProblem)) {
      const rule = ruleOf(result, sarif);
      reports.push({
        ruleId: result.ruleId ?? result.rule?.id ?? rule?.id,
        severity: severityOf(result, rule),
        message: textOf(result, rule),
        location: await locate(result, sarif, run, read),
        references: rule?.helpUri ? [rule.helpUri] : undefined,
      });
    }
  }
  return reports;
}
