import { sep } from 'node:path';
import type { Location, Problem, Suggestion } from '@sentiness/check-sdk';
import {
  projectPath,
  type SourceText,
  shellCommand,
  spanning,
  type UnexaminedFile,
} from '@sentiness/kit';
import type { Diagnostic } from './tool.js';

type Setting = {
  readonly cwd: string;
  readonly file: string;
  readonly source: SourceText;
  /** The documentation URLs of the rules that `--fix` always fixes. */
  readonly fixableRules: ReadonlySet<string>;
};

export const IGNORE_IT = 'or add it to "ignorePatterns" in the oxlint config.';

function locate({ labels }: Diagnostic, { file, source }: Setting): Location {
  const span = labels[0]?.span;
  if (span === undefined) return { file };
  const { offset, length } = span;
  return spanning(file, source.positionAtByte(offset), source.positionAtByte(offset + length));
}

function suggest({ url, help }: Diagnostic, setting: Setting): Suggestion | undefined {
  const description = help?.replaceAll(setting.cwd + sep, '');
  if (url !== undefined && setting.fixableRules.has(url)) {
    const command = shellCommand('npx', 'oxlint', '--fix', `./${setting.file}`);
    return { kind: 'refactor', description: description ?? 'oxlint can fix this.', command };
  }
  return description === undefined ? undefined : { kind: 'refactor', description };
}

export function toProblem(diagnostic: Diagnostic, setting: Setting): Problem {
  const { code, severity, message } = diagnostic;
  const suggestion = suggest(diagnostic, setting);
  return {
    ruleId: code ?? (/^Unused \w+-(dis|en)able/.test(message) ? 'directive' : 'parse'),
    severity: severity === 'advice' ? 'info' : severity,
    message: message.replaceAll(setting.cwd + sep, ''),
    location: locate(diagnostic, setting),
    ...(suggestion && { suggestion }),
  };
}

/** A diagnostic with neither a rule nor a place says that oxlint gave up on a file. */
export function toUnexamined(diagnostic: Diagnostic, cwd: string): UnexaminedFile | undefined {
  const { code, labels, message, filename = '.' } = diagnostic;
  if (code !== undefined || labels.length > 0) return undefined;
  const [, path = filename, cause = message] =
    /^Failed to open file (.+) with error "(.+)"$/s.exec(message) ?? [];
  const advice = /utf-8/i.test(cause)
    ? `It is not UTF-8. Save it as UTF-8, ${IGNORE_IT}`
    : `oxlint says "${cause}". Fix that, ${IGNORE_IT}`;
  return { file: projectPath(cwd, path) || '.', advice };
}
