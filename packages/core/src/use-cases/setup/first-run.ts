// The run with which `init` tries its checks, and records their debt.
import { plural } from '@sentiness/kit';
import { blocksUnder } from '../../model/verdict.js';
import { type Project, withProject } from '../../project/project.js';
import type { Outcome } from '../../runner/compare/outcome.js';
import type { Progress } from '../../runner/run.js';
import { addDebt, canBeDebt } from '../baseline/edits.js';
import { type Survey, survey } from '../baseline/survey.js';
import { updateBaseline } from '../baseline/update.js';
import { ok, type Remark, warning } from './remark.js';
import type { Situation } from './situation.js';
import { idleTasks } from './trial.js';

export type FirstRun = {
  readonly failures: Survey['failures'];
  readonly remarks: readonly Remark[];
};

export const NOT_RUN: FirstRun = { failures: [], remarks: [] };

/** One folder's suite that cannot start, while those of other folders can. */
export type Stalled = { readonly id: string; readonly folder: string; readonly reason: string };

/** The pattern for an entry's `scripts` that leaves it out. */
export function patternFor({ folder }: Stalled): string {
  return `!${folder}#*`;
}

function stalledIn({ planned: { id }, examination }: Outcome): readonly Stalled[] {
  const { rules, faults, account } = examination ?? {};
  const hasOthers = account?.tasks.some(
    ({ folder, status }) => status === 'examined' && !faults?.has(folder),
  );
  if (!rules?.runsCode || !hasOthers) return [];
  return [...(faults ?? [])].map(([folder, reason]) => ({ id, folder, reason }));
}

function describeStalled(stalled: Stalled): Remark {
  const { id, folder, reason } = stalled;
  const where = folder === '.' ? 'at the root' : `in ${folder}`;
  const remedy = `Fix that, take "${patternFor(stalled)}" out of its "scripts", and run \`sentiness baseline init --checks=${id}\`.`;
  return warning('check', `Left out ${id} ${where}. ${reason}`, remedy);
}

/** As old debt, such a failure hides every new one. Its cause may be only how the check runs it. */
function warnOfFailedRuns({ completed }: Survey): readonly Remark[] {
  return completed.flatMap(({ planned: { id }, comparison }) =>
    comparison.found
      .filter(({ kind }) => kind === 'failed-run')
      .map(({ location, message }) =>
        warning(
          'check',
          `${id} fails already in ${location.file}, so a new fault there would not show. ${message.split('\n')[0]}`,
          `Run \`sentiness check --checks=${id} --tier=slow\` for more. If the script passes when you run it, it needs something that the check does not give it, such as a file outside the repository.`,
        ),
      ),
  );
}

/** Some findings never count as old debt, such as changed lines that no test runs. */
function warnOfLastingFindings({ plan, completed }: Survey): readonly Remark[] {
  return completed.flatMap((outcome) => {
    const { id } = outcome.planned;
    const blocking = outcome.comparison.fresh.filter(blocksUnder(plan.settings.config));
    const lasting = blocking.filter((finding) => !canBeDebt(outcome, finding)).length;
    if (lasting === 0) return [];
    const message = `${id} still blocks, with ${plural(lasting, 'finding')} that cannot be old debt.`;
    return [warning('baseline', message, `Run \`sentiness check --checks=${id}\`.`)];
  });
}

async function recordDebt(project: Project, found: Survey): Promise<readonly Remark[]> {
  if (found.failures.length > 0 && found.completed.length === 0) return [];
  const { path, counts } = await updateBaseline(project, found, addDebt);
  const recorded = `Recorded ${plural(counts.added, 'finding')} as old debt in ${path}.`;
  return [ok('baseline', recorded), ...warnOfLastingFindings(found), ...warnOfFailedRuns(found)];
}

/** The survey, with the checks that a later one ran again as they fared in that. */
function joinSurveys(first: Survey, again: Survey, ids: readonly string[]): Survey {
  const isKept = ({ planned }: Outcome): boolean => !ids.includes(planned.id);
  const checks = first.plan.checks.filter(({ id }) => !ids.includes(id));
  return {
    ...again,
    plan: {
      ...again.plan,
      checks: [...checks, ...again.plan.checks.filter(({ id }) => ids.includes(id))],
    },
    outcomes: [...first.outcomes.filter(isKept), ...again.outcomes.filter((one) => !isKept(one))],
    completed: [
      ...first.completed.filter(isKept),
      ...again.completed.filter((one) => !isKept(one)),
    ],
    failures: [...first.failures.filter(({ id }) => !ids.includes(id)), ...again.failures],
  };
}

/**
 * Runs the checks. With a baseline in place only the added ones run, so it hides nothing new. If a
 * suite cannot start, `leaveOut` takes it out of the config, and what failed is tried once more.
 */
export async function takeBaseline(
  { project, hasBaseline }: Situation,
  added: readonly string[],
  leaveOut: (stalled: readonly Stalled[]) => void,
  progress: Progress,
): Promise<FirstRun> {
  if (hasBaseline && added.length === 0) return NOT_RUN;
  return withProject(project.host, async (fresh) => {
    let found = await survey(fresh, { checks: hasBaseline ? added : undefined }, progress);
    const stalled = found.outcomes.flatMap(stalledIn).filter(({ id }) => added.includes(id));
    if (stalled.length > 0) {
      leaveOut(stalled);
      const checks = found.failures.map(({ id }) => id);
      const again = await withProject(project.host, (next) => survey(next, { checks }, progress));
      found = joinSurveys(found, again, checks);
    }
    const working = added.filter((id) => found.failures.every((failure) => failure.id !== id));
    const remarks = [
      ...(await recordDebt(fresh, found)),
      ...stalled.filter(({ id }) => working.includes(id)).map(describeStalled),
    ];
    for (const id of working) {
      // The setup itself went well.
      for (const idle of await idleTasks(fresh, found, id))
        remarks.push({ ...idle, status: 'warning' });
    }
    return { failures: found.failures, remarks };
  });
}
