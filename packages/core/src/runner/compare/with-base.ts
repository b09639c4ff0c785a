import type { TrackedFinding } from '../../model/finding.js';
import { isWorse } from '../../model/tracking/measures.js';
import { type Code, pairFindings } from '../../model/tracking/pair.js';
import { onOldLines } from '../../model/tracking/standing.js';
import type { Parent } from '../../project/sides.js';
import type { BaseExamination, BaseRequest, Examination } from '../examine/examination.js';

/** Today's findings, as far as the base must be asked about them. */
type Question = Pick<Examination, 'rules' | 'narrowedTo' | 'findings' | 'share'> & {
  readonly code: Code;
  readonly answers: readonly BaseExamination[];
};

export type OnBase = {
  /** Today's findings that the base has too, each with the file that it has them in. */
  readonly old: ReadonlyMap<TrackedFinding, string>;
  /** Those of them that a syntax error hid there. The change may yet have caused one from afar. */
  readonly revealed: ReadonlySet<TrackedFinding>;
  /** The base's number, for each measure that is higher today. */
  readonly outgrown: ReadonlyMap<TrackedFinding, number | undefined>;
  /** The files in which the base could not be read to the end, and that may be by now. */
  readonly repaired: readonly string[];
  /** `undefined` if the base was not examined, or not in every task. */
  readonly fixed: number | undefined;
  /** Why the base could not be judged, or only in part. */
  readonly problem?: string | undefined;
};

export type Needs = { readonly needs: BaseRequest };

const NOTHING: OnBase = {
  old: new Map(),
  revealed: new Set(),
  outgrown: new Map(),
  repaired: [],
  fixed: undefined,
};

function pairWith(
  base: BaseExamination,
  findings: readonly TrackedFinding[],
  question: Question,
): OnBase {
  // A file borrowed from today must not excuse today's findings in it.
  const pool = base.findings.filter(({ location }) => !base.borrowed?.has(location.file));
  const pairs = pairFindings(pool, findings, question.code);
  const [old, outgrown] = [
    new Map<TrackedFinding, string>(),
    new Map<TrackedFinding, number | undefined>(),
  ];
  for (const [finding, earlier] of pairs) {
    if (isWorse(finding, earlier)) outgrown.set(finding, earlier.measure?.value);
    else old.set(finding, earlier.location.file);
  }
  const remaining = new Set(pairs.values());
  const gone = pool.filter((one) => !remaining.has(one)).map(({ location }) => location.file);
  const fixed =
    base.failure === undefined ? (question.share?.aloneIn(gone) ?? gone).length : undefined;
  // A run that was cut short reports what stopped it, under whichever rule.
  const repaired = pool
    .filter((one) => (one.kind === 'syntax-error' || base.incompleteReason) && !remaining.has(one))
    .map(({ location }) => location.file);
  return {
    ...NOTHING,
    old,
    outgrown,
    repaired,
    fixed,
    problem: base.failure ?? base.incompleteReason,
  };
}

function withOld(onBase: OnBase, more: Iterable<readonly [TrackedFinding, string]>): OnBase {
  return { ...onBase, old: new Map([...onBase.old, ...more]) };
}

/** The paths at which the base may have these findings, if that is not anywhere. */
function pathsToExamine(
  { rules, narrowedTo }: Question,
  findings: readonly TrackedFinding[],
  { touched }: Parent,
): BaseRequest['paths'] {
  if (!rules.runsCode) return rules.isByFile || narrowedTo ? touched : undefined;
  const files = findings.map(({ location }) => location.file);
  // A test in a file that was touched may have come from any other such file.
  return new Set(files.some((file) => touched.has(file)) ? [...files, ...touched] : files);
}

function compareWithParent(question: Question, parent: Parent): OnBase | Needs {
  const { rules, answers } = question;
  const { snapshot, touched } = parent;
  // The same content under the same policy gives the same findings.
  const isSettled = ({ location }: TrackedFinding): boolean =>
    rules.isByFile
      ? snapshot.has(location.file) && !touched.has(location.file)
      : touched.size === 0;
  const settled = new Map(
    question.findings.filter(isSettled).map((one) => [one, one.location.file]),
  );
  const findings = question.findings.filter((finding) => !isSettled(finding));
  if (findings.length === 0) return { ...NOTHING, old: settled };

  const paths = pathsToExamine(question, findings, parent);
  const under = (policy: BaseRequest['policy']): BaseExamination | Needs =>
    answers.find((one) => one.parent === parent && one.policy === policy) ?? {
      needs: { parent, policy, paths },
    };

  // Under today's policy, so that a newly enabled rule blames nobody for old code.
  const base = under(rules.runsCode ? 'own' : 'today');
  if ('needs' in base) return base;
  const first = pairWith(base, findings, question);
  if (base.borrowed === undefined || first.old.size === findings.length)
    return withOld(first, settled);

  // When folders move and the config follows them, today's policy no longer sees the old paths.
  const own = under('own');
  if ('needs' in own) return own;
  const second = pairWith(own, findings, question);
  return withOld({ ...first, problem: first.problem && second.problem }, [
    ...settled,
    ...second.old,
  ]);
}

/**
 * A syntax error hides findings in its file, and from some tools in every file. So the parent is
 * examined once more with today's fix in it. In the fixed files, only the old lines count.
 */
function withRevealed(question: Question, parent: Parent, first: OnBase): OnBase | Needs {
  const { rules, findings, code } = question;
  const broken = [...new Set(first.repaired)].filter((file) => parent.touched.has(file));
  if (broken.length === 0 || rules.runsCode || first.old.size === findings.length) return first;
  // A broken file that is gone may have become any new one.
  const added = broken.every(code.has)
    ? []
    : [...parent.touched].filter((file) => !parent.code.has(file));
  const taken = new Set([...broken, ...added]);
  const second = compareWithParent(question, parent.taking([...taken]));
  if ('needs' in second) return second;
  if (second.problem !== undefined) return first;

  const shown = [...second.old.keys()];
  const isLined = ({ location }: TrackedFinding): boolean =>
    taken.has(location.file) && location.startLine !== undefined;
  const oldText = broken.map((file) => parent.code.read(file)).join('\n');
  const revealed = [
    ...shown.filter((one) => !isLined(one) && !added.includes(one.location.file)),
    ...onOldLines(shown.filter(isLined), code, oldText),
  ].filter((one) => !first.old.has(one) && !first.outgrown.has(one));
  return withOld(
    { ...first, revealed: new Set(revealed), problem: undefined },
    revealed.map((one) => [one, one.location.file]),
  );
}

/** Which of today's findings the base's code has too. In a merge, either parent's counts. */
export function compareWithBase(
  question: Question,
  parents: readonly Parent[],
): OnBase | Needs | undefined {
  let onBase: OnBase | undefined;
  for (const parent of parents) {
    const first = compareWithParent(question, parent);
    const next = 'needs' in first ? first : withRevealed(question, parent, first);
    if ('needs' in next) return next;
    const { problem = next.problem, revealed = [] } = onBase ?? {};
    const joined = {
      ...(onBase ?? next),
      problem,
      revealed: new Set([...revealed, ...next.revealed]),
    };
    onBase = withOld(joined, next.old);
  }
  return onBase;
}
