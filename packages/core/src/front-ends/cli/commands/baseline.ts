import { plainText, plural } from '@sentiness/kit';
import type { Baseline } from '../../../model/baseline.js';
import { COULD_NOT_JUDGE, nameOfFinding } from '../../../model/verdict.js';
import { acceptFindings } from '../../../use-cases/baseline/accept.js';
import { addDebt, type Edited, prune, ratchet } from '../../../use-cases/baseline/edits.js';
import { debtLines, readDebt } from '../../../use-cases/baseline/show.js';
import { type Survey, survey } from '../../../use-cases/baseline/survey.js';
import { settleConflict, updateBaseline } from '../../../use-cases/baseline/update.js';
import { type Command, type Flags, type Input, usageError } from '../io/command.js';
import { projectCommand } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { BASE_FLAG, CHECKS_FLAG, RUN_FLAGS, requestFrom } from '../io/selection.js';

type SurveyCommand<Counts> = {
  readonly flags?: Flags;
  readonly mustExist?: boolean;
  /** Reads the flags, and returns the edit to make once the checks have run. */
  readonly editFrom: (input: Input) => (baseline: Baseline, found: Survey) => Edited<Counts>;
  readonly describe: (counts: Counts) => string;
};

/** A command that runs the checks, then edits the baseline by what they found. */
function surveyCommand<Counts extends object>({
  flags,
  mustExist = false,
  editFrom,
  describe,
}: SurveyCommand<Counts>): Command {
  return projectCommand({ ...flags, ...CHECKS_FLAG, ...RUN_FLAGS }, async (project, input) => {
    const [request, edit, { host }] = [requestFrom(input), editFrom(input), project];
    const found = await withProgress(host, (progress) => survey(project, request, progress));
    const { path, entries, counts } = await updateBaseline(project, found, edit, { mustExist });
    const { failures } = found;
    for (const { id, message } of failures) {
      const line = `sentiness: ${id} could not judge, so its entries were left alone. ${message}\n`;
      await host.stderr.write(plainText(line));
    }
    return {
      json: { path, entries, ...counts, failures },
      lines: [`${describe(counts)} ${path} holds ${plural(entries, 'entry', 'entries')}.`],
      exitCode: failures.length > 0 ? COULD_NOT_JUDGE : 0,
    };
  });
}

export const init: Command = surveyCommand({
  editFrom: () => addDebt,
  describe: ({ added }) => `Recorded ${plural(added, 'finding')} as old debt.`,
});

export const pruneCommand: Command = surveyCommand({
  mustExist: true,
  editFrom: () => prune,
  describe: ({ removed, reanchored }) => `Removed ${removed} and re-anchored ${reanchored}.`,
});

export const update: Command = surveyCommand({
  flags: {
    metric: { value: 'name', description: 'Only this metric, such as coverage.lineCoverage' },
    reason: { value: 'text', description: 'Why the named metric may get worse' },
  },
  editFrom(input) {
    const [metric, reason] = [input.text('metric'), input.text('reason')?.trim() || undefined];
    if (input.has('reason') && metric === undefined)
      throw usageError('--reason needs the --metric that it is about.');
    return (before, found) => ratchet(before, found, { metric, reason });
  },
  describe({ updated, kept, lowered }) {
    const held =
      kept.length > 0 ? ` ${kept.join(', ')} got worse, and would need --metric and --reason.` : '';
    const measures = lowered > 0 ? ` Lowered ${plural(lowered, 'measure')}.` : '';
    return `Updated ${updated.join(', ') || 'no metric'}.${measures}${held}`;
  },
});

const ACCEPT_FLAGS: Flags = {
  fingerprint: {
    value: 'hex',
    description: 'The finding, or a unique prefix. May be repeated',
    isRepeatable: true,
  },
  reason: { value: 'text', description: 'Why it may stay. The reviewer sees this' },
  ...BASE_FLAG,
  ...CHECKS_FLAG,
  ...RUN_FLAGS,
};

export const acceptCommand: Command = projectCommand(ACCEPT_FLAGS, async (project, input) => {
  const request = requestFrom(input);
  const prefixes = input.list('fingerprint')?.map((prefix) => prefix.toLowerCase()) ?? [];
  const reason = input.text('reason')?.trim();
  if (prefixes.length === 0 || prefixes.some((prefix) => !/^[0-9a-f]{1,64}$/.test(prefix))) {
    throw usageError('Give --fingerprint=<hex digits>, as the report shows them.');
  }
  if (!reason) throw usageError('Give --reason=<text>, to say why the finding may stay.');
  const { path, findings } = await withProgress(project.host, (progress) =>
    acceptFindings(project, request, { prefixes, reason }, progress),
  );
  return {
    json: { path, accepted: findings.map(({ fingerprint }) => fingerprint) },
    lines: findings.map((finding) => `Accepted ${nameOfFinding(finding)}.`),
  };
});

export const merge: Command = projectCommand({}, async (project) => {
  const json = await settleConflict(project);
  const line = json.merged
    ? `Merged ${json.path}. Run \`sentiness baseline prune\`, then \`git add\` it.`
    : `${json.path} has no conflict.`;
  return { json, lines: [line] };
});

export const show: Command = projectCommand({}, async (project) => {
  const debt = await readDebt(project);
  return { json: debt, lines: debtLines(debt) };
});
