// `sentiness review` as a subprocess, followed through its events.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text as readAll } from 'node:stream/consumers';
import { excerpt, messageOf } from '@sentiness/kit';
import * as z from 'zod/mini';
import type { Install } from './cli.js';

const lines = z.array(z.string());
const EventSchema = z.object({
  type: z.string(),
  checkId: z.optional(z.string()),
  error: z.optional(z.object({ message: z.string() })),
  report: z.nullish(
    z.object({ agentInstructions: z.object({ mustFix: lines, shouldFix: lines }) }),
  ),
});

export type Review = { readonly hasFindings: boolean; readonly text: string };

function reviewOf({ error, report }: z.output<typeof EventSchema>): Review {
  if (error || !report)
    return { hasFindings: false, text: `The review did not finish. ${error?.message ?? ''}` };
  const found = [...report.agentInstructions.mustFix, ...report.agentInstructions.shouldFix];
  const list = found.map((line) => `\n- ${line}`).join('');
  return {
    hasFindings: found.length > 0,
    text: `Sentiness review:${list || ' nothing to report.'}`,
  };
}

/** `onProgress` is told which checks are running. An abort asks the review to end. */
export async function runReview(
  { cli, root }: Install,
  signal: AbortSignal,
  onProgress: (running: readonly string[]) => void,
): Promise<Review> {
  const child = spawn('node', [cli, 'review', '--events'], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
    windowsHide: true,
  });
  const cancel = (): boolean => child.kill();
  signal.addEventListener('abort', cancel);
  const follow = async (): Promise<Review | undefined> => {
    const running = new Set<string>();
    for await (const line of createInterface({ input: child.stdout })) {
      const event = EventSchema.parse(JSON.parse(line));
      if (event.type === 'complete') return reviewOf(event);
      if (event.type === 'check-start') running.add(event.checkId ?? '');
      if (event.type === 'check-end') running.delete(event.checkId ?? '');
      onProgress([...running]);
    }
    return undefined;
  };
  try {
    const [review, stderr] = await Promise.all([
      follow(),
      readAll(child.stderr),
      once(child, 'exit'),
    ]);
    return review ?? reviewOf({ type: 'complete', error: { message: excerpt(stderr) } });
  } catch (error) {
    cancel();
    return reviewOf({ type: 'complete', error: { message: messageOf(error) } });
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}
