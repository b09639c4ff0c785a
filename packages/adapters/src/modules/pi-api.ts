// The parts of pi's extension API that are used, as versions 0.73 and 1 have them.

export type Context = {
  readonly cwd: string;
  readonly hasUI: boolean;
  readonly sessionManager: { getSessionId(): string };
  readonly ui: {
    setStatus(key: string, text: string | undefined): void;
    notify(message: string, type: 'info' | 'warning'): void;
  };
  isIdle(): boolean;
};

export type Message = {
  readonly customType: string;
  readonly content: string;
  readonly display: boolean;
};

export type ToolEvent = { readonly toolName: string; readonly input: unknown };

type Events = {
  session_start: object;
  session_shutdown: object;
  input: object;
  tool_call: ToolEvent;
  tool_result: ToolEvent & { readonly content: readonly object[]; readonly isError: boolean };
  agent_end: { readonly messages: readonly { readonly stopReason?: string }[] };
  /** Since version 1. */
  agent_before_settle: {
    readonly entries: readonly object[];
    readonly continue: boolean;
    readonly outcome: string;
  };
};

export type Pi = {
  /** Since version 1 it gives a function that unsubscribes. */
  on<Name extends keyof Events>(
    name: Name,
    handle: (event: Events[Name], ctx: Context) => unknown,
  ): unknown;
  registerCommand(
    name: string,
    command: { readonly description: string; handler(args: string, ctx: Context): Promise<void> },
  ): void;
  registerFlag(
    name: string,
    flag: { readonly description: string; readonly type: 'boolean' },
  ): void;
  getFlag(name: string): unknown;
  sendMessage(
    message: Message,
    options?: { readonly triggerTurn?: boolean; readonly deliverAs?: 'followUp' | 'nextTurn' },
  ): void;
};
