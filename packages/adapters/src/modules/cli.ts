// The CLI as a subprocess, for the modules that run inside an agent.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text as readAll } from 'node:stream/consumers';
import { excerpt, messageOf } from '@sentiness/kit';
import * as z from 'zod/mini';
import type { ModulePayload } from '../hooks/modules.js';
import { type HookAgent, type HookEvent, TIMEOUT_SECONDS } from '../hooks/protocol.js';

/** What the installed file knows. */
export type Install = {
  /** The CLI's script. */
  readonly cli: string;
  /** The project's folder, and its path inside the repository. */
  readonly root: string;
  readonly project: string;
};

const AnswerSchema = z.object({
  kind: z.enum(['pass', 'inform', 'deny-tool', 'refuse-stop', 'tell-person']),
  text: z._default(z.string(), ''),
  verdict: z.optional(z.string()),
});

export type Answer = z.output<typeof AnswerSchema>;

/** A hook that fails lets the agent go on, as it does in every other agent, but says so. */
export async function callHook(
  { cli, root, project }: Install,
  agent: HookAgent,
  event: HookEvent,
  payload: ModulePayload,
): Promise<Answer> {
  try {
    // The agent itself may be no Node.
    const child = spawn(
      'node',
      [cli, 'hook', agent, event, ...(project ? [`--project=${project}`] : [])],
      {
        cwd: root,
        timeout: TIMEOUT_SECONDS[event] * 1000,
        windowsHide: true,
      },
    );
    const sent = new Promise((resolve, reject) =>
      child.stdin.on('error', reject).end(JSON.stringify(payload), () => resolve(true)),
    );
    const [stdout, stderr] = await Promise.all([
      readAll(child.stdout),
      readAll(child.stderr),
      once(child, 'close'),
      sent,
    ]);
    if (stdout === '') throw new Error(excerpt(stderr) || 'It gave no answer.');
    return AnswerSchema.parse(JSON.parse(stdout));
  } catch (error) {
    const text = `The Sentiness ${event} hook could not run, so nothing was checked. ${messageOf(error)}`;
    return { kind: 'tell-person', text, verdict: 'error' };
  }
}
