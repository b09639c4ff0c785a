// For a front end that outlives an edit. Node never forgets a module, so it would go on running
// yesterday's config and checks, and all that they import.
import { excerpt } from '@sentiness/kit';
import { type ProcessResult, runProcess } from '@sentiness/kit/processes';
import { SentinessError, throwIfCancelled } from './errors.js';
import type { Host } from './host.js';

export type OwnFlags = Readonly<Record<string, string | number | boolean | undefined>>;

/** Each value is joined to its flag, so that none can be taken for another flag. */
export function flagsFrom(flags: OwnFlags): readonly string[] {
  return Object.entries(flags).flatMap(([flag, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? `--${flag}` : `--${flag}=${value}`;
  });
}

/** Runs one of our commands in a process of its own. */
export async function runOwnCommand(
  { cliPath, cwd, env, signal }: Host,
  words: readonly string[],
  onLine?: (line: string) => void,
): Promise<ProcessResult> {
  const request = {
    command: process.execPath,
    args: [cliPath, ...words],
    cwd,
    env,
    signal,
    onLine,
  };
  const result = await runProcess(request).finally(() => throwIfCancelled(signal));
  if (result.stdout !== '') return result;
  const cause = `\`sentiness ${words[0]}\` ended without an answer.`;
  throw new SentinessError(
    'INTERNAL',
    `${cause} Run it by hand to see why. ${excerpt(result.stderr)}`,
  );
}
