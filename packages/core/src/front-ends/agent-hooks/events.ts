import type { HookAgent, HookAnswer, HookEvent, HookInput } from '@sentiness/adapters/hooks';
import { oneLine, plural, shorten } from '@sentiness/kit';
import { cliCommand, readStack } from '../../project/packages.js';
import { type Project, withProject } from '../../project/project.js';
import type { Host } from '../../system/host.js';
import type { PendingItem } from '../../use-cases/jobs/pending.js';
import { afterEdit } from './post-edit.js';
import { AgentSession, nameOfTree } from './session.js';
import { beforeStop } from './stop.js';

const SHOWN_ITEMS = 5;
const MAX_LINE_LENGTH = 400;

function itemLine({ id, tier, stale, summary }: PendingItem): string {
  const about = `${tier} tier${stale ? ', the code has changed since' : ''}`;
  return shorten(oneLine(`- job ${id} (${about}): ${summary}`), MAX_LINE_LENGTH);
}

/** The bad news that background jobs left for the agent, the newest first. */
async function pendingFeedback(project: Project): Promise<HookAnswer> {
  const { readPending } = await import('../../use-cases/jobs/pending.js');
  const items = await readPending(project);
  if (items.length === 0) return { kind: 'pass' };
  const rest = items.length - SHOWN_ITEMS;
  const cli = cliCommand(readStack(project));
  const lines = [
    `Sentiness has ${plural(items.length, 'pending result')} from background checks:`,
    ...items.toReversed().slice(0, SHOWN_ITEMS).map(itemLine),
    ...(rest > 0 ? [`\`${cli} pending\` lists the other ${rest}.`] : []),
    `Read one with \`${cli} status <id>\`. Once it is dealt with, run \`${cli} pending ack <id>\`.`,
  ];
  return { kind: 'inform', text: lines.join('\n') };
}

/** The events that look at the project. */
export function answerEvent(
  agent: HookAgent,
  event: Exclude<HookEvent, 'pre-tool'>,
  input: HookInput,
  host: Host,
): Promise<HookAnswer> {
  return withProject(host, async (project) => {
    const session = new AgentSession(project, agent, input, await nameOfTree(project));
    if (event === 'post-edit') return afterEdit(session);
    if (event === 'stop') return beforeStop(session);
    await session.start(input.isCompaction);
    await (await import('../../use-cases/check/warm-up.js')).startWorkersSoon(project);
    return pendingFeedback(project);
  });
}
