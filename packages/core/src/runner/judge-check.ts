import { asCheckId, asRuleId, computeFingerprint, type Scope } from '@sentiness/check-sdk';
import { measurementsOf, type Regression, regressionsOf } from '../baseline/metrics.js';
import { acceptedFiles, type Examination, type Examined, examineTree } from './examine.js';
import { examineFiles } from './examine-cached.js';
import { blocksUnder, emptyJudgement, type Judgement } from './judgement.js';
import { lastPassOf } from './last-pass.js';
import { type Debt, type Sorted, sortOldFromNew } from './old-or-new.js';
import type { ReadyCheck } from './plan-check.js';
import type { Run } from './run-state.js';
import { type Setup, scopeOf, setUp } from './setup.js';
import type { TrackedFinding } from './tracked-finding.js';

type Selection = {
  readonly setup: Setup;
  readonly scope: Scope | undefined;
  readonly files: readonly string[];
  /** The changed paths, deleted ones too, when only those are examined. */
  readonly narrowedTo: ReadonlySet<string> | undefined;
};

// What checks call a syntax error. It hides the rest of its file, which is then not fixed.
const SYNTAX_RULES: ReadonlySet<string> = new Set(['parse', 'parse-error', 'syntax-error']);

function select(run: Run, setup: Setup, scope: Scope | undefined): Selection {
  const canNarrow = scope === 'file' || (scope === 'cross-file' && run.tier === 'fast');
  const isNarrowed =
    run.isDiff && canNarrow && !run.differences.some(({ path }) => setup.policy.isTouchedBy(path));
  const narrowedTo = isNarrowed ? new Set(run.change?.files.map(({ path }) => path)) : undefined;
  const paths = narrowedTo
    ? run.projectFiles.filter((path) => narrowedTo.has(path))
    : run.projectFiles;
  return { setup, scope, narrowedTo, files: acceptedFiles(run, setup, paths) };
}

function examine(run: Run, { setup, scope, files }: Selection): Promise<Examination> {
  const isPerFile = scope === 'file' || (scope === 'cross-file' && files.length === 0);
  return (isPerFile ? examineFiles : examineTree)(run, setup, files);
}

function regressionFinding(run: Run, id: string, regression: Regression): TrackedFinding {
  const { metric, baselineValue, currentValue } = regression;
  const [checkId, ruleId] = [asCheckId(id), asRuleId('metric-regression')];
  const file = run.config.baselinePath;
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

async function weigh(
  run: Run,
  { setup, scope, files, narrowedTo }: Selection,
  examined: Examined & Pick<Examination, 'errorCode'>,
  debt: Debt,
): Promise<Sorted & Partial<Judgement>> {
  const { findings, metrics, incompleteReason } = examined;
  const covered = examined.narrowedTo ? new Set(examined.narrowedTo) : narrowedTo;
  const isComplete = incompleteReason === undefined;
  const isInReach = (file: string): boolean =>
    (covered?.has(file) ?? true) && !run.subject.get(file)?.isAbsent;
  const unparsed = new Set(
    findings.filter(({ ruleId }) => SYNTAX_RULES.has(ruleId)).map(({ location }) => location.file),
  );
  const covers = (file: string): boolean => isInReach(file) && !unparsed.has(file);
  const isNarrowed = covered !== undefined;
  const sorted = await run.workspace.timing.measure(`${setup.ready.id}: tell old from new`, () =>
    sortOldFromNew(run, { setup, scope, isNarrowed, isInReach, covers, findings }, debt),
  );
  // A plain check narrows itself under --diff without saying so.
  const isPartial = isNarrowed || !isComplete || (run.isDiff && scope === undefined);
  const measurements = isPartial ? [] : measurementsOf(setup.ready, metrics);
  const regressions = regressionsOf(measurements, debt.metrics);
  const fresh = [
    ...sorted.fresh,
    ...regressions.map((one) => regressionFinding(run, setup.ready.id, one)),
  ];
  const countsFiles = scope !== undefined && scope !== 'runtime' && scope !== 'change';
  return {
    ...sorted,
    // A check that narrows itself may have seen only a few lines of each file.
    ...((!isComplete || examined.narrowedTo) && { fixedCount: 0, prunableCount: 0 }),
    // What hides other findings may block the change, but can never let it pass. With an error
    // code it is a failure of the check's, which outranks its findings.
    ...(!isComplete &&
      (examined.errorCode === undefined && fresh.some(blocksUnder(run.config))
        ? { notes: [...sorted.notes, `${setup.ready.id}: ${incompleteReason}`] }
        : { failure: incompleteReason })),
    files: countsFiles ? { examined: files.length, cached: examined.cachedCount } : undefined,
    found: findings,
    fresh,
    incompleteReason,
    covers,
    metrics,
    measurements,
    regressions,
  };
}

async function judgeSelection(
  run: Run,
  selection: Selection,
  debt: Debt,
): Promise<Partial<Judgement>> {
  const { setup, scope, files } = selection;
  const last = scope === 'file' ? lastPassOf(run, setup, debt) : undefined;
  if (last?.pass) return { ...last.pass, files: { examined: files.length, cached: files.length } };

  const examination = await examine(run, selection);
  const { exitCodes, errorCode, details } = examination;
  const known = { exitCodes, errorCode, details };
  if ('failure' in examination) return examination;
  if ('skipReason' in examination) {
    if (setup.ready.entry.required !== true) return examination;
    return {
      ...known,
      failure: `It is required, but had nothing to check: ${examination.skipReason}`,
    };
  }
  const weighed = await weigh(run, selection, examination, debt);
  if (examination.isKept && weighed.fresh.length + weighed.notes.length === 0) last?.keep(weighed);
  return { ...known, ...weighed };
}

async function judge(run: Run, ready: ReadyCheck, debt: Debt): Promise<Partial<Judgement>> {
  const setup = await setUp(run, ready, run.subject);
  const asked = await scopeOf(run, setup);
  if ('failure' in asked) return { failure: asked.failure };
  return { ...asked, ...(await judgeSelection(run, select(run, setup, asked.scope), debt)) };
}

/** Examines the subject with one check, and sorts what it finds into old and new. */
export async function judgeCheck(run: Run, ready: ReadyCheck, debt: Debt): Promise<Judgement> {
  const started = performance.now();
  const { id, check, entry, toolVersion } = ready;
  const { failure, ...rest } = await judge(run, ready, debt);
  const outcome =
    failure !== undefined && entry.required === false ? { skipReason: failure } : { failure };
  const durationMs = Math.round(performance.now() - started);
  return emptyJudgement({
    id,
    category: check.category,
    toolVersion,
    durationMs,
    ...rest,
    ...outcome,
  });
}
