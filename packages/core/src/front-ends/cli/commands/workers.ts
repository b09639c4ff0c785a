import { oneLine, plural, sum } from '@sentiness/kit';
import { isRunning } from '@sentiness/kit/processes';
import {
  budgetMb,
  kill,
  listWorkers,
  type Worker,
  workersHome,
} from '../../../services/tools/worker-records.js';
import type { Host } from '../../../system/host.js';
import { startWorkers } from '../../../use-cases/check/warm-up.js';
import type { Command } from '../io/command.js';
import { ANSWER_FLAGS, type Answer, printAnswer, projectCommand } from '../io/output.js';

const running = (): readonly Worker[] =>
  listWorkers(workersHome()).filter(({ pid, start }) => isRunning(pid, start));

const shown = ({ pid, check, folder, megabytes }: Worker): object => ({
  pid,
  check,
  folder,
  memoryMb: megabytes,
});

function listing({ env }: Host): Answer {
  const workers = running();
  const total = sum(workers.map(({ megabytes }) => megabytes));
  const lines = workers.map(({ pid, check, folder, megabytes }) =>
    oneLine(`${check} in ${folder}: ${megabytes} MB, process ${pid}`),
  );
  const summary = `${plural(workers.length, 'worker')}, ${total} of ${budgetMb(env)} MB.`;
  return {
    json: workers.map(shown),
    lines: workers.length > 0 ? [...lines, summary] : ['No worker is running.'],
  };
}

export const list: Command = {
  flags: ANSWER_FLAGS,
  run: (input, host) => printAnswer(input, host, async () => listing(host)),
};

export const start: Command = projectCommand({}, async (project) => {
  await startWorkers(project);
  return listing(project.host);
});

export const stop: Command = {
  flags: ANSWER_FLAGS,
  run: (input, host) =>
    printAnswer(input, host, async () => {
      const workers = running();
      for (const worker of workers) kill(worker);
      return { json: workers.map(shown), lines: [`Stopped ${plural(workers.length, 'worker')}.`] };
    }),
};
