import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { CheckFailure, hasErrorCode } from '../errors.js';
import type { Environment } from '../installed.js';
import { killLeftovers, killTree } from './tree.js';
import { killWithUs } from './watcher.js';

const MAX_OUTPUT_MB = 256;
const PIPE_GRACE_MS = 1000;

export type ProcessResult = {
  readonly stdout: string;
  readonly stderr: string;
  /** 127 if it could not be started, and -1 if a signal ended it. */
  readonly exitCode: number;
  readonly signal?: string;
};

type ProcessRequest = {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
  readonly signal: AbortSignal;
  readonly input?: string | undefined;
  /** Hears each line of its stdout as it comes. */
  readonly onLine?: ((line: string) => void) | undefined;
};

/** Windows ignores case in names. Given `Path` and `PATH`, Node would pick by the alphabet, not the last. */
export function withOneSpelling(env: Environment): Environment {
  const byName = new Map(Object.entries(env).map((entry) => [entry[0].toUpperCase(), entry]));
  return Object.fromEntries(byName.values());
}

const envFor = (env: Environment): Environment =>
  process.platform === 'win32' ? withOneSpelling(env) : env;

/** Starts Node in a session of its own, so that it outlives us. By default it holds none of our pipes. */
export async function startDetached(
  args: readonly string[],
  {
    cwd,
    env,
    stdio = 'ignore',
  }: Pick<ProcessRequest, 'cwd' | 'env'> & { readonly stdio?: StdioOptions },
): Promise<ChildProcess> {
  const options = { cwd, env: envFor(env), stdio, detached: true, windowsHide: true };
  const child = spawn(process.execPath, args, options);
  await once(child, 'spawn');
  child.unref();
  return child;
}

/** Runs a program to its end. An abort ends its whole process tree, and only then rejects. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  const { command, args, cwd, signal, input } = request;
  const isWindows = process.platform === 'win32';
  const env = envFor(request.env);
  // Only Windows needs help, to start `.cmd` shims.
  const start = isWindows ? (await import('cross-spawn')).default : spawn;
  const lines = request.onLine && (await import('node:readline'));
  signal.throwIfAborted();
  const child = start(command, [...args], { cwd, env, detached: !isWindows, windowsHide: true });
  // Windows itself ends a process's children with it.
  const release = isWindows || child.pid === undefined ? undefined : killWithUs(child.pid);

  return new Promise<ProcessResult>((resolve, reject) => {
    const output: Record<'stdout' | 'stderr', Buffer[]> = { stdout: [], stderr: [] };
    let bytes = 0;
    let isStopping = false;

    const closePipes = (): void => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const stop = (reason: unknown): void => {
      if (isStopping || child.pid === undefined) return;
      isStopping = true;
      closePipes();
      killTree(child.pid)
        .finally(release)
        .then(() => reject(reason), reject);
    };
    const onAbort = (): void => stop(signal.reason);
    signal.addEventListener('abort', onAbort);

    for (const name of ['stdout', 'stderr'] as const) {
      child[name]?.on('data', (chunk: Buffer) => {
        output[name].push(chunk);
        bytes += chunk.length;
        if (bytes <= MAX_OUTPUT_MB * 2 ** 20) return;
        const cause = `${basename(command)} printed more than ${MAX_OUTPUT_MB} MB and was stopped.`;
        stop(new CheckFailure(`${cause} Keep generated files out of its reach.`));
      });
    }
    if (request.onLine && child.stdout)
      lines?.createInterface(child.stdout).on('line', request.onLine);
    child.stdin?.on('error', (error) => {
      // A program may finish without reading its input.
      if (!hasErrorCode(error, 'EPIPE', 'EOF', 'ECONNRESET')) stop(error);
    });
    child.stdin?.end(input);

    child.on('error', (error) => resolve({ stdout: '', stderr: error.message, exitCode: 127 }));
    child.on('exit', () => {
      if (isStopping || child.pid === undefined) return;
      killLeftovers(child.pid);
      release?.();
      // A daemon that the tool started may hold the pipes open. One more turn reads what is left.
      setTimeout(() => setImmediate(closePipes), PIPE_GRACE_MS).unref();
    });
    child.on('close', (exitCode, endedBy) => {
      signal.removeEventListener('abort', onAbort);
      if (isStopping) return;
      resolve({
        stdout: Buffer.concat(output.stdout).toString(),
        stderr: Buffer.concat(output.stderr).toString(),
        exitCode: exitCode ?? -1,
        ...(endedBy && { signal: endedBy }),
      });
    });
  });
}
