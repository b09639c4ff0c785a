import type { Readable } from 'node:stream';

export type Environment = Readonly<Record<string, string | undefined>>;

export type Output = {
  readonly isTerminal: boolean;
  /** Resolves once the text has left this process. */
  write(text: string): Promise<void>;
};

/** All that a command knows of the process around it. */
export type Host = {
  readonly cwd: string;
  readonly env: Environment;
  /** The path of the CLI's own script, for starting it again. */
  readonly cliPath: string;
  readonly stdin: () => Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  /** Aborted by Ctrl-C and by a request to terminate. */
  readonly signal: AbortSignal;
};

export function isCi(env: Environment): boolean {
  return !['', '0', 'false'].includes(env.CI?.toLowerCase() ?? '');
}
