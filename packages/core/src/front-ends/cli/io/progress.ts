import { shorten } from '@sentiness/kit';
import { exitCodeFor } from '../../../model/verdict.js';
import type { Progress } from '../../../runner/run.js';
import type { Host } from '../../../system/host.js';
import type { CheckedRun } from '../../../use-cases/check/check.js';
import type { Flags, Input } from './command.js';
import { reportPrinter } from './output.js';

/** For commands that hand their run to `printRun`. */
export const EVENTS_FLAG: Flags = {
  events: { description: 'Write NDJSON events instead; the last carries the report' },
};

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const MAX_WIDTH = 60;
const CLEAR_LINE = '\r\u001B[K';

/** Runs `work` while a line on stderr, if that is a terminal, shows the checks still running. */
export async function withProgress<Result>(
  { stderr, env }: Host,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  if (!stderr.isTerminal || env.TERM === 'dumb') return work({});
  const running = new Set<string>();
  let ticks = 0;
  const draw = (): void => {
    const what = running.size > 0 ? [...running].join(', ') : 'checking';
    const seconds = Math.floor((ticks * FRAME_MS) / 1000);
    void stderr.write(
      `${CLEAR_LINE}${FRAMES[ticks % FRAMES.length]} ${shorten(what, MAX_WIDTH)} ${seconds} s`,
    );
    ticks += 1;
  };
  const timer = setInterval(draw, FRAME_MS);
  try {
    return await work({
      onCheckStart: (id) => running.add(id),
      onCheckEnd: ({ planned }) => running.delete(planned.id),
    });
  } finally {
    clearInterval(timer);
    if (ticks > 0) await stderr.write(CLEAR_LINE);
  }
}

/** Shows a run as a report, or as events, and returns its exit code. */
export async function printRun(
  input: Input,
  host: Host,
  start: (progress: Progress) => Promise<CheckedRun>,
): Promise<number> {
  if (input.has('events')) return (await import('./events.js')).streamEvents(input, host, start);
  const print = reportPrinter(input, host);
  const { report, config } = await withProgress(host, start);
  await print(report, config);
  return exitCodeFor(report);
}
