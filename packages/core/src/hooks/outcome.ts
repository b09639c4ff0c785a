import type { HookAgent } from '@sentiness/adapters/hooks';

export type HookTarget = 'git' | HookAgent;

/** Why an installed hook would not run. */
export type HookProblem = {
  readonly message: string;
  /** The command that mends it, to be run at the project root. None if it takes an edit by hand. */
  readonly fix?: string;
};

/** The hooks of git, or of one agent, as they are now. */
export type HookStatus = {
  readonly target: HookTarget;
  /** The hooks that are installed: `pre-commit`, `stop`. */
  readonly hooks: readonly string[];
  readonly problems: readonly HookProblem[];
};

/** What installing or uninstalling did. */
export type HookChange = HookStatus & {
  /** The files that changed, relative to the project root. */
  readonly files: readonly string[];
  readonly notes: readonly string[];
};

export function reinstallCommand(target: HookTarget): string {
  return `sentiness install-hooks${target === 'git' ? '' : ` --agent=${target}`}`;
}
