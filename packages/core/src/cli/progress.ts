import type { Progress } from '../runner/execute.js';
import type { Host } from '../system/host.js';
import { shorten } from '../text/plain-text.js';
import type { Flags } from './command.js';

/** For commands that hand their run to `streamEvents`, which loads only when it is asked for. */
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
      onCheckEnd: ({ id }) => running.delete(id),
    });
  } finally {
    clearInterval(timer);
    if (ticks > 0) await stderr.write(CLEAR_LINE);
  }
}
