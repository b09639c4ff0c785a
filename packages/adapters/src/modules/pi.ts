// Runs inside pi. It turns pi's events into calls of the CLI, and decides nothing itself.
import { setTimeout as delay } from 'node:timers/promises';
import { MODULE_TOOLS, type ModulePayload } from '../hooks/modules.js';
import type { HookEvent } from '../hooks/protocol.js';
import { allOf } from '../hooks/tool-call.js';
import { type Answer, callHook, type Install } from './cli.js';
import type { Context, Message, Pi, ToolEvent } from './pi-api.js';
import { type Review, runReview } from './review.js';

const NAME = 'sentiness';
const REVIEW_FLAG = 'review-at-stop';
const POLL_MS = 20;

const messageOf = (content: string): Message => ({ customType: NAME, content, display: true });

class Harness {
  readonly #pi: Pi;
  readonly #install: Install;
  #verdict = 'on';
  #review: AbortController | undefined;
  #reviewsAtStop: boolean | undefined;
  /** What has sent the agent back to work since the person last wrote. */
  readonly #sentBack = new Set<'gate' | 'review'>();

  constructor(pi: Pi, install: Install) {
    this.#pi = pi;
    this.#install = install;
  }

  get #isReviewDue(): boolean {
    return this.#reviewsAtStop ?? this.#pi.getFlag(REVIEW_FLAG) === true;
  }

  #show({ ui }: Context, activity = this.#review ? 'reviewing' : undefined): void {
    const parts = [this.#verdict, activity, this.#isReviewDue && 'review at each stop'];
    ui.setStatus(NAME, `Sentiness: ${parts.filter(Boolean).join(' · ')}`);
  }

  #tell({ hasUI, ui }: Context, text: string): void {
    if (hasUI) ui.notify(text, 'warning');
    else process.stderr.write(`${text}\n`);
  }

  async call(event: HookEvent, ctx: Context, tool?: ToolEvent): Promise<Answer> {
    const payload: ModulePayload = {
      sessionId: ctx.sessionManager.getSessionId(),
      cwd: ctx.cwd,
      isRetry: this.#sentBack.has('gate'),
      pushGuard: { isReviewing: this.#review !== undefined },
      ...(tool && { tool_name: tool.toolName, tool_input: tool.input }),
    };
    if (event !== 'pre-tool') this.#show(ctx, 'checking');
    const answer = await callHook(this.#install, 'pi', event, payload);
    this.#verdict = answer.verdict ?? this.#verdict;
    this.#show(ctx);
    if (answer.kind === 'tell-person') this.#tell(ctx, answer.text);
    return answer;
  }

  newPrompt(): void {
    this.#sentBack.clear();
  }

  /** What to send the agent back to work with, if anything. A review does so once for each prompt. */
  async objection(ctx: Context): Promise<string | undefined> {
    const { kind, text, verdict } = await this.call('stop', ctx);
    if (kind === 'refuse-stop') {
      this.#sentBack.add('gate');
      return text;
    }
    if (verdict !== 'passed' || !this.#isReviewDue || this.#review) return undefined;
    const review = await this.#runReview(ctx);
    if (review.hasFindings && !this.#sentBack.has('review')) {
      this.#sentBack.add('review');
      return `${review.text}\nFix what is right in this. If a finding is wrong, tell the person why.`;
    }
    this.#tell(ctx, review.text);
    return undefined;
  }

  async #runReview(ctx: Context): Promise<Review> {
    this.#review = new AbortController();
    this.#show(ctx);
    const review = await runReview(this.#install, this.#review.signal, (running) =>
      this.#show(ctx, `reviewing (${running.join(', ') || 'starting'})`),
    );
    this.#review = undefined;
    this.#show(ctx);
    return review;
  }

  cancelReview(): void {
    this.#review?.abort();
  }

  async command(args: string, ctx: Context): Promise<void> {
    const word = args.trim();
    if (word === 'auto') {
      this.#reviewsAtStop = !this.#isReviewDue;
      return this.#show(ctx);
    }
    if (word !== '')
      return this.#tell(ctx, 'Use /review to start or cancel a review, or /review auto.');
    if (this.#review) return this.cancelReview();
    const done = this.#runReview(ctx).then(({ text }) =>
      ctx.hasUI
        ? this.#pi.sendMessage(messageOf(text), { deliverAs: 'followUp' })
        : this.#tell(ctx, text),
    );
    // With an editor, the next /review must get through to cancel this one.
    if (!ctx.hasUI) await done;
  }
}

/** pi 0.73 cannot refuse a stop, so a new turn is started. Under `-p` its exit waits for that. */
function restartAtStop(pi: Pi, harness: Harness): void {
  const state = { stops: 0 };
  pi.on('agent_end', async ({ messages }, ctx) => {
    if (messages.at(-1)?.stopReason !== 'stop') return;
    state.stops += 1;
    const text = await harness.objection(ctx).finally(() => {
      state.stops -= 1;
    });
    if (text) pi.sendMessage(messageOf(text), { triggerTurn: true, deliverAs: 'followUp' });
  });
  pi.on('session_shutdown', async (_, ctx) => {
    if (ctx.hasUI) return;
    for (let calm = 0; calm < 2; calm = state.stops === 0 && ctx.isIdle() ? calm + 1 : 0)
      await delay(POLL_MS);
  });
}

export function connect(pi: Pi, install: Install): void {
  const harness = new Harness(pi, install);
  pi.registerFlag(REVIEW_FLAG, {
    description: 'Have Sentiness review the change at each stop',
    type: 'boolean',
  });
  pi.registerCommand('review', {
    description:
      'Start or cancel a Sentiness review. "/review auto" switches reviewing at each stop',
    handler: (args, ctx) => harness.command(args, ctx),
  });
  pi.on('session_start', async (_, ctx) => {
    const { kind, text } = await harness.call('start', ctx);
    if (kind === 'inform') pi.sendMessage(messageOf(text), { deliverAs: 'nextTurn' });
  });
  pi.on('input', () => harness.newPrompt());
  pi.on('tool_call', async (tool, ctx) => {
    if (!allOf(MODULE_TOOLS).includes(tool.toolName)) return undefined;
    const { kind, text } = await harness.call('pre-tool', ctx, tool);
    return kind === 'deny-tool' ? { block: true, reason: text } : undefined;
  });
  pi.on('tool_result', async (tool, ctx) => {
    if (tool.isError || !MODULE_TOOLS.edit.includes(tool.toolName)) return undefined;
    const { kind, text } = await harness.call('post-edit', ctx, tool);
    return kind === 'inform' ? { content: [...tool.content, { type: 'text', text }] } : undefined;
  });
  const subscription = pi.on('agent_before_settle', async ({ entries, outcome, ...state }, ctx) => {
    const text = outcome === 'completed' && !state.continue && (await harness.objection(ctx));
    return text
      ? { continue: true, entries: [...entries, { type: 'custom_message', ...messageOf(text) }] }
      : undefined;
  });
  if (subscription === undefined) restartAtStop(pi, harness);
  pi.on('session_shutdown', () => harness.cancelReview());
}
