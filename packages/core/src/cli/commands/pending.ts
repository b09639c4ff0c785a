import { acknowledge, type PendingItem, readPending } from '../../jobs/pending.js';
import { oneLine } from '../../text/plain-text.js';
import { withWorkspace } from '../../workspace.js';
import { type Command, usageError } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

const NEXT_STEPS =
  '`sentiness status <id>` shows the report, and `sentiness pending ack <id>` clears the item.';

function lineFor({ id, tier, stale, acked, supersededBy, summary }: PendingItem): string {
  const settled = supersededBy ? 'superseded' : 'acknowledged';
  const marks = [tier, stale && 'stale', acked && settled].filter(Boolean);
  return oneLine(`${id} (${marks.join(', ')}) ${summary}`);
}

export const pending: Command = {
  flags: { all: { description: 'Also list acknowledged and superseded items' }, ...ANSWER_FLAGS },
  async run(input, host) {
    const print = answerPrinter(input, host);
    const all = input.has('all');
    const items = await withWorkspace(host, (workspace) => readPending(workspace, { all }));
    const lines = [...items.map(lineFor), '', NEXT_STEPS];
    await print(items, items.length > 0 ? lines : ['Nothing is pending.']);
    return 0;
  },
};

export const ack: Command = {
  flags: ANSWER_FLAGS,
  maxArguments: 1,
  async run(input, host) {
    const print = answerPrinter(input, host);
    const [id] = input.arguments;
    if (id === undefined) {
      throw usageError('`pending ack` needs the id of an item. `sentiness pending` lists them.');
    }
    await withWorkspace(host, (workspace) => acknowledge(workspace, id));
    await print({ id, acked: true }, [`Acknowledged ${id}.`]);
    return 0;
  },
};
