import { resolve, sep } from 'node:path';
import type { CheckContext, Location, Problem, Suggestion } from '@sentiness/check-sdk';
import {
  measureIn,
  projectPath,
  type SourceText,
  spanning,
  type UnexaminedFile,
} from '@sentiness/kit';
import { commandOn } from '@sentiness/kit/tasks';
import { type Diagnostic, flagsOf, folderOf } from './tool.js';

type Setting = {
  readonly ctx: CheckContext;
  readonly file: string;
  readonly source: SourceText;
  /** The documentation URLs of the rules that `--fix` always fixes. */
  readonly fixableRules: ReadonlySet<string>;
};

export const IGNORE_IT = 'or add it to "ignorePatterns" in the oxlint config.';

/** The project's file for a path that oxlint gives. */
export function fileAt(ctx: CheckContext, path = '.'): string {
  return projectPath(ctx.cwd, resolve(folderOf(ctx), path)) || '.';
}

function locate({ labels }: Diagnostic, { file, source }: Setting): Location {
  const span = labels[0]?.span;
  if (span === undefined) return { file };
  const { offset, length } = span;
  return spanning(file, source.positionAtByte(offset), source.positionAtByte(offset + length));
}

function suggest({ url, help }: Diagnostic, setting: Setting): Suggestion | undefined {
  const { ctx, file, fixableRules } = setting;
  const description = help?.replaceAll(ctx.cwd + sep, '');
  if (url !== undefined && fixableRules.has(url)) {
    const command = commandOn(ctx.task, file, 'oxlint', ...flagsOf(ctx), '--fix');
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
    message: message.replaceAll(setting.ctx.cwd + sep, ''),
    location: locate(diagnostic, setting),
    ...measureIn(code ?? '', `${message} ${diagnostic.help ?? ''}`),
    ...(suggestion && { suggestion }),
  };
}

/** A diagnostic with neither a rule nor a place says that oxlint gave up on a file. */
export function toUnexamined(
  diagnostic: Diagnostic,
  ctx: CheckContext,
): UnexaminedFile | undefined {
  const { code, labels, message, filename = '.' } = diagnostic;
  if (code !== undefined || labels.length > 0) return undefined;
  const [, path = filename, cause = message] =
    /^Failed to open file (.+) with error "(.+)"$/s.exec(message) ?? [];
  const advice = /utf-8/i.test(cause)
    ? `It is not UTF-8. Save it as UTF-8, ${IGNORE_IT}`
    : `oxlint says "${cause}". Fix that, ${IGNORE_IT}`;
  return { file: fileAt(ctx, path), advice };
}
