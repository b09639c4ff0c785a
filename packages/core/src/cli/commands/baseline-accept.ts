import { accept, emptyBaseline } from '../../baseline/edits.js';
import { parseBaseline } from '../../baseline/read.js';
import { type SurveyResult, survey } from '../../baseline/survey.js';
import { editBaseline } from '../../baseline/write.js';
import { TIERS } from '../../config/vocabulary.js';
import { SentinessError } from '../../errors.js';
import { placeOf } from '../../reporter/verdict.js';
import type { Progress } from '../../runner/execute.js';
import type { RunRequest } from '../../runner/request.js';
import type { TrackedFinding } from '../../runner/tracked-finding.js';
import { type Workspace, withWorkspace } from '../../workspace.js';
import { type Command, usageError } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';
import { withProgress } from '../progress.js';
import { BASE_FLAG, CHECKS_FLAG, RUN_FLAGS, requestFrom } from '../selection.js';

function matching({ all }: SurveyResult, prefix: string): readonly TrackedFinding[] {
  const findings = new Set(all.flatMap(({ found, fresh }) => [...found, ...fresh]));
  return [...findings].filter(({ fingerprint }) => fingerprint.startsWith(prefix));
}

/** Runs the tiers in turn, so that accepting a lint finding never waits for mutation tests. */
async function search(
  workspace: Workspace,
  request: RunRequest,
  prefixes: readonly string[],
  progress: Progress,
): Promise<SurveyResult> {
  let found = await survey(workspace, { ...request, tier: 'fast' }, progress);
  for (const tier of TIERS.slice(1)) {
    const isDone = prefixes.every((prefix) => matching(found, prefix).length > 0);
    if (isDone || found.plan.checks.every(({ action }) => action !== 'defer')) break;
    found = await survey(workspace, { ...request, tier }, progress);
  }
  return found;
}

function theFinding(found: SurveyResult, prefix: string): TrackedFinding {
  const [finding, ...others] = matching(found, prefix);
  if (finding === undefined) {
    const failed = found.failures.map(({ id, message }) => ` ${id} could not judge: ${message}`);
    const message = `No finding has the fingerprint ${prefix}. Run \`sentiness check\` for today's fingerprints.`;
    throw new SentinessError('FINDING_NOT_FOUND', message + failed.join(''));
  }
  if (others.length > 0) {
    throw new SentinessError(
      'FINDING_AMBIGUOUS',
      `${others.length + 1} findings start with ${prefix}. Give more of the fingerprint.`,
    );
  }
  if (finding.isAlwaysNew) {
    const remedy = finding.suggestion?.description ?? 'Fix it.';
    throw new SentinessError(
      'FINDING_NOT_ACCEPTABLE',
      `${finding.id} cannot be accepted, as it would hide every later failure. ${remedy}`,
    );
  }
  return finding;
}

export const acceptCommand: Command = {
  flags: {
    fingerprint: {
      value: 'hex',
      description: 'The finding, or a unique prefix. May be repeated',
      isRepeatable: true,
    },
    reason: { value: 'text', description: 'Why it may stay. The reviewer sees this' },
    ...BASE_FLAG,
    ...CHECKS_FLAG,
    ...RUN_FLAGS,
    ...ANSWER_FLAGS,
  },
  async run(input, host) {
    const [request, print] = [requestFrom(input), answerPrinter(input, host)];
    const prefixes = input.list('fingerprint')?.map((prefix) => prefix.toLowerCase()) ?? [];
    const reason = input.text('reason')?.trim();
    if (prefixes.length === 0 || prefixes.some((prefix) => !/^[0-9a-f]{1,64}$/.test(prefix))) {
      throw usageError('Give --fingerprint=<hex digits>, as the report shows them.');
    }
    if (!reason) throw usageError('Give --reason=<text>, to say why the finding may stay.');
    return withWorkspace(host, async (workspace) => {
      const found = await withProgress(host, (progress) =>
        search(workspace, request, prefixes, progress),
      );
      const findings = [...new Set(prefixes.map((prefix) => theFinding(found, prefix)))];
      const path = found.plan.config.baselinePath;
      await editBaseline(workspace, path, (text) => {
        const before =
          text === undefined
            ? emptyBaseline(found.now, workspace.repository?.head)
            : parseBaseline(text, path);
        return { baseline: accept(before, found, findings, reason), summary: undefined };
      });
      await print(
        { path, accepted: findings.map(({ fingerprint }) => fingerprint) },
        findings.map(
          ({ location, checkId, ruleId }) =>
            `Accepted ${placeOf(location)} [${checkId} ${ruleId}].`,
        ),
      );
      return 0;
    });
  },
};
