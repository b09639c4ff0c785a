import { join } from 'node:path';
import {
  CheckFailure,
  type Command,
  excerpt,
  findCommand,
  findPackage,
  type InstalledPackage,
  launcherEnv,
} from '@sentiness/kit';
import type { DetectResult, Tool } from './check.js';
import type { CheckContext, ExecFileOptions, ExecFileResult } from './context.js';

type RunToolOptions = ExecFileOptions & {
  /** The exit codes of a run that finished, with or without findings. By default 0 and 1. */
  readonly exitCodes?: readonly number[];
};

async function findNativeBinary(
  ctx: CheckContext,
  tool: Tool,
  installed: InstalledPackage,
): Promise<string | undefined> {
  for (const binary of tool.nativeBinaries ?? []) {
    const [, name = '', path = ''] = /^((?:@[^/]+\/)?[^/]+)\/(.+)$/.exec(binary) ?? [];
    const native = await findPackage(ctx.fs, installed.folder, name);
    // A hoisted binary may belong to another version of the tool.
    if (native === undefined || native.version !== installed.version) continue;
    if (await ctx.fs.exists(join(native.folder, path))) return join(native.folder, path);
  }
  return undefined;
}

/** The copy of a tool that the task's folder sees, else the one on the PATH. */
async function locateTool(ctx: CheckContext, tool: Tool): Promise<Command | undefined> {
  const cwd = join(ctx.cwd, ctx.task?.folder ?? '.');
  const installed = tool.npmPackage ? await findPackage(ctx.fs, cwd, tool.npmPackage) : undefined;
  const native = installed && (await findNativeBinary(ctx, tool, installed));
  if (native) return { command: native, args: [], installed };
  return findCommand({ ...ctx, cwd }, tool.name, installed);
}

function missingReason({ name, npmPackage, installHint }: Tool): string {
  const remedy = npmPackage
    ? `Install the project's dependencies, or add ${npmPackage} to its devDependencies.`
    : (installHint ?? 'Put it on the PATH.');
  return `${name} is not installed. ${remedy}`;
}

/** Whether a tool is installed, and in which version. */
export async function detectTool(ctx: CheckContext, tool: Tool): Promise<DetectResult> {
  const located = await locateTool(ctx, tool);
  if (located === undefined) return { available: false, reason: missingReason(tool) };
  if (located.installed) return { available: true, version: located.installed.version };
  // A deferred check is detected on every run, and a program such as semgrep takes a second.
  if (tool.npmPackage === undefined) return { available: true };
  const { stdout } = await ctx.process.execFile(located.command, ['--version']);
  return { available: true, version: /\d+\.\d+\.\d+/.exec(stdout)?.[0] };
}

/** The failure of a run that gave no usable report, quoting what the tool printed. */
export function toolFailure(name: string, what: string, result: ExecFileResult): CheckFailure {
  const output = excerpt(`${result.stderr}\n${result.stdout}`);
  const said = output === '' ? 'It printed nothing.' : `It printed:\n${output}`;
  return new CheckFailure(`${name} ${what}. Run it by hand and fix what stops it. ${said}`);
}

/** Runs a tool in the task's folder. One that is missing, is killed or exits oddly is a `CheckFailure`. */
export async function runTool(
  ctx: CheckContext,
  tool: Tool,
  args: readonly string[],
  { exitCodes = [0, 1], ...options }: RunToolOptions = {},
): Promise<ExecFileResult> {
  const located = await locateTool(ctx, tool);
  if (located === undefined) throw new CheckFailure(missingReason(tool));
  const env = { ...ctx.task?.env, ...options.env };
  const result = await ctx.process.execFile(located.command, [...located.args, ...args], {
    ...(ctx.task && { cwd: join(ctx.cwd, ctx.task.folder) }),
    ...options,
    env: { ...env, ...launcherEnv(located.installed, { ...ctx.env, ...env }) },
  });
  if (result.signal) throw toolFailure(tool.name, `was killed by ${result.signal}`, result);
  if (exitCodes.includes(result.exitCode)) return result;
  throw toolFailure(tool.name, `exited with code ${result.exitCode}`, result);
}
