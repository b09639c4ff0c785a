import type { TrackedFinding } from '../../model/finding.js';
import { type Code, pairFindings } from '../../model/tracking/pair.js';
import type { Parent } from '../../project/sides.js';
import type { BaseExamination, BaseRequest, Examination } from '../examine/examination.js';

/** Today's findings, as far as the base must be asked about them. */
type Question = Pick<Examination, 'rules' | 'narrowedTo' | 'findings'> & {
  readonly code: Code;
  readonly answers: readonly BaseExamination[];
};

export type OnBase = {
  /** Today's findings that the base has too, each with the file that it has them in. */
  readonly old: ReadonlyMap<TrackedFinding, string>;
  /** `undefined` if the base was not examined, or not in every task. */
  readonly fixed: number | undefined;
  /** Why the base could not be judged, or only in part. */
  readonly problem?: string | undefined;
};

export type Needs = { readonly needs: BaseRequest };

function pairWith(base: BaseExamination, findings: readonly TrackedFinding[], code: Code): OnBase {
  // A file borrowed from today must not excuse today's findings in it.
  const pool = base.findings.filter(({ location }) => !base.borrowed?.has(location.file));
  const pairs = pairFindings(pool, findings, code);
  const fixed = base.failure === undefined ? pool.length - pairs.size : undefined;
  const old = new Map([...pairs].map(([finding, { location }]) => [finding, location.file]));
  return { old, fixed, problem: base.failure ?? base.incompleteReason };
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
  const { rules, answers, code } = question;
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
  if (findings.length === 0) return { old: settled, fixed: undefined };

  const paths = pathsToExamine(question, findings, parent);
  const under = (policy: BaseRequest['policy']): BaseExamination | Needs =>
    answers.find((one) => one.parent === parent && one.policy === policy) ?? {
      needs: { parent, policy, paths },
    };

  // Under today's policy, so that a newly enabled rule blames nobody for old code.
  const base = under(rules.runsCode ? 'own' : 'today');
  if ('needs' in base) return base;
  const first = pairWith(base, findings, code);
  if (base.borrowed === undefined || first.old.size === findings.length)
    return withOld(first, settled);

  // When folders move and the config follows them, today's policy no longer sees the old paths.
  const own = under('own');
  if ('needs' in own) return own;
  const second = pairWith(own, findings, code);
  return withOld({ ...first, problem: first.problem && second.problem }, [
    ...settled,
    ...second.old,
  ]);
}

/** Which of today's findings the base's code has too. In a merge, either parent's counts. */
export function compareWithBase(
  question: Question,
  parents: readonly Parent[],
): OnBase | Needs | undefined {
  let onBase: OnBase | undefined;
  for (const parent of parents) {
    const next = compareWithParent(question, parent);
    if ('needs' in next) return next;
    onBase = onBase
      ? withOld({ ...onBase, problem: onBase.problem ?? next.problem }, next.old)
      : next;
  }
  return onBase;
}
