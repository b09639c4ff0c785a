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
// An agent takes a silent hook for a hung one, and reaches for `--no-verify`.
const LINE_MS = 8000;
const MAX_WIDTH = 60;
const CLEAR_LINE = '\r\u001B[K';

/** Runs `work` while stderr shows the checks still running: on a terminal, or if `isPipedToo`. */
export async function withProgress<Result>(
  { stderr, env }: Host,
  work: (progress: Progress) => Promise<Result>,
  { isPipedToo = false } = {},
): Promise<Result> {
  const isLive = stderr.isTerminal && env.TERM !== 'dumb';
  if (!isLive && !isPipedToo) return work({});
  const running = new Set<string>();
  const started = Date.now();
  let ticks = 0;
  const draw = (): void => {
    const what = shorten(running.size > 0 ? [...running].join(', ') : 'checking', MAX_WIDTH);
    const seconds = Math.round((Date.now() - started) / 1000);
    const frame = `${CLEAR_LINE}${FRAMES[ticks % FRAMES.length]} ${what} ${seconds} s`;
    void stderr.write(isLive ? frame : `Sentiness is still at work after ${seconds} s: ${what}\n`);
    ticks += 1;
  };
  const timer = setInterval(draw, isLive ? FRAME_MS : LINE_MS);
  try {
    return await work({
      onCheckStart: (id) => running.add(id),
      onCheckEnd: ({ planned }) => running.delete(planned.id),
    });
  } finally {
    clearInterval(timer);
    if (isLive && ticks > 0) await stderr.write(CLEAR_LINE);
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
