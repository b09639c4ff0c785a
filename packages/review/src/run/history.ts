import type { ReviewFinding } from '../findings/finding.js';
import { type AnsweredCall, readState, roundOf, type State, WORKING_TREE } from '../store/state.js';
import type { Plan, PlannedPass, Task } from './plan.js';

/** What earlier calls still say about today's code. */
export class History {
  readonly #plan: Plan;
  readonly #state: State;
  readonly #calls: readonly AnsweredCall[];
  readonly #reviewed: ReadonlySet<string>;

  constructor(plan: Plan, state: State) {
    this.#plan = plan;
    this.#state = state;
    this.#calls = state.calls.filter((call) => this.#stillHolds(call));
    this.#reviewed = new Set(
      this.#calls.flatMap(({ reviewer, hunks }) => hunks.map(({ key }) => reviewer + key)),
    );
  }

  static async of(root: string, plan: Plan): Promise<History> {
    const shared = await readState(root, WORKING_TREE);
    const own = plan.id === WORKING_TREE ? shared : await readState(root, plan.id);
    return new History(plan, { ...own, calls: shared.calls });
  }

  get loops(): number {
    return roundOf(this.#state, this.#plan.roundKey).loops;
  }

  unreviewed({ reviewer, tasks }: PlannedPass): readonly Task[] {
    return tasks.filter(({ key }) => !this.#reviewed.has(reviewer + key));
  }

  /** What a pass would send now. */
  due(pass: PlannedPass): readonly Task[] {
    return this.#plan.isForced ? pass.tasks : this.unreviewed(pass);
  }

  findings(): readonly ReviewFinding[] {
    const { currentKeys, rules } = this.#plan;
    const answered = this.#calls.flatMap(({ hunks, findings }) =>
      findings.filter(({ file }) =>
        hunks.every(({ path, key }) => path !== file || currentKeys.has(key)),
      ),
    );
    return [...answered, ...this.#awaitingReview()].filter(
      ({ rule }) => !rules.switchedOff.includes(rule),
    );
  }

  /** A finding in a file that was not sent may come from any that was, so it needs them all. */
  #stillHolds({ hunks, findings }: AnsweredCall): boolean {
    const looksFurther = findings.some(({ file }) => hunks.every(({ path }) => path !== file));
    return !looksFurther || hunks.every(({ key }) => this.#plan.currentKeys.has(key));
  }

  /** An edit alone does not clear a finding: it stands until its file has been reviewed again. */
  #awaitingReview(): readonly ReviewFinding[] {
    const { senior, architect, allTasks } = this.#plan;
    const waiting = new Set(
      this.unreviewed({ ...senior, tasks: allTasks }).map(({ path }) => path),
    );
    const sent = new Set(allTasks.map(({ path }) => path));
    const isArchitectWaiting = waiting.size > 0 || this.unreviewed(architect).length > 0;
    return (this.#state.latest?.findings ?? []).filter(({ file, pass }) => {
      if (pass === 'architect') return isArchitectWaiting;
      return sent.has(file) ? waiting.has(file) : waiting.size > 0;
    });
  }
}

export const SKIP_REASONS = {
  'no-changes': 'There are no changes to review.',
  'formatting-only': 'The change is formatting only.',
  'nothing-reviewable': 'Only ignored, binary, linked or moved files changed.',
  'already-reviewed': 'This content was already reviewed, and the earlier findings stand.',
  'too-many-loops':
    'Too many loops: maxLoops reviews in a row left findings open. A person should decide them and complete the review.',
} as const;

export type Skip = keyof typeof SKIP_REASONS;

/** Why no model needs to be called, if none does. */
export function skipOf(plan: Plan, history: History): Skip | undefined {
  const { senior, architect, settings } = plan;
  const files = plan.files.filter(({ path }) => plan.isRequested(path));
  const exclusions = files.map(({ exclusion }) => exclusion);
  if (files.length === 0) return 'no-changes';
  if (senior.tasks.length === 0) {
    if (exclusions.includes('too-large')) return undefined;
    return exclusions.includes('formatting-only') ? 'formatting-only' : 'nothing-reviewable';
  }
  if (history.due(senior).length + history.due(architect).length === 0) return 'already-reviewed';
  return history.loops >= settings.maxLoops && !plan.isForced ? 'too-many-loops' : undefined;
}
