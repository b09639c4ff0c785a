import { delimiter, resolve } from 'node:path';
import {
  CheckFailure,
  type ExecFileOptions,
  type ExecFileResult,
  type ProcessRunner,
  programFolders,
} from '@sentiness/check-sdk';
import { withoutHookVariables } from '../snapshot/git.js';
import type { Environment } from '../system/host.js';
import { runProcess } from '../system/run-process.js';

/** Starts the programs of one call into a check, and keeps track of them. */
export class ToolProcesses implements ProcessRunner {
  readonly exitCodes: number[] = [];
  readonly #running = new Set<Promise<unknown>>();
  readonly #cwd: string;
  readonly #env: Environment;
  readonly #signal: AbortSignal;

  constructor(cwd: string, env: Environment, signal: AbortSignal) {
    this.#cwd = cwd;
    this.#env = env;
    this.#signal = signal;
  }

  readonly execFile = async (
    command: string,
    args: readonly string[],
    options: ExecFileOptions = {},
  ): Promise<ExecFileResult> => {
    const cwd = resolve(this.#cwd, options.cwd ?? '.');
    const timeout =
      options.timeoutMs === undefined ? undefined : AbortSignal.timeout(options.timeoutMs);
    const signals = [this.#signal, options.signal, timeout].filter((one) => one !== undefined);
    const pathName = 'Path' in this.#env ? 'Path' : 'PATH';
    const env = {
      ...withoutHookVariables(this.#env),
      [pathName]: programFolders(cwd, this.#env).join(delimiter),
      ...options.env,
    };
    const { input } = options;
    const running = runProcess({
      command,
      args,
      cwd,
      env,
      input,
      signal: AbortSignal.any(signals),
    });
    this.#running.add(running);
    try {
      const result = await running;
      this.exitCodes.push(result.exitCode);
      return result;
    } catch (cause) {
      if (!timeout?.aborted) throw cause;
      throw new CheckFailure(`${command} timed out after ${options.timeoutMs} ms.`, { cause });
    } finally {
      this.#running.delete(running);
    }
  };

  get areRunning(): boolean {
    return this.#running.size > 0;
  }

  async ended(): Promise<void> {
    await Promise.allSettled(this.#running);
  }
}
