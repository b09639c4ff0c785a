import { type CheckContext, CheckFailure, type Finding } from '@sentiness/check-sdk';
import { hasErrorCode } from '@sentiness/kit';
import { Session } from '../backends/session.js';
import { checkClaims, type DropReason } from '../findings/check-claims.js';
import { describeFinding } from '../findings/finding.js';
import type { ProjectCode } from '../findings/project-code.js';
import { FINDINGS } from '../model/answer.js';
import { batchesOf, buildPrompt, roomFor, sizeOf } from '../model/prompt.js';
import { NO_USAGE, type Usage } from '../model/usage.js';
import type { ReviewRequest } from '../settings.js';
import type { Entry } from '../store/standing.js';
import { updateState, WORKING_TREE } from '../store/state.js';
import { backendOf } from './coverage.js';
import type { History } from './history.js';
import type { Plan, PlannedPass, Task } from './plan.js';

/** What a run's calls came to, besides the findings, which are in the store. */
export type Effort = {
  readonly usage: Usage;
  readonly answeredCalls: number;
  readonly dropped: readonly DropReason[];
  /** Hunks that no prompt can hold. */
  readonly oversized: readonly Task[];
  /** What ended the calls early. */
  readonly failure?: CheckFailure;
};

export const NO_EFFORT: Effort = { usage: NO_USAGE, answeredCalls: 0, dropped: [], oversized: [] };

export type Assignment = {
  readonly ctx: CheckContext;
  readonly plan: Plan;
  readonly history: History;
  readonly code: ProjectCode;
  /** Findings that a person has decided. */
  readonly decided: readonly Entry[];
  readonly onStep: ReviewRequest['onStep'];
};

function describeOther({ location, checkId, ruleId, message }: Finding): string {
  return `${location.file}:${location.startLine ?? 1} [${checkId} ${ruleId}] ${message}`;
}

class Passes {
  readonly #assignment: Assignment;
  readonly #session: Session;
  readonly #knownFindings: string[];
  readonly #dropped: DropReason[] = [];
  readonly #oversized: Task[] = [];
  #answeredCalls = 0;
  #found = 0;

  constructor(assignment: Assignment, session: Session) {
    this.#assignment = assignment;
    this.#session = session;
    this.#knownFindings = [
      ...assignment.decided.map(({ finding, status }) => `${describeFinding(finding)} (${status})`),
      ...(assignment.ctx.otherFindings ?? []).map(describeOther),
    ];
  }

  get effort(): Effort {
    const { usage } = this.#session;
    return {
      usage,
      answeredCalls: this.#answeredCalls,
      dropped: this.#dropped,
      oversized: this.#oversized,
    };
  }

  /** Sends the hunks in as few calls as hold them. An overflow halves this call and the later ones. */
  async run(pass: PlannedPass): Promise<void> {
    const { history, plan, onStep } = this.#assignment;
    let waiting = history.due(pass);
    if (waiting.length === 0) return;
    const tell = (): void =>
      onStep?.({
        program: backendOf(plan)?.program ?? '',
        pass: pass.briefing.pass,
        hunksDone: pass.tasks.length - waiting.length,
        hunks: pass.tasks.length,
        findings: this.#found,
      });
    const ceiling = roomFor(pass.briefing);
    let room = ceiling;
    for (tell(); waiting.length > 0; tell()) {
      const [batch = []] = batchesOf(waiting, room);
      const didFit = sizeOf(batch) <= ceiling && (await this.#review(pass, batch));
      if (!didFit && batch.length > 1) {
        room = sizeOf(batch) / 2;
        continue;
      }
      if (!didFit) this.#oversized.push(...batch);
      waiting = waiting.slice(batch.length);
    }
  }

  /** Returns false if the batch was too much for the model's context. */
  async #review({ briefing, reviewer }: PlannedPass, batch: readonly Task[]): Promise<boolean> {
    const { ctx, code } = this.#assignment;
    const { pass, rules } = briefing;
    const isAboutBatch = (known: string): number =>
      Number(batch.some(({ path }) => known.startsWith(`${path}:`)));
    const knownFindings = this.#knownFindings.toSorted((a, b) => isAboutBatch(b) - isAboutBatch(a));
    const claims = await this.#session
      .ask(pass, buildPrompt({ ...briefing, knownFindings }, batch), FINDINGS)
      .catch((error: unknown) => {
        if (!hasErrorCode(error, 'CONTEXT_OVERFLOW')) throw error;
      });
    if (claims === undefined) return false;
    const { findings, dropped } = await checkClaims(claims, { cwd: ctx.cwd, code, rules, pass });
    const call = { reviewer, hunks: batch.map(({ path, key }) => ({ path, key })), findings };
    // At once, so that a later failure or a cancel loses nothing that was paid for.
    await updateState(ctx.projectRoot, WORKING_TREE, ({ calls }) => ({ calls: [...calls, call] }));
    this.#answeredCalls += 1;
    this.#found += findings.length;
    this.#dropped.push(...dropped);
    this.#knownFindings.push(...findings.map(describeFinding));
    return true;
  }
}

/** The senior pass, then the architect's, until one of them fails. */
export async function runPasses(assignment: Assignment): Promise<Effort> {
  const { ctx, plan } = assignment;
  if (plan.program instanceof CheckFailure) return { ...NO_EFFORT, failure: plan.program };
  // A branch that is only looked at must not get to supply the script that a command names.
  const cwd = plan.head && plan.program.backend === 'command' ? ctx.projectRoot : ctx.cwd;
  const passes = new Passes(assignment, new Session({ ...ctx, cwd }, plan.program, plan.settings));
  try {
    await passes.run(plan.senior);
    await passes.run(plan.architect);
    return passes.effort;
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    return { ...passes.effort, failure: error };
  }
}
