// One call from an agent, from its payload to the reply. `pre-tool` loads little more than this.
import { resolve } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import {
  HOOK_PROTOCOLS,
  type HookAgent,
  type HookAnswer,
  type HookEvent,
  type HookInput,
} from '@sentiness/adapters/hooks';
import { locateProject, projectOfFile } from '../../project/locate.js';
import { reasonFor } from '../../system/errors.js';
import { type Host, skipsHooks } from '../../system/host.js';
import { screenToolCall } from './pre-tool.js';

export type HookCall = {
  readonly agent: HookAgent;
  readonly event: HookEvent;
  /** The project's path inside the repository. */
  readonly project: string;
};

async function answerTo(call: HookCall, input: HookInput, host: Host): Promise<HookAnswer> {
  if (input.isIgnored) return { kind: 'pass' };
  const cwd = resolve(host.cwd, input.cwd ?? '.');
  const { settings } = HOOK_PROTOCOLS[call.agent];
  const variable = 'rootVariable' in settings && settings.rootVariable;
  const root = locateProject(cwd, call.project, (variable && host.env[variable]) || cwd);
  const rootOf = (file: string): string => projectOfFile(resolve(cwd, file), call.project, root);
  const screened =
    call.event === 'pre-tool' ? await screenToolCall(input, { root, cwd, rootOf }) : undefined;
  if (screened !== undefined && screened !== 'ask-the-gate') return screened;
  const { answerEvent } = await import('./events.js');
  const edited = [...new Set(input.editedPaths.map(rootOf))];
  return answerEvent({ ...call, input, edited }, { ...host, cwd: root });
}

async function safeAnswer(call: HookCall, host: Host): Promise<HookAnswer> {
  if (skipsHooks(host.env)) return { kind: 'pass' };
  let input: HookInput | undefined;
  try {
    input = await HOOK_PROTOCOLS[call.agent].read(await readAll(host.stdin()));
    return await answerTo(call, input, host);
  } catch (error) {
    const text = `The Sentiness ${call.event} hook could not run, so nothing was checked. ${reasonFor(error)}`;
    // With no state to count refusals in, the agent's own flag limits them to one.
    const isRefusal = call.event === 'stop' && input?.isRetry === false;
    return { kind: isRefusal ? 'refuse-stop' : 'tell-person', text };
  }
}

/** Always prints one reply in the agent's protocol, whatever fails. */
export async function respond(call: HookCall, host: Host): Promise<void> {
  const answer = await safeAnswer(call, host);
  // Not every agent has a way to show this, but each keeps a log of its hooks.
  if (answer.kind === 'tell-person') await host.stderr.write(`${answer.text}\n`);
  const reply = HOOK_PROTOCOLS[call.agent].answer(call.event, answer);
  await host.stdout.write(`${JSON.stringify(reply)}\n`);
}
