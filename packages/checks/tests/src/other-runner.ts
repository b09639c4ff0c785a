// A runner that the check has no reporter for: read through JUnit, or else by its exit code.
import { join, resolve } from 'node:path';
import { type ExecFileResult, type ScriptCall, toolFailure } from '@sentiness/check-sdk';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { fileOfCase, type JunitCase, readJunit } from '@sentiness/kit/junit';
import { readManifest, runScript, textsIn } from '@sentiness/kit/packages';
import type { Event } from './protocol.js';
import { expanded, manifestOf, type Run, type Suite, variablesFor } from './suite.js';

// By convention, a program that could not be run or was not found.
const COULD_NOT_START = [126, 127];

/** These two watch even under `CI`. */
const RUN_ONCE: Readonly<Record<string, readonly string[]>> = {
  ng: ['--watch=false'],
  karma: ['--single-run'],
};

async function scriptsIn(
  { ctx }: Suite,
  call: ScriptCall,
): Promise<Readonly<Record<string, string>>> {
  return Object.fromEntries(textsIn((await readManifest(ctx, manifestOf(call), true)).scripts));
}

/** Starts one of a script's calls as it stands. */
export async function runCall(suite: Suite, call: ScriptCall): Promise<ExecFileResult> {
  const { ctx, task, root } = suite;
  const { folder, program, args } = call;
  const [command, script] = args;
  const env = variablesFor(suite, call);
  const output =
    program === 'npm' && command === 'run' && script !== undefined
      ? await runScript(ctx, root, { folder, scripts: await scriptsIn(suite, call) }, script, env)
      : await ctx.process.execFile(
          program,
          expanded({ ...suite, task: { ...task, folder } }, args),
          { cwd: join(root, folder), env },
        );
  if (output.signal) throw toolFailure(program, `was killed by ${output.signal}`, output);
  if (COULD_NOT_START.includes(output.exitCode))
    throw toolFailure(program, 'could not start', output);
  return output;
}

function eventOf({ task, root }: Suite, found: JunitCase): Event {
  const at = (path: string): string => resolve(root, task.folder, path);
  const isFile = (path: string): boolean =>
    path.length < 255 && !path.includes('\0') && lstatIfPresent(at(path))?.isFile() === true;
  const named = fileOfCase(found, isFile);
  const file = named === undefined ? join(root, manifestOf(task)) : at(named);
  const outer = found.suites.length > 0 ? found.suites : [found.className ?? ''];
  // A file may move, so its path is no part of a test's name.
  const names = [
    ...outer.filter((name) => !found.name.startsWith(name) && !isFile(name)),
    found.name,
  ];
  if (found.status !== 'failed') return { type: found.status, file, names };
  return {
    type: 'test-failed',
    file,
    names,
    fault: { message: found.message, stack: found.detail },
  };
}

export async function startOther(suite: Suite): Promise<Run> {
  const { ctx, task, root } = suite;
  const words = [...task.args, ...Object.values(task.env ?? {})];
  const named = task.junit ?? words.find((word) => word.endsWith('.xml'))?.replace(/^.*=/, '');
  const path = named && resolve(root, task.folder, named);
  const writtenAt = (): number | undefined => (path ? lstatIfPresent(path)?.mtimeMs : undefined);
  const earlier = writtenAt();
  const output = await runCall(suite, {
    ...task,
    args: [...task.args, ...(RUN_ONCE[task.program] ?? [])],
  });

  const [printed] = /<testsuites?[\s>].*<\/testsuites?>/s.exec(output.stdout) ?? [];
  const text = path && writtenAt() !== earlier ? await ctx.fs.readFile(path) : printed;
  if (text === undefined && task.junit === undefined) return { events: [], output, isBare: true };
  if (text === undefined)
    throw toolFailure(
      task.program,
      `did not write ${task.junit}, which the option "junit" names`,
      output,
    );
  const cases = await readJunit(text, named ?? `The output of ${task.program}`);
  return { events: [...cases.map((found) => eventOf(suite, found)), { type: 'end' }], output };
}
