import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { hasErrorCode } from '@sentiness/kit';
import { SentinessError } from '../../system/errors.js';
import type { Environment } from '../../system/host.js';
import { decodeNames } from './names.js';

export type GitResult = {
  readonly exitCode: number;
  readonly stdout: Buffer;
  readonly stderr: string;
};

export type GitOptions = { readonly input?: string; readonly env?: Environment };

// Git sets these for its hooks. Left in place, they aim every other git command at that repository.
const HOOK_VARIABLES =
  /^GIT_(DIR|WORK_TREE|IMPLICIT_WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/;

const OWN_SETTINGS: Environment = {
  LC_ALL: 'C',
  // Without the optional locks, reading never rewrites the user's index.
  GIT_OPTIONAL_LOCKS: '0',
  GIT_LFS_SKIP_SMUDGE: '1',
  // Editors set this for git, whose hooks inherit it.
  GIT_LITERAL_PATHSPECS: '0',
};

export function withoutHookVariables(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !HOOK_VARIABLES.test(name)));
}

/** With a path, the content comes as a checkout would write it there. */
export function blobQuery(id: string, path?: string): readonly string[] {
  return ['cat-file', ...(path === undefined ? ['blob'] : ['--filters', `--path=${path}`]), id];
}

/** Git, bound to one folder. */
export class Git {
  readonly #cwd: string;
  readonly #env: Environment;
  readonly #early = new Map<string, Promise<GitResult>>();

  constructor(cwd: string, env: Environment) {
    this.#cwd = cwd;
    this.#env = { ...env, ...OWN_SETTINGS };
  }

  with(env: Environment): Git {
    return new Git(this.#cwd, { ...this.#env, ...env });
  }

  /** For another repository, in this folder of ours. */
  inNested(folder: string): Git {
    return new Git(join(this.#cwd, folder), withoutHookVariables(this.#env));
  }

  /** Starts a query that will soon be asked, so that git works while we do. */
  askEarly(args: readonly string[]): void {
    this.#early.set(args.join(' '), this.attempt(args));
  }

  /** For commands whose failure is an answer. Exit code 127 means that git is not installed. */
  attempt(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    return this.#early.get(args.join(' ')) ?? this.#start(args, options);
  }

  #start(args: readonly string[], { input, env }: GitOptions): Promise<GitResult> {
    return new Promise((resolve) => {
      const child = spawn('git', args, {
        cwd: this.#cwd,
        env: { ...this.#env, ...env },
        stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
        windowsHide: true,
      });
      const stdout: Buffer[] = [];
      let stderr = '';
      child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk));
      child.stderr?.on('data', (chunk: Buffer) => {
        stderr += chunk.toString();
      });
      // A failed write shows again in the exit code, and this says why.
      child.stdin?.on('error', (error) => {
        stderr += error.message;
      });
      child.stdin?.end(input);
      child.on('error', (error) => {
        const exitCode = hasErrorCode(error, 'ENOENT') ? 127 : -1;
        resolve({ exitCode, stdout: Buffer.alloc(0), stderr: error.message });
      });
      child.on('close', (code) => {
        resolve({ exitCode: code ?? -1, stdout: Buffer.concat(stdout), stderr });
      });
    });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const result = await this.attempt(args, options);
    if (result.exitCode !== 0) throw gitFailure(args, result);
    return result.stdout;
  }

  /** The output of a command that was given `-z`. */
  async records(args: readonly string[]): Promise<readonly string[]> {
    return decodeNames(await this.bytes(args))
      .split('\0')
      .slice(0, -1);
  }

  async lines(args: readonly string[]): Promise<readonly string[]> {
    return (await this.bytes(args)).toString().split('\n').filter(Boolean);
  }

  /** Blocks, and so is only for the odd file. */
  blobText(id: string, path?: string): string {
    const options = { cwd: this.#cwd, env: this.#env, maxBuffer: Number.POSITIVE_INFINITY };
    return execFileSync('git', blobQuery(id, path), options).toString();
  }

  /** One line of output, or `undefined` if the command fails. */
  async answer(args: readonly string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.attempt(args);
    return exitCode === 0 ? stdout.toString().trim() : undefined;
  }
}

export function gitFailure(args: readonly string[], { stderr }: GitResult): SentinessError {
  const message = `\`git ${args.join(' ')}\` failed. Fix what it reports: ${stderr.trim()}`;
  return new SentinessError('GIT_FAILED', message);
}
