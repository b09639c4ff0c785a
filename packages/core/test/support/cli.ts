import { type ChildProcess, spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { cleanEnv, type TestProject } from '@sentiness/test-utils';
import { main } from '../../src/front-ends/cli/main.js';
import { type Report, ReportSchema } from '../../src/model/report.js';

export const REPOSITORY_ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
export const BUILT_CLI = fileURLToPath(new URL('../../../../dist/cli.js', import.meta.url));

export type RunOptions = {
  readonly cwd?: string;
  readonly env?: Record<string, string | undefined>;
  readonly input?: string;
  readonly isTerminal?: boolean;
  readonly signal?: AbortSignal;
};

export class CliResult {
  constructor(
    readonly exitCode: number | null,
    readonly stdout: string,
    readonly stderr: string,
  ) {}

  get json() {
    return JSON.parse(this.stdout);
  }

  get report(): Report {
    if ('error' in this.json) throw new Error(`No report was made: ${this.stderr}`);
    return ReportSchema.parse(this.json);
  }

  /** Each new finding of this severity, as `file:line rule`. */
  findings(severity = 'error'): string[] {
    return this.report.checks
      .flatMap((check) => check.findings)
      .filter((finding) => finding.severity === severity)
      .map(({ location, ruleId }) => {
        const place = [location.file, location.startLine].filter(Boolean).join(':');
        return `${place} ${ruleId.split('/').at(-1)}`;
      });
  }
}

/** Runs a command line in this process, so that coverage sees it. Git and the tools are real. */
export async function sentiness(
  project: TestProject,
  args: readonly string[],
  options: RunOptions = {},
): Promise<CliResult> {
  const written = { stdout: '', stderr: '' };
  const output = (name: 'stdout' | 'stderr') => ({
    isTerminal: options.isTerminal ?? false,
    write: async (text: string) => {
      written[name] += text;
    },
  });
  const exitCode = await main(args, {
    cwd: project.path(options.cwd ?? '.'),
    env: { ...cleanEnv(), ...options.env },
    cliPath: BUILT_CLI,
    stdin: () => Readable.from([Buffer.from(options.input ?? '')]),
    stdout: output('stdout'),
    stderr: output('stderr'),
    signal: options.signal ?? new AbortController().signal,
  });
  return new CliResult(exitCode, written.stdout, written.stderr);
}

/** Starts the built CLI, or the one at `cli`, as a process of its own. */
export function startCli(
  project: TestProject,
  args: readonly string[],
  { cli = BUILT_CLI, ...options }: RunOptions & { readonly cli?: string } = {},
): { child: ChildProcess; result: Promise<CliResult> } {
  const child = spawn(process.execPath, [cli, ...args], {
    cwd: project.path(options.cwd ?? '.'),
    env: { ...cleanEnv(), ...options.env },
  });
  const written = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      written[name] += text;
    });
  }
  child.stdin.end(options.input);
  const result = new Promise<CliResult>((resolve) => {
    child.on('close', (code) => resolve(new CliResult(code, written.stdout, written.stderr)));
  });
  return { child, result };
}

export function runCli(...args: Parameters<typeof startCli>): Promise<CliResult> {
  return startCli(...args).result;
}
