// An ESLint formatter. The built-in `json` one also prints each clean file, the source of each
// other file and the text of each fix, which is most of its output.
import type { ESLint, Linter } from 'eslint';

/** What eslint-suppressions.json hides is reported too: a count cannot tell old from new. */
function isOnlyCounted({ suppressions }: Linter.SuppressedLintMessage): boolean {
  return suppressions.every(({ kind }) => kind === 'file');
}

export default function format(results: readonly ESLint.LintResult[]): string {
  const reports = results.flatMap(
    ({ filePath, source = '', messages, suppressedMessages = [] }) => {
      const all: Linter.LintMessage[] = [...messages, ...suppressedMessages.filter(isOnlyCounted)];
      if (all.length === 0) return [];
      return {
        filePath,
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
