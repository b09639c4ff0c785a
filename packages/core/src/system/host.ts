import type { Readable } from 'node:stream';
import type { Logger } from '@sentiness/check-sdk';
import { forLogs, maskSecrets, plainText } from '@sentiness/kit';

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
  // Azure Pipelines, older Jenkins and TeamCity do not set CI.
  const mark = env.CI ?? env.TF_BUILD ?? env.JENKINS_URL ?? env.TEAMCITY_VERSION ?? '';
  return !['', '0', 'false'].includes(mark.toLowerCase());
}

export function allowsWorkers(env: Environment): boolean {
  return !isCi(env) && !/^(0|false|off|no)$/i.test(env.SENTINESS_WORKERS ?? '');
}

/** Writes to stderr. Debug and info lines need `SENTINESS_DEBUG=1`. */
export function createLogger({ stderr, env }: Pick<Host, 'stderr' | 'env'>): Logger {
  const at =
    (level: keyof Logger, isShown: boolean): Logger['debug'] =>
    (message, fields) => {
      if (!isShown) return;
      const line = [`sentiness ${level}:`, message, fields && JSON.stringify(fields)];
      void stderr.write(`${forLogs(plainText(maskSecrets(line.filter(Boolean).join(' '))))}\n`);
    };
  const isVerbose = env.SENTINESS_DEBUG === '1';
  return {
    debug: at('debug', isVerbose),
    info: at('info', isVerbose),
    warn: at('warn', true),
    error: at('error', true),
  };
}

/** Set for an agent that Sentiness itself starts, as a reviewer. */
export function skipsHooks(env: Environment): boolean {
  return env.SENTINESS_SKIP_HOOKS === '1';
}

const CALLERS = 'SENTINESS_CALLERS';

/** The environment of a check's programs, which may start Sentiness in their turn. */
export function calledBy(env: Environment, checkId: string, folder: string): Environment {
  return { ...env, [CALLERS]: `${env[CALLERS] ?? ''}<${checkId} ${folder}>` };
}

export function isCalledBy(env: Environment, checkId: string, folder: string): boolean {
  return env[CALLERS]?.includes(`<${checkId} ${folder}>`) ?? false;
}
