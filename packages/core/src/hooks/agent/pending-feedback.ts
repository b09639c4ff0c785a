import type { HookAnswer } from '@sentiness/adapters/hooks';
import { type PendingItem, readPending } from '../../jobs/pending.js';
import { cliCommand, readStack } from '../../setup/stack.js';
import { oneLine, plural, shorten } from '../../text/plain-text.js';
import type { Workspace } from '../../workspace.js';

const SHOWN_ITEMS = 5;
const MAX_LINE_LENGTH = 400;

function itemLine({ id, tier, stale, summary }: PendingItem): string {
  const about = `${tier} tier${stale ? ', the code has changed since' : ''}`;
  return shorten(oneLine(`- job ${id} (${about}): ${summary}`), MAX_LINE_LENGTH);
}

/** The bad news that background jobs left for the agent, the newest first. */
export async function pendingFeedback(workspace: Workspace): Promise<HookAnswer> {
  const items = await readPending(workspace);
  if (items.length === 0) return { kind: 'pass' };
  const rest = items.length - SHOWN_ITEMS;
  const cli = cliCommand(readStack(workspace));
  const lines = [
    `Sentiness has ${plural(items.length, 'pending result')} from background checks:`,
    ...items.toReversed().slice(0, SHOWN_ITEMS).map(itemLine),
    ...(rest > 0 ? [`\`${cli} pending\` lists the other ${rest}.`] : []),
    `Read one with \`${cli} status <id>\`. Once it is dealt with, run \`${cli} pending ack <id>\`.`,
  ];
  return { kind: 'inform', text: lines.join('\n') };
}
