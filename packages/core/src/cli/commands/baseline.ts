import { addDebt, emptyBaseline, prune, ratchet } from '../../baseline/edits.js';
import { conflictSides, mergeBaselines } from '../../baseline/merge.js';
import { CONFLICT_MARKER, parseBaseline } from '../../baseline/read.js';
import type { Baseline } from '../../baseline/schema.js';
import { type SurveyResult, survey } from '../../baseline/survey.js';
import { editBaseline } from '../../baseline/write.js';
import { loadConfig } from '../../config/load.js';
import { SentinessError } from '../../errors.js';
import { plainText, plural } from '../../text/plain-text.js';
import { withWorkspace } from '../../workspace.js';
import { type Command, type Flags, type Input, usageError } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';
import { withProgress } from '../progress.js';
import { CHECKS_FLAG, RUN_FLAGS, requestFrom } from '../selection.js';

type Result = { readonly baseline: Baseline; readonly counts: object; readonly line: string };

type SurveyCommand = {
  readonly flags?: Flags;
  readonly createsBaseline?: boolean;
  /** Reads the flags, and returns the edit to make once the checks have run. */
  readonly prepare: (input: Input) => (baseline: Baseline, found: SurveyResult) => Result;
};

function missingBaseline(path: string): SentinessError {
  return new SentinessError(
    'BASELINE_MISSING',
    `There is no ${path}. Run \`sentiness baseline init\`.`,
  );
}

/** A command that runs the checks, then edits the entries of those that completed. */
function surveyCommand({ flags, createsBaseline, prepare }: SurveyCommand): Command {
  return {
    flags: { ...flags, ...CHECKS_FLAG, ...RUN_FLAGS, ...ANSWER_FLAGS },
    async run(input, host) {
      const [request, edit, print] = [
        requestFrom(input),
        prepare(input),
        answerPrinter(input, host),
      ];
      return withWorkspace(host, async (workspace) => {
        const found = await withProgress(host, (progress) => survey(workspace, request, progress));
        const { failures, now } = found;
        const path = found.plan.config.baselinePath;
        const { baseline, counts, line } = await editBaseline(workspace, path, (text) => {
          if (text === undefined && !createsBaseline) throw missingBaseline(path);
          const before =
            text === undefined
              ? emptyBaseline(now, workspace.repository?.head)
              : parseBaseline(text, path);
          const result = edit(before, found);
          const isUntouched = failures.length > 0 && found.judgements.length === 0;
          return { baseline: isUntouched ? undefined : result.baseline, summary: result };
        });
        for (const { id, message } of failures) {
          await host.stderr.write(
            plainText(
              `sentiness: ${id} could not judge, so its entries were left alone. ${message}\n`,
            ),
          );
        }
        const entries = baseline.suppressed.length;
        await print({ path, entries, ...counts, failures }, [
          `${line} ${path} holds ${plural(entries, 'entry', 'entries')}.`,
        ]);
        return failures.length > 0 ? 3 : 0;
      });
    },
  };
}

export const init: Command = surveyCommand({
  createsBaseline: true,
  prepare: () => (before, found) => {
    const { baseline, added } = addDebt(before, found);
    return {
      baseline,
      counts: { added },
      line: `Recorded ${plural(added, 'finding')} as old debt.`,
    };
  },
});

export const pruneCommand: Command = surveyCommand({
  prepare: () => (before, found) => {
    const { baseline, removed, reanchored } = prune(before, found);
    return {
      baseline,
      counts: { removed, reanchored },
      line: `Removed ${removed} and re-anchored ${reanchored}.`,
    };
  },
});

export const update: Command = surveyCommand({
  createsBaseline: true,
  flags: {
    metric: { value: 'name', description: 'Only this metric, such as coverage.lineCoverage' },
    reason: { value: 'text', description: 'Why the named metric may get worse' },
  },
  prepare(input) {
    const [metric, reason] = [input.text('metric'), input.text('reason')?.trim() || undefined];
    if (input.has('reason') && metric === undefined)
      throw usageError('--reason needs the --metric that it is about.');
    return (before, found) => {
      const { baseline, updated, kept } = ratchet(before, found, { metric, reason });
      const held =
        kept.length > 0
          ? ` ${kept.join(', ')} got worse, and would need --metric and --reason.`
          : '';
      return {
        baseline,
        counts: { updated, kept },
        line: `Updated ${updated.join(', ') || 'no metric'}.${held}`,
      };
    };
  },
});

export const merge: Command = {
  flags: ANSWER_FLAGS,
  async run(input, host) {
    const print = answerPrinter(input, host);
    return withWorkspace(host, async (workspace) => {
      const path = (await loadConfig(workspace, workspace.workingTree)).baselinePath;
      const { merged, entries } = await editBaseline(workspace, path, async (text) => {
        if (text === undefined) throw missingBaseline(path);
        const isConflicted = CONFLICT_MARKER.test(text);
        const baseline = isConflicted
          ? mergeBaselines(await conflictSides(workspace, path, text))
          : parseBaseline(text, path);
        const summary = { merged: isConflicted, entries: baseline.suppressed.length };
        return { baseline: isConflicted ? baseline : undefined, summary };
      });
      const line = merged
        ? `Merged ${path}. Run \`sentiness baseline prune\`, then \`git add\` it.`
        : `${path} has no conflict.`;
      await print({ path, entries, merged }, [line]);
      return 0;
    });
  },
};
