// semgrep exits with 0 whatever it failed to examine.
import { posix } from 'node:path';
import type { CheckContext } from '@sentiness/check-sdk';
import { ancestors, filesNamed, projectPath } from '@sentiness/kit';
import { describeError, isSyntaxError, type Report } from './report.js';
import { IGNORE_FILE } from './rule-sources.js';

type Request = {
  readonly files: readonly string[];
  /** Files with these extensions must be scanned, unless the project excludes them. */
  readonly extensions: readonly string[];
  readonly isWholeProject: boolean;
};

const DECLINED_BY_TYPE_OR_RULE = ['wrong_language', 'irrelevant_rule', 'excluded_by_config'];
const IGNORED = 'semgrepignore_patterns_match';

/** semgrep counts these as no source code. */
const GENERATED = /\.(min\.js|d\.ts)$/;

function firstFew(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const shown = distinct.slice(0, 3).join('; ');
  return distinct.length > 3 ? `${shown} and ${distinct.length - 3} more` : shown;
}

function unexaminedFiles(ctx: CheckContext, report: Report, request: Request): readonly string[] {
  const relative = (path: string): string => projectPath(ctx.cwd, path);
  const unparsed = report.errors.filter(isSyntaxError).map(({ path }) => path);
  const examined = new Set([...report.paths.scanned, ...unparsed].map(relative));
  const reasons = new Map(
    report.paths.skipped?.map(({ path, reason }) => [relative(path), reason]),
  );
  // Without the project's own ignore file, semgrep uses a list that nobody here has chosen.
  const hasIgnoreFile = filesNamed(ctx, [IGNORE_FILE]).length > 0;
  const excuses = [...DECLINED_BY_TYPE_OR_RULE, ...(hasIgnoreFile ? [IGNORED] : [])];
  return request.files
    .filter((file) => request.extensions.includes(posix.extname(file)) && !GENERATED.test(file))
    .filter((file) => !examined.has(file))
    .flatMap((file) => {
      const reason =
        ancestors(file)
          .map((path) => reasons.get(path))
          .find(Boolean) ?? 'no reason given';
      return excuses.includes(reason) ? [] : [`${file} (${reason})`];
    });
}

/** Why the report may lack findings, if there is a reason. */
export function whyIncomplete(
  ctx: CheckContext,
  report: Report,
  request: Request,
): string | undefined {
  const errors = report.errors.filter((error) => !isSyntaxError(error)).map(describeError);
  if (errors.length > 0) {
    return `semgrep did not finish: ${firstFew(errors)}. Fix the rule, or list the file in ${IGNORE_FILE}.`;
  }
  const rules = (report.skipped_rules ?? []).map(({ rule_id: id }) => id);
  if (rules.length > 0) {
    return `semgrep skipped some rules: ${firstFew(rules)}. Upgrade semgrep, or remove them.`;
  }
  const files = unexaminedFiles(ctx, report, request);
  if (files.length > 0) {
    return (
      `semgrep did not scan ${firstFew(files)}. List what it should leave out in ${IGNORE_FILE}, ` +
      'which replaces its built-in list.'
    );
  }
  // A part of the project may well hold no file that a rule is for.
  if (request.isWholeProject && report.paths.scanned.length === 0) {
    return "semgrep scanned no file. Give it rules for this project's languages, or ignore less.";
  }
  return undefined;
}
