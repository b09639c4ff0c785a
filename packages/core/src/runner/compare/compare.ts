// Tells old from new. Nothing here starts a tool or touches the cache.

import { asCheckId, asRuleId, computeFingerprint } from '@sentiness/check-sdk';
import { oneLine, shorten } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';
import {
  type Measurement,
  measurementsOf,
  type Regression,
  regressionsOf,
} from '../../model/metrics.js';
import { withoutWorse } from '../../model/tracking/measures.js';
import { coveredPieces, pairWithEntries } from '../../model/unformatted.js';
import type { Sides } from '../../project/sides.js';
import type { Examination } from '../examine/examination.js';
import type { CheckPlan } from '../plan/plan.js';
import { blame, type Past } from './blame.js';
import { blindSpotsOf } from './blind-spots.js';
import { type Comparison, type Reach, reaches } from './outcome.js';
import { needsAllTasks } from './share.js';
import { compareWithBase, type Needs, type OnBase } from './with-base.js';

function notesOn(
  id: string,
  onBase: OnBase | undefined,
  hasRefusedEntries: boolean,
): readonly string[] {
  const why = onBase?.problem && shorten(oneLine(onBase.problem), 300);
  const refusal = 'the base does not show those findings, and nobody accepted them';
  return [
    ...(why ? [`${id} could not judge the base, so the baseline says what is old. ${why}`] : []),
    ...(hasRefusedEntries
      ? [`Baseline entries that this change added for ${id} do not count: ${refusal}.`]
      : []),
  ];
}

function regressionFinding(
  { settings, planned }: CheckPlan,
  regression: Regression,
): TrackedFinding {
  const { metric, baselineValue, currentValue } = regression;
  const [checkId, ruleId] = [asCheckId(planned.id), asRuleId('metric-regression')];
  const file = settings.config.baselinePath;
  const name = { relativeFilePath: file, lineContent: '', extraDiscriminator: metric };
  return {
    id: `${checkId}:${ruleId}`,
    checkId,
    ruleId,
    severity: 'error',
    message: `${metric} went from ${baselineValue} to ${currentValue}.`,
    suggestion: {
      kind: 'other',
      description: 'Bring it back, or tell a person why it must be worse.',
    },
    location: { file },
    fingerprint: computeFingerprint({ checkId, ruleId, ...name }),
    anchor: '',
    isAlwaysNew: true,
  };
}

/** Only a look at the whole project says anything about its figures. */
function measure({ settings, planned }: CheckPlan, today: Examination): readonly Measurement[] {
  const { rules, narrowedTo, incompleteReason, account } = today;
  if (narrowedTo || incompleteReason || (settings.isDiff && rules.narrowsUnasked)) return [];
  const { check, entry } = planned.loaded;
  return measurementsOf(planned.id, check.metricSpecs, entry.tolerances, account.metrics);
}

/** A file outside a sparse checkout was not seen, and a syntax error hides the rest of its file. */
function reachOf(
  { subject }: Sides,
  { narrowedTo, findings }: Examination,
  unrecorded: ReadonlySet<string>,
): Reach {
  const except = new Set(
    findings.filter(({ kind }) => kind === 'syntax-error').map(({ location }) => location.file),
  );
  for (const path of unrecorded) except.add(path);
  subject.forEach(({ isAbsent }, path) => {
    if (isAbsent) except.add(path);
  });
  return { only: narrowedTo, except };
}

/** Whether a baseline entry in this file could stand for one of today's findings. */
export function bearsOn(
  { subject }: Sides,
  { narrowedTo, hasNarrowedItself, share }: Examination,
): (file: string) => boolean {
  // Nobody here knows which files the other shards' tasks chose.
  const only = share && hasNarrowedItself ? undefined : narrowedTo;
  return (file) =>
    !subject.has(file) || ((only?.has(file) ?? true) && !subject.get(file)?.isAbsent);
}

/** Decides which of a check's findings are new, or says what it must first know of the base. */
export function compare(checkPlan: CheckPlan, today: Examination, past: Past): Comparison | Needs {
  const { isDiff } = checkPlan.settings;
  const { code, parents, differences } = checkPlan.sides;
  const { entries, proven, metrics } = past.debt;
  const { rules } = today;
  const findings = today.findings.filter(({ isAlwaysNew }) => !isAlwaysNew);
  const paired = pairWithEntries(entries, findings, code);
  const recorded = past.hasBaseline ? entries : undefined;
  const blind = blindSpotsOf(checkPlan, rules, recorded, findings, paired);
  const covered = coveredPieces(findings, withoutWorse(paired));
  const isCoarse = differences.length > 0 && findings.some(({ kind }) => kind === 'failed-run');
  const goesByBase = isDiff || isCoarse;
  const asksBase =
    rules.runsOnBase &&
    (goesByBase || proven.length < entries.length || covered.size > 0 || blind.needBase);
  const onBase = compareWithBase(
    { ...today, findings, code, answers: past.base },
    asksBase ? parents : [],
  );
  if (onBase && 'needs' in onBase) return onBase;

  const witnesses = { findings, paired, covered, blind, onBase, goesByBase };
  const blamed = blame(checkPlan, today, past, witnesses);
  const { reported, old, isAgainstBase, hasRefusedEntries, note } = blamed;
  const reach = reachOf(checkPlan.sides, today, blind.files);
  const matched = new Set(paired.values());
  const unmatched = entries.filter((one) => !matched.has(one)).map(({ location }) => location.file);
  const gone = (today.share?.aloneIn(unmatched) ?? unmatched).filter((file) =>
    reaches(reach, file),
  );
  // A check that narrows itself may have seen only a few lines of each file.
  const provesFixes = !today.incompleteReason && !today.hasNarrowedItself;
  const measurements = measure(checkPlan, today);
  const regressions = regressionsOf(measurements, metrics);
  return {
    found: today.findings,
    fresh: [...reported, ...regressions.map((one) => regressionFinding(checkPlan, one))],
    counts: {
      isAgainstBase,
      old,
      fixed: provesFixes ? ((isDiff ? onBase?.fixed : undefined) ?? gone.length) : 0,
      prunable: provesFixes ? gone.length : 0,
    },
    reach,
    measurements,
    regressions,
    notes: [
      ...notesOn(checkPlan.planned.id, onBase, !isDiff && hasRefusedEntries),
      ...(note ? [note] : []),
    ],
    needsAllTasks: needsAllTasks(checkPlan, today, past, witnesses, blamed),
  };
}
