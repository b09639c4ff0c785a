import type { HookAnswer } from '@sentiness/adapters/hooks';
import { blocksUnder } from '../../model/verdict.js';
import { renderAgent } from '../../reporter/formats/agent.js';
import type { AgentSession, Judged } from './session.js';
import type { Session } from './session-store.js';

type Obstacle = { readonly kind: Session['refusals'][number]; readonly account: string };

const MAX_REFUSALS = 3;

function obstacleIn(judged: Judged): Obstacle | undefined {
  if ('failure' in judged) return { kind: 'could-not-run', account: `${judged.failure}\n` };
  const { summary, checks } = judged.report;
  if (!summary.blocking) return undefined;
  const isBlocked = checks.some(({ findings }) => findings.some(blocksUnder(summary)));
  return { kind: isBlocked ? 'blocked' : 'could-not-run', account: renderAgent(judged.report) };
}

/** An agent can fix its findings, but seldom the gate. */
function mayRefuse(refusals: Session['refusals'], { kind }: Obstacle): boolean {
  return refusals.length < MAX_REFUSALS && (kind === 'blocked' || !refusals.includes(kind));
}

function refusal({ kind, account }: Obstacle, isLast: boolean): HookAnswer {
  const opening =
    kind === 'blocked'
      ? 'Sentiness: the work is not done yet.'
      : 'Sentiness could not check the work.';
  const advice = isLast
    ? 'Fix this if you can. If you cannot, tell the person plainly what is still wrong.'
    : 'Fix this in the code, without suppressing it or loosening a rule, and then finish.';
  return { kind: 'refuse-stop', text: `${opening}\n${account}${advice}` };
}

function release({ kind, account }: Obstacle): HookAnswer {
  const state = kind === 'blocked' ? 'is still blocked' : 'could not be checked';
  const text = `Sentiness let the agent stop, but its work ${state}.\n${account.trimEnd()}`;
  return { kind: 'tell-person', text };
}

/** Work that passed may still hold files that no check could be given. */
function farewell(judged: Judged | undefined): HookAnswer {
  if (judged === undefined || 'failure' in judged || !judged.report.unexamined)
    return { kind: 'pass' };
  return { kind: 'tell-person', text: `Sentiness: ${renderAgent(judged.report).trimEnd()}` };
}

/** The standard tier. A refusal is stored before it is given, so there can be no endless loop. */
export async function beforeStop(session: AgentSession): Promise<HookAnswer> {
  const judged = await session.judge('pre-done');
  const obstacle = judged && obstacleIn(judged);
  const { refusals } = await session.update((stored) => {
    if (obstacle && mayRefuse(stored.refusals, obstacle)) {
      return { ...stored, refusals: [...stored.refusals, obstacle.kind], isFinished: false };
    }
    // A tree that was let go while blocked stays unfinished, however often the agent stops on it.
    const isFinished = session.tree === stored.releasedTree ? stored.isFinished : !obstacle;
    return { ...stored, refusals: [], releasedTree: session.tree, isFinished };
  });
  if (obstacle === undefined) return farewell(judged);
  return refusals.length > 0
    ? refusal(obstacle, !mayRefuse(refusals, obstacle))
    : release(obstacle);
}

/** For an agent with a push guard. Work that was let go while blocked is still blocked. */
export async function beforePush(session: AgentSession): Promise<HookAnswer> {
  const judged = await session.judge('pre-done', { isReleasedToo: true });
  const obstacle = judged && obstacleIn(judged);
  if (obstacle === undefined) return { kind: 'pass' };
  return {
    kind: 'deny-tool',
    text: `Sentiness refuses the push until the gate passes.\n${obstacle.account.trimEnd()}`,
  };
}
