import type { HookAnswer } from '@sentiness/adapters/hooks';
import { type PendingItem, readPending } from '../../jobs/pending.js';
import { oneLine, plural, shorten } from '../../text/plain-text.js';
import type { Workspace } from '../../workspace.js';

const SHOWN_ITEMS = 5;
const MAX_LINE_LENGTH = 400;

function itemLine({ id, jobId, tier, stale, summary }: PendingItem): string {
  const about = `job ${jobId}, ${tier} tier${stale ? ', the code has changed since' : ''}`;
  return shorten(oneLine(`- ${id} (${about}): ${summary}`), MAX_LINE_LENGTH);
}

/** The bad news that background jobs left for the agent, the newest first. */
export async function pendingFeedback(workspace: Workspace): Promise<HookAnswer> {
  const items = await readPending(workspace);
  if (items.length === 0) return { kind: 'pass' };
  const rest = items.length - SHOWN_ITEMS;
  const lines = [
    `Sentiness has ${plural(items.length, 'pending result')} from background checks:`,
    ...items.toReversed().slice(0, SHOWN_ITEMS).map(itemLine),
    ...(rest > 0 ? [`\`sentiness pending\` lists the other ${rest}.`] : []),
    'Read one with `sentiness status <job>`. Once it is dealt with, run `sentiness pending ack <id>`.',
  ];
  return { kind: 'inform', text: lines.join('\n') };
}
