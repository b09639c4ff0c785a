import type { HookAgent, HookAnswer, HookEvent, HookInput } from '@sentiness/adapters/hooks';
import type { Host } from '../../system/host.js';
import { withWorkspace } from '../../workspace.js';
import { afterEdit } from './post-edit.js';
import { AgentSession } from './session.js';
import { beforeStop } from './stop.js';

/** The events that look at the project. */
export function answerEvent(
  agent: HookAgent,
  event: Exclude<HookEvent, 'pre-tool'>,
  input: HookInput,
  host: Host,
): Promise<HookAnswer> {
  return withWorkspace(host, async (workspace) => {
    const session = new AgentSession(workspace, agent, input);
    if (event === 'post-edit') return afterEdit(session);
    if (event === 'stop') return beforeStop(session);
    await session.start(input.isCompaction);
    const { pendingFeedback } = await import('./pending-feedback.js');
    return pendingFeedback(workspace);
  });
}
