export const HOOK_AGENTS = [
  'claude-code',
  'codex',
  'gemini',
  'cursor',
  'copilot',
  'opencode',
  'pi',
] as const;
export const HOOK_EVENTS = ['start', 'pre-tool', 'post-edit', 'stop'] as const;

export type HookAgent = (typeof HOOK_AGENTS)[number];
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** What an agent sends to a hook, in the same terms for every agent. */
export type HookInput = {
  readonly sessionId: string;
  readonly cwd: string | undefined;
  /** The session starts again only because its context was summarised. */
  readonly isCompaction: boolean;
  /** A stop hook has already sent the agent back to work in this turn. */
  readonly isRetry: boolean;
  /** The call needs no work: the turn was aborted, or it comes from another agent. */
  readonly isIgnored: boolean;
  /** The files that the tool writes or deletes. */
  readonly editedPaths: readonly string[];
  readonly shellCommand: string | undefined;
  /** Given by an agent whose `git push` is to wait for the gate. */
  readonly pushGuard?: { readonly isReviewing: boolean } | undefined;
};

export type HookAnswer = (
  | { readonly kind: 'pass' }
  | {
      /** `inform` adds to the model's context, and `tell-person` lets the agent go on. */
      readonly kind: 'inform' | 'deny-tool' | 'refuse-stop' | 'tell-person';
      readonly text: string;
    }
) & {
  /** The report's, if the hook judged anything. */
  readonly verdict?: string | undefined;
};

/** An agent that loads a module of ours, which then calls the hooks. */
export type ModuleSettings = Pick<HookSettings, 'file' | 'trustNote'> & {
  /** The part that ships in the package, beside the CLI. */
  readonly module: string;
};

/** Where an agent keeps its hooks, and how they are written. */
export type HookSettings = {
  /** Relative to the folder that the agent starts in. */
  readonly file: string;
  /** Top-level keys without which the agent does not read the file. */
  readonly requiredKeys: Readonly<Record<string, number>>;
  /** The keys under `hooks`. Each holds a list of entries. */
  readonly eventNames: Readonly<Record<HookEvent, string>>;
  readonly entryFor: (event: HookEvent, command: string) => object;
  /** The keys of an entry that hold its command. By default `command`. */
  readonly commandKeys?: readonly string[];
  /** The variable that holds the folder that the agent starts in. */
  readonly rootVariable?: string;
  /** A setting that turns every hook off, and the files that may hold it, the strongest first. */
  readonly offSwitch?: {
    readonly files: readonly string[];
    readonly path: readonly string[];
    readonly value: boolean;
  };
  /** What the person must do before the agent runs a project's hooks. */
  readonly trustNote: string;
};

export type HookProtocol = {
  readonly settings: HookSettings | ModuleSettings;
  /** Throws if the payload does not have the documented shape. */
  readonly read: (payload: string) => Promise<HookInput>;
  readonly answer: (event: HookEvent, answer: HookAnswer) => object;
};

/** An agent whose hook times out goes on unchecked, so these outlast the tiers' own limits. */
export const TIMEOUT_SECONDS: Readonly<Record<HookEvent, number>> = {
  start: 60,
  'pre-tool': 30,
  'post-edit': 660,
  stop: 1260,
};
