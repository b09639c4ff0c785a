import { HOOK_AGENTS, HOOK_EVENTS } from '@sentiness/adapters/hooks';
import { respond } from '../../agent-hooks/respond.js';
import { type Command, type Flags, oneOf, usageError } from '../io/command.js';

export const PROJECT_FLAG: Flags = {
  project: { value: 'folder', description: "The project's path inside the repository" },
};

export const hook: Command = {
  flags: PROJECT_FLAG,
  async run(input, host) {
    const [agentName, eventName] = input.arguments;
    if (agentName === undefined || eventName === undefined) {
      throw usageError(
        `The usage is: sentiness hook <${HOOK_AGENTS.join('|')}> <${HOOK_EVENTS.join('|')}>`,
      );
    }
    const agent = oneOf('agent', agentName, HOOK_AGENTS);
    const event = oneOf('event', eventName, HOOK_EVENTS);
    if (host.stdin().isTTY) {
      throw usageError(
        "This command reads an agent's JSON on stdin. To judge the code, run `sentiness check`.",
      );
    }
    await respond({ agent, event, project: input.text('project') ?? '' }, host);
    // Agents give every other exit code a meaning of their own.
    return 0;
  },
};
