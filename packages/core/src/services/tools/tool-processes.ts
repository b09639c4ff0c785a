import { delimiter, resolve } from 'node:path';
import { CheckFailure, type ExecFileResult, type ProcessRunner } from '@sentiness/check-sdk';
import { programFolders, remember } from '@sentiness/kit';
import { runProcess } from '@sentiness/kit/processes';
import { withoutHookVariables } from '../../project/snapshot/git.js';
import type { Environment } from '../../system/host.js';

/** The queries that one run's tasks share, by their command line. */
export type SharedRuns = Map<string, Promise<ExecFileResult>>;

type Start = Parameters<ProcessRunner['execFile']>;

/** Starts the programs of one call into a check, and keeps track of them. */
export class ToolProcesses {
  readonly exitCodes: number[] = [];
  readonly #running = new Set<Promise<unknown>>();
  readonly #end = new AbortController();
  readonly #cwd: string;
  readonly #env: Environment;
  readonly #shared: SharedRuns;

  constructor(cwd: string, env: Environment, shared: SharedRuns = new Map()) {
    this.#cwd = cwd;
    this.#env = env;
    this.#shared = shared;
  }

  runner(signal: AbortSignal): ProcessRunner {
    return {
      execFile: async (command, args, options = {}) => {
        const start = (): Promise<ExecFileResult> => this.#start(signal, command, args, options);
        const key = (): string => JSON.stringify([this.#cwd, command, args, options]);
        const result = await (options.isShared ? remember(this.#shared, key(), start) : start());
        this.exitCodes.push(result.exitCode);
        return result;
      },
    };
  }

  /** The whole environment of a program that starts in `cwd`. */
  envFor(cwd: string, added?: Environment): Environment {
    return {
      ...withoutHookVariables(this.#env),
      PATH: programFolders(cwd, this.#env).join(delimiter),
      ...added,
    };
  }

  /** Ends what the check left running. */
  async stop(): Promise<void> {
    if (this.#running.size === 0) return;
    this.#end.abort();
    await Promise.allSettled(this.#running);
  }

  async #start(
    signal: AbortSignal,
    ...[command, args, options = {}]: Start
  ): Promise<ExecFileResult> {
    const { input, timeoutMs } = options;
    const cwd = resolve(this.#cwd, options.cwd ?? '.');
    const timeout = timeoutMs === undefined ? undefined : AbortSignal.timeout(timeoutMs);
    const signals = [signal, this.#end.signal, options.signal, timeout].filter(
      (one) => one !== undefined,
    );
    const env = this.envFor(cwd, options.env);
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
      return await running;
    } catch (cause) {
      if (!timeout?.aborted) throw cause;
      throw new CheckFailure(`${command} timed out after ${timeoutMs} ms.`, {
        cause,
        code: 'TIMEOUT',
      });
    } finally {
      this.#running.delete(running);
    }
  }
}
