// An ESLint formatter. The built-in `json` one also prints each clean file, the source of each
// other file and the text of each fix, which is most of its output.
// It is CommonJS, since ESLint requires it under eslintrc.
import type { ESLint, Linter } from 'eslint';

/** What eslint-suppressions.json hides is reported too: a count cannot tell old from new. */
function isOnlyCounted({ suppressions }: Linter.SuppressedLintMessage): boolean {
  return suppressions.every(({ kind }) => kind === 'file');
}

/** The flag that silences this came only with ESLint 8.51. */
function isAboutCode({ ruleId, line, message }: Linter.LintMessage): boolean {
  return Boolean(ruleId || line) || !message.startsWith('File ignored');
}

function format(results: readonly ESLint.LintResult[]): string {
  const reports = results.flatMap(
    ({ filePath, source = '', output, messages, suppressedMessages = [] }) => {
      const all: Linter.LintMessage[] = [
        ...messages.filter(isAboutCode),
        ...suppressedMessages.filter(isOnlyCounted),
      ];
      if (all.length === 0 && output === undefined) return [];
      return {
        filePath,
        output,
        sourceWithSeparators: /[\u2028\u2029]/.test(source) ? source : undefined,
        messages: all.map(({ fix, suggestions, ...message }) => ({
          ...message,
          isFixable: Boolean(fix),
          suggestion: suggestions?.[0]?.desc,
        })),
      };
    },
  );
  return JSON.stringify(reports);
}

export = format;
