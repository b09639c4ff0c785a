// What knip has to say about the config and the tags, rather than about the code.
import type { Problem, Severity, Task } from '@sentiness/check-sdk';
import { flagValues } from '@sentiness/kit/tasks';
import type { Report } from './report.js';
import { isScripted } from './tool.js';

const IDLE_PATTERN_SEVERITIES: Readonly<Record<string, Severity>> = {
  // Files that no `project` pattern covers are not examined at all.
  'project-empty': 'error',
  'entry-empty': 'warning',
};

function configProblems(task: Task | undefined, report: Report, file: string): readonly Problem[] {
  // Some releases of knip 5 tell a reporter of the config's key, but not of the flag.
  const hasFlag = flagValues(task, 'treat-config-hints-as-errors').length > 0;
  const areErrors = report.isRejected && (report.areHintsErrors || hasFlag);
  return report.hints.flatMap(({ type, identifier }): readonly Problem[] => {
    const about = { location: { file }, discriminator: identifier };
    const usual = IDLE_PATTERN_SEVERITIES[type];
    if (usual === undefined) {
      const message = `knip has a hint about ${identifier} in its config (${type}). Run knip for its advice.`;
      return areErrors ? [{ ruleId: 'config-hint', severity: 'error', message, ...about }] : [];
    }
    const severity = areErrors ? 'error' : isScripted(task) ? 'warning' : usual;
    const message = `The pattern ${identifier} matches no file. Correct it, or remove it.`;
    return [{ ruleId: 'unmatched-pattern', severity, message, ...about }];
  });
}

function tagProblems({ isRejected, areTagHintsErrors, tagHints }: Report): readonly Problem[] {
  if (!isRejected || !areTagHintsErrors) return [];
  return tagHints.map(({ filePath, identifier, tagName }) => ({
    ruleId: 'unused-tag',
    severity: 'error',
    message: `The tag ${tagName} of ${identifier} hides nothing. Remove it.`,
    location: { file: filePath },
    discriminator: identifier,
  }));
}

function suppressionProblems(report: Report, file: string): readonly Problem[] {
  if (!report.isRejected || !report.hasStaleSuppressions) return [];
  const message = 'Some suppressions no longer apply. Run knip with --prune-suppressions.';
  return [{ ruleId: 'stale-suppressions', severity: 'error', message, location: { file } }];
}

export function hintProblems(
  task: Task | undefined,
  report: Report,
  configFile: string,
): readonly Problem[] {
  return [
    ...configProblems(task, report, configFile),
    ...tagProblems(report),
    ...suppressionProblems(report, configFile),
  ];
}
