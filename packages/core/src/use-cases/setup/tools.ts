import { type Check, type CheckContext, detectTool, type Tool } from '@sentiness/check-sdk';
import { shellCommand, toolOf } from '@sentiness/kit';
import { addCommand } from '@sentiness/kit/lockfiles';
import { absenceOf, restoreCommand, type Stack } from '../../project/packages.js';
import type { Project } from '../../project/project.js';
import { sidesOf } from '../../project/sides.js';
import { planTasks, withoutUninstalled } from '../../runner/plan/tasks.js';
import type { Config } from '../../services/config/config.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';
import { callCheck } from '../../services/tools/call-check.js';
import { findTool, UNSUPPORTED_VERSION } from '../../services/tools/find-tool.js';

/** Why a check cannot run. */
export type Obstacle = {
  readonly reason: string;
  /** Unless the reason already names one. */
  readonly remedy?: string | undefined;
  /** The package that clears it, when that is one that the project does not ask for yet. */
  readonly packageToAdd?: string | undefined;
};

/** A `version` comes with its tool's name. */
export type ToolState = { readonly version: string | undefined } | { readonly obstacle: Obstacle };

/** The program and the arguments that add these packages to the project's devDependencies. */
export function addToolsCommand(
  { packageManager = 'npm', isWorkspaceRoot }: Stack,
  packages: readonly string[],
): ReturnType<typeof addCommand> {
  return addCommand(packageManager, packages, { section: 'devDependencies', isWorkspaceRoot });
}

/** The newest release may be one that the check does not understand, so the range goes along. */
function packageOf({ npmPackage, versions }: Tool): string | undefined {
  return npmPackage && (versions ? `${npmPackage}@${versions}` : npmPackage);
}

function installRemedy(stack: Stack, tool: Tool): string | undefined {
  const name = packageOf(tool);
  return name ? `Run \`${shellCommand(...addToolsCommand(stack, [name]))}\`.` : tool.installHint;
}

function missingTool(stack: Stack, tool: Tool): Obstacle {
  const { name, npmPackage, installHint } = tool;
  if (npmPackage === undefined) return { reason: `${name} is not installed.`, remedy: installHint };
  const reason = absenceOf(stack, npmPackage);
  if (stack.isPlugAndPlay || stack.dependencies.has(npmPackage)) {
    return { reason, remedy: `Run \`${restoreCommand(stack)}\`.` };
  }
  return { reason, remedy: installRemedy(stack, tool), packageToAdd: packageOf(tool) };
}

async function stateOf(ctx: CheckContext, stack: Stack, check: Check): Promise<ToolState> {
  const tool = toolOf(check, ctx.task);
  const found = await findTool(ctx, check, true);
  const { version, errorCode, reason = 'It is not available.' } = found;
  if (found.available) return { version: tool && [tool.name, version].filter(Boolean).join(' ') };
  if (tool === undefined) return { obstacle: { reason } };
  if (errorCode === UNSUPPORTED_VERSION)
    return { obstacle: { reason, remedy: installRemedy(stack, tool) } };
  if ((await detectTool(ctx, tool)).available) return { obstacle: { reason } };
  const folder = ctx.task?.folder ?? '.';
  // Only a package's own manifest can say what it lacks.
  return {
    obstacle: folder === '.' ? missingTool(stack, tool) : { reason: `In ${folder}: ${reason}` },
  };
}

/** Looks for the tool of each task just as a run would, but does not run the check. */
export async function examineTool(
  project: Project,
  stack: Stack,
  config: Config,
  loaded: LoadedCheck,
): Promise<ToolState> {
  const settings = { runId: 'setup', config, tier: loaded.tier, trigger: null, isDiff: false };
  const sides = sidesOf(project, project.workingTree);
  const tasks = await planTasks(project, settings, sides, loaded);
  if ('failure' in tasks) return { obstacle: { reason: tasks.failure } };
  const versions = new Set<string | undefined>();
  for (const task of await withoutUninstalled(project, sides, loaded, tasks)) {
    const call = await callCheck(project, { loaded, settings, sides, task }, (ctx) =>
      stateOf(ctx, stack, loaded.check),
    );
    if ('failure' in call) return { obstacle: { reason: call.failure } };
    if ('obstacle' in call.value) return call.value;
    versions.add(call.value.version);
  }
  return { version: [...versions].join(', ') || undefined };
}
