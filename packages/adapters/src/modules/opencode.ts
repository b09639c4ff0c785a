// Runs inside opencode. It turns opencode's events into calls of the CLI, and decides nothing itself.
import { remember } from '@sentiness/kit';
import { MODULE_TOOLS } from '../hooks/modules.js';
import type { HookEvent } from '../hooks/protocol.js';
import { allOf } from '../hooks/tool-call.js';
import { type Answer, callHook, type Install } from './cli.js';

/** The parts of opencode's plugin API that are used. */
export type Opencode = {
  readonly directory: string;
  readonly client: {
    readonly session: {
      promptAsync(request: {
        readonly path: { readonly id: string };
        readonly body: object;
      }): Promise<unknown>;
    };
    readonly tui: { showToast(request: { readonly body: object }): Promise<unknown> };
  };
};
type ToolCall = { readonly tool: string; readonly sessionID: string };
type Event = {
  readonly type: string;
  readonly properties: {
    readonly sessionID?: string;
    readonly info?: { readonly id: string; readonly parentID?: string };
  };
};
type Prompt = { readonly sessionID: string; readonly agent?: string; readonly model?: object };

type Session = {
  readonly started: Promise<Answer>;
  /** Whom the person last wrote to. A new prompt would otherwise go to the default agent and model. */
  to?: Omit<Prompt, 'sessionID'>;
  isSentBack?: boolean;
  hasFailed?: boolean;
};

export function connect(
  { directory, client }: Opencode,
  install: Install,
): Record<string, unknown> {
  const sessions = new Map<string, Session>();
  // A subagent's work is its parent's.
  const parents = new Map<string, string>();
  const ending = { isNear: false, stop: Promise.resolve() };
  const rootOf = (id: string): string => parents.get(id) ?? id;

  const call = async (event: HookEvent, id: string, more: object = {}): Promise<Answer> => {
    const payload = { sessionId: rootOf(id), cwd: directory, ...more };
    const answer = await callHook(install, 'opencode', event, payload);
    if (answer.kind === 'tell-person')
      await client.tui.showToast({ body: { message: answer.text, variant: 'warning' } });
    return answer;
  };
  const sessionOf = (id: string): Session =>
    remember(sessions, rootOf(id), () => ({ started: call('start', id) }));

  const atIdle = async (id: string, session: Session): Promise<void> => {
    const { kind, text } = await call('stop', id, { isRetry: session.isSentBack });
    session.isSentBack = kind === 'refuse-stop';
    if (session.isSentBack && ending.isNear) process.stderr.write(`${text}\n`);
    else if (session.isSentBack)
      await client.session.promptAsync({
        path: { id },
        body: { ...session.to, parts: [{ type: 'text', text }] },
      });
  };

  return {
    async 'chat.message'({ sessionID, agent, model }: Prompt): Promise<void> {
      const session = sessionOf(sessionID);
      if (!parents.has(sessionID))
        Object.assign(session, { to: { agent, model }, hasFailed: false });
      await session.started;
    },
    async 'experimental.chat.system.transform'(
      { sessionID = '' }: Partial<Prompt>,
      { system }: { readonly system: string[] },
    ): Promise<void> {
      const answer = await sessions.get(sessionID)?.started;
      if (answer?.kind === 'inform') system.push(answer.text);
    },
    async 'tool.execute.before'(
      { tool, sessionID }: ToolCall,
      { args }: { readonly args: unknown },
    ): Promise<void> {
      if (!allOf(MODULE_TOOLS).includes(tool)) return;
      const { kind, text } = await call('pre-tool', sessionID, {
        tool_name: tool,
        tool_input: args,
      });
      if (kind === 'deny-tool') throw new Error(text);
    },
    async 'tool.execute.after'(
      { tool, sessionID, args }: ToolCall & { readonly args: unknown },
      result: { output: string },
    ): Promise<void> {
      if (!MODULE_TOOLS.edit.includes(tool)) return;
      const { kind, text } = await call('post-edit', sessionID, {
        tool_name: tool,
        tool_input: args,
      });
      if (kind === 'inform') result.output += `\n\n${text}`;
    },
    async event({ event: { type, properties } }: { readonly event: Event }): Promise<void> {
      const { sessionID = '', info } = properties;
      if (type === 'session.created' && info?.parentID) parents.set(info.id, rootOf(info.parentID));
      const session = sessions.get(sessionID);
      // An interruption is an error too, and the person does not want the agent to go on then.
      if (session && type === 'session.error') session.hasFailed = true;
      if (!session || type !== 'session.idle' || session.hasFailed) return;
      ending.stop = atIdle(sessionID, session);
      await ending.stop;
    },
    /** `opencode run` ends at the first idle moment. All that is left is to tell the person. */
    async dispose(): Promise<void> {
      ending.isNear = true;
      await ending.stop;
    },
  };
}
