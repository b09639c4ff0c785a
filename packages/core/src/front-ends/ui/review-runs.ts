// The reviews that the page has started. Each is `sentiness review --events`, and outlives any tab.
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { findReview } from '@sentiness/review';
import * as z from 'zod/mini';
import { describeFailure, SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';
import { runOwnCommand } from '../../system/own-command.js';

const text = z.optional(z.string());
const FailureSchema = z.object({ code: z.string(), message: z.string() });

const StepSchema = z.object({
  program: z.string(),
  pass: z.string(),
  hunksDone: z.int(),
  hunks: z.int(),
  findings: z.int(),
});

const EventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['check-start', 'check-end']), checkId: z.string(), status: text }),
  z.extend(StepSchema, { type: z.literal('check-progress') }),
  z.object({
    type: z.literal('complete'),
    error: z.optional(FailureSchema),
    report: z.nullable(
      z.object({
        runId: z.string(),
        checks: z.array(
          z.object({ id: z.string(), errorMessage: text, errorCode: text, skipReason: text }),
        ),
      }),
    ),
  }),
]);

export type RunState = {
  readonly title: string;
  readonly isRunning: boolean;
  /** By check, how it ended. */
  readonly checks: Readonly<Record<string, string>>;
  readonly step?: z.infer<typeof StepSchema>;
  readonly failure?: z.infer<typeof FailureSchema> | undefined;
  /** Why no model was called, and nothing was stored. */
  readonly skipReason?: string | undefined;
  /** The stored run, which has what the other checks found. */
  readonly runId?: string | undefined;
};

export type Order = { readonly title: string; readonly args: readonly string[] };

type Run = {
  readonly order: Order & { readonly givenAt: string };
  readonly cancellation: AbortController;
  readonly ended: Promise<void>;
  state: RunState;
};

function changeBy(event: z.infer<typeof EventSchema>, state: RunState): Partial<RunState> {
  if (event.type === 'check-progress') return { step: event };
  if (event.type !== 'complete')
    return { checks: { ...state.checks, [event.checkId]: event.status ?? 'running' } };
  const {
    errorCode: code = 'INTERNAL',
    errorMessage: message,
    skipReason,
  } = event.report?.checks.find(({ id }) => id === 'review') ?? {};
  const failure = event.error ?? (message === undefined ? undefined : { code, message });
  return { failure, skipReason, runId: event.report?.runId };
}

export class ReviewRuns {
  readonly #runs = new Map<string, Run>();

  #find({ cwd }: Host, id: string): Run | undefined {
    return this.#runs.get(`${id} ${cwd}`);
  }

  stateOf(host: Host, id: string): RunState | undefined {
    return this.#find(host, id)?.state;
  }

  orderOf(host: Host, id: string): Run['order'] | undefined {
    return this.#find(host, id)?.order;
  }

  runningIn(host: Host): readonly string[] {
    const ids = [...this.#runs.keys()].map((key) => key.slice(0, key.indexOf(' ')));
    return ids.filter((id) => this.stateOf(host, id)?.isRunning);
  }

  async start(host: Host, id: string, order: Order): Promise<void> {
    const stored = await findReview(host.cwd, id);
    if (stored?.status === 'running' || this.stateOf(host, id)?.isRunning)
      throw new SentinessError(
        'REVIEW_RUNNING',
        'This branch is being reviewed. Wait, or cancel that.',
      );
    const givenAt = new Date().toISOString();
    const cancellation = new AbortController();
    const signal = AbortSignal.any([host.signal, cancellation.signal]);
    const update = (change: Partial<RunState>): void => {
      run.state = { ...run.state, ...change };
    };
    const hear = (line: string): void => {
      const event = EventSchema.safeParse(jsonObjectIn(line)).data;
      if (event) update(changeBy(event, run.state));
    };
    const ended = runOwnCommand(
      { ...host, signal },
      ['review', '--events', ...order.args],
      hear,
    ).then(
      () => update({ isRunning: false }),
      (error: unknown) => update({ isRunning: false, failure: describeFailure(error) }),
    );
    const run: Run = {
      order: { ...order, givenAt },
      cancellation,
      ended,
      state: { title: order.title, isRunning: true, checks: {} },
    };
    this.#runs.set(`${id} ${host.cwd}`, run);
  }

  /** Resolves once its processes have ended. */
  async cancel(host: Host, id: string): Promise<void> {
    const run = this.#find(host, id);
    if (!run?.state.isRunning) {
      const remedy = 'If it was started in a terminal, press Ctrl-C there.';
      throw new SentinessError('USAGE', `This page is not running that review. ${remedy}`);
    }
    run.cancellation.abort();
    await run.ended;
  }

  forget(host: Host, id: string): void {
    if (this.stateOf(host, id)?.isRunning)
      throw new SentinessError('REVIEW_RUNNING', 'This review is running. Cancel it first.');
    this.#runs.delete(`${id} ${host.cwd}`);
  }

  async allEnded(): Promise<void> {
    await Promise.all([...this.#runs.values()].map(({ ended }) => ended));
  }
}
