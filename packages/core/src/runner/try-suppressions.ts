// Asks the checks what one-line suppressions hide, by examining their files with the comments disarmed.

import type { Check } from '@sentiness/check-sdk';
import { allEnded } from '@sentiness/kit';
import { filesOfTask } from '@sentiness/kit/tasks';
import type { TrackedFinding } from '../model/finding.js';
import {
  codeOf,
  entryOfText,
  hasSameContent,
  type Snapshot,
} from '../project/snapshot/snapshot.js';
import { loadCheck } from '../services/registry/load-check.js';
import type { BaseExamination } from './examine/examination.js';
import { examineBase, type Prepared, prepare } from './examine/examine.js';
import type { Examiner } from './examine/examiner.js';
import { findTools } from './examine/questions.js';
import { disarm, type Effect, effectsOf, jointEffect, obeys } from './guard/hiding.js';
import type { PlannedCheck } from './plan/checks.js';
import { type CheckPlan, type Plan, planAlone } from './plan/plan.js';

/** The comments in question, all the comments of their files, and the code that they stand in. */
type Question = {
  readonly asked: readonly TrackedFinding[];
  readonly comments: readonly TrackedFinding[];
  readonly snapshot: Snapshot;
  /** A base is examined under today's policy, so that a newly enabled rule blames no old comment. */
  readonly isBase: boolean;
};

const NOT_CODE = ')';

/** A check that obeys suppressions. It has no `prepared` if it cannot run. */
export type Obeying = { readonly check: Check; readonly prepared?: Prepared | undefined };

/** Today's checks, also of later tiers or left out by `--checks`, and those whose policy changed as the base has them. */
export async function obeyingChecks(
  examiner: Examiner,
  { settings, sides, checks }: Plan,
  underBase: readonly CheckPlan<PlannedCheck>[],
): Promise<readonly Obeying[]> {
  const { project } = examiner;
  const ready = async (one: CheckPlan<PlannedCheck>): Promise<Prepared | undefined> => {
    const hasTools = 'loaded' in one.planned && one.planned.toolVersion !== undefined;
    const planned = hasTools ? one.planned : await findTools(project, one);
    const prepared = 'loaded' in planned ? await prepare(examiner, { ...one, planned }) : undefined;
    return prepared && 'checkRun' in prepared ? prepared : undefined;
  };
  const obeying = async (one: CheckPlan<PlannedCheck>): Promise<readonly Obeying[]> => {
    const { id } = one.planned;
    const isPlanned = 'loaded' in one.planned;
    const loaded =
      'loaded' in one.planned
        ? one.planned.loaded
        : await loadCheck(project, one.sides.subject, one.settings.config, id);
    if ('failure' in loaded || loaded.check.suppressedBy === undefined) return [];
    const plan = isPlanned ? one : await planAlone(project, one.settings, one.sides, id, loaded);
    return [{ check: loaded.check, prepared: await ready(plan) }];
  };
  const plans = [...checks.map((planned) => ({ settings, sides, planned })), ...underBase];
  return (await allEnded(plans.map(obeying))).flat();
}

/** What one check says. It leaves out the comments that it does not obey, or whose file it does not read. */
async function askCheck(
  examiner: Examiner,
  { check, prepared }: Obeying,
  { isBase, ...question }: Question,
): Promise<ReadonlyMap<TrackedFinding, Effect>> {
  const { project } = examiner;
  const asked = question.asked.filter((one) => obeys(check, one));
  const noAnswer = new Map(asked.map((one) => [one, 'unsure'] as const));
  if (prepared === undefined) return noAnswer;
  const { tasks } = prepared.checkRun.planned;
  const snapshot = isBase ? question.snapshot : prepared.checkRun.sides.subject;
  const isThere = (file: string): boolean =>
    hasSameContent(snapshot, question.snapshot, file) && (check.accepts?.(file) ?? true);
  const present = asked.map(({ location }) => location.file).filter(isThere);
  const picksItsFiles = prepared.rules.narrowedIn.length === 0;
  const files = new Set(
    picksItsFiles ? present : tasks.flatMap((task) => filesOfTask(task, present)),
  );
  if (files.size === 0) return new Map();
  const comments = question.comments.filter(
    (one) => obeys(check, one) && files.has(one.location.file),
  );

  const code = codeOf(project, snapshot);
  const examineWith = (rewrite: (text: string) => string): Promise<BaseExamination> => {
    const rewritten = new Map(snapshot);
    for (const file of files)
      rewritten.set(file, entryOfText(project, rewrite(code.read(file) ?? '')));
    return examineBase(examiner, prepared, {
      parent: { snapshot: rewritten, touched: files },
      policy: isBase ? 'today' : 'own',
      paths: picksItsFiles ? undefined : files,
    });
  };
  const disarmed = await examineWith((text) => disarm(check, text));
  if (disarmed.failure ?? disarmed.incompleteReason) return noAnswer;
  const first = effectsOf(comments, disarmed.findings);
  const hasDoubts = asked.some((one) => first.get(one) === 'unsure');
  const effects = hasDoubts
    ? effectsOf(comments, disarmed.findings, (await examineWith((text) => text)).findings)
    : first;

  // Silence says nothing of a file that the tool never opens, but a syntax error would show that it does.
  const needsProof = picksItsFiles && asked.some((one) => effects.get(one) === 'idle');
  const broken = needsProof ? await examineWith(() => NOT_CODE) : undefined;
  const isRead = (file: string): boolean =>
    !disarmed.borrowed?.has(file) &&
    (broken?.findings.some(({ location }) => location.file === file) ?? true);
  return new Map([...effects].filter(([{ location }]) => isRead(location.file)));
}

export async function trySuppressions(
  examiner: Examiner,
  checks: readonly Obeying[],
  question: Question,
): Promise<(comment: TrackedFinding) => Effect> {
  const answers = await allEnded(checks.map((one) => askCheck(examiner, one, question)));
  return (comment) => jointEffect(answers.map((answer) => answer.get(comment)));
}
