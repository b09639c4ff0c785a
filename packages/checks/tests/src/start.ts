// Starts a runner once, with the check's programs inside it.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type ExecFileResult, parseJson, runTool, type Tool } from '@sentiness/check-sdk';
import { findCommand, findPackage, readIfPresent, sha256 } from '@sentiness/kit';
import channel from '../programs/channel.cts?program';
import jest from '../programs/jest.cts?program';
import sequencer from '../programs/jest-sequencer.cts?program';
import memory from '../programs/memory.cts?program';
import mocha from '../programs/mocha.cts?program';
import node from '../programs/node.cts?program';
import select from '../programs/select.cts?program';
import vitest from '../programs/vitest.cts?program';
import { COMMAND_LINES } from './command-lines.js';
import { measuringFor } from './measuring.js';
import { eventSchema, type Selection } from './protocol.js';
import { textOf } from './reach.js';
import { type Run, type Suite, variablesFor } from './suite.js';
import { type Runner, runnerOf, TOOLS } from './tool.js';

const PROGRAMS = {
  channel,
  select,
  memory,
  vitest,
  jest,
  'jest-sequencer': sequencer,
  mocha,
  node,
};

// Mocha exits with the number of failures.
const ANY_EXIT_CODE = Array.from({ length: 256 }, (_, code) => code);

const NOTHING_TO_RUN: Run = {
  events: [{ type: 'end' }],
  output: { stdout: '', stderr: '', exitCode: 0 },
};

const STEERS_IMPORTS = /(^|\/)(package|[jt]sconfig[^/]*)\.json$/;

async function memoryOf({ ctx, task, root }: Suite): Promise<NonNullable<Selection['memory']>> {
  const steering = ctx.projectFiles.filter((file) => STEERS_IMPORTS.test(file));
  const setting = JSON.stringify([root, ctx.projectFiles.toSorted(), await textOf(ctx, steering)]);
  return {
    folder: await ctx.folders.state(),
    name: JSON.stringify(task),
    setting: sha256(setting),
  };
}

/** Under `node_modules`, the runners neither compile nor measure them. */
async function writePrograms({ ctx }: Suite, selection: Selection): Promise<string> {
  const home = join(await ctx.folders.scratch(), randomUUID(), 'node_modules');
  await ctx.fs.mkdir(join(home, '../coverage'), { recursive: true });
  await ctx.fs.mkdir(home);
  for (const [name, text] of Object.entries(PROGRAMS))
    await ctx.fs.writeFile(join(home, `${name}.cjs`), text);
  await ctx.fs.writeFile(join(home, 'selection.json'), JSON.stringify(selection));
  return home;
}

async function commandOf({ ctx, task, root }: Suite): Promise<readonly string[]> {
  const cwd = join(root, task.folder);
  const installed =
    task.program === 'node' ? undefined : await findPackage(ctx.fs, cwd, task.program);
  const found = await findCommand({ ...ctx, cwd }, task.program, installed);
  return found ? [found.command, ...found.args] : [task.program];
}

function launch(suite: Suite, tool: Tool, args: readonly string[]): Promise<ExecFileResult> {
  const { ctx, task, root } = suite;
  const options = { env: variablesFor(suite, task), exitCodes: ANY_EXIT_CODE };
  return runTool({ ...ctx, cwd: root }, tool, args, options);
}

async function startRunner(
  suite: Suite,
  runner: Runner,
  selection: Selection,
  isMeasured: boolean,
): Promise<Run> {
  const { ctx, task, root } = suite;
  const kept = runner === 'vitest' && selection.changed && { memory: await memoryOf(suite) };
  const home = await writePrograms(suite, { ...selection, ...kept });
  const plan = isMeasured
    ? await measuringFor(suite, runner, join(home, '../coverage'))
    : undefined;
  const { flags, wrapper, report } = plan && 'report' in plan ? plan : {};
  const args = COMMAND_LINES[runner]({
    ...suite,
    home,
    selection,
    measuring: wrapper ? undefined : flags,
  });
  if (args === undefined) return NOTHING_TO_RUN;
  const tool = TOOLS.find(({ name }) => name === task.program) ?? { name: task.program };
  const output = wrapper
    ? await launch(suite, wrapper, [...(flags ?? []), ...(await commandOf(suite)), ...args])
    : await launch(suite, tool, args);

  const lines = ((await readIfPresent(ctx.fs, join(home, 'events.jsonl'))) ?? '')
    .split('\n')
    .slice(0, -1);
  const events = await Promise.all(
    lines.map((line) => parseJson(eventSchema, line, `The report of ${runner}`)),
  );
  if (report === undefined)
    return { events, output, coverage: plan && 'reason' in plan ? plan : undefined };
  const isWritten = await ctx.fs.exists(report);
  const coverage = isWritten
    ? { report: { path: report, root } }
    : { reason: `${runner} wrote no report.` };
  return { events, output, coverage };
}

export async function start(suite: Suite, selection: Selection, isMeasured = false): Promise<Run> {
  const { program, args } = suite.task;
  const runner = runnerOf(program, args);
  if (runner !== undefined) return startRunner(suite, runner, selection, isMeasured);
  const { startOther } = await import('./other-runner.js');
  const reason = `${program} measures none that Sentiness can read.`;
  return { ...(await startOther(suite)), coverage: isMeasured ? { reason } : undefined };
}
