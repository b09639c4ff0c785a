import {
  type Check,
  type CheckContext,
  detectTool,
  runTool,
  type Tool,
} from '@sentiness/check-sdk';
import { shellCommand } from '@sentiness/kit';
import { addCommand } from '@sentiness/kit/lockfiles';
import { isInRange } from '@sentiness/kit/versions';
import coerce from 'semver/functions/coerce.js';
import { absenceOf, restoreCommand, type Stack } from '../../project/packages.js';
import type { Project } from '../../project/project.js';
import { sidesOf } from '../../project/sides.js';
import { planTasks } from '../../runner/plan/tasks.js';
import type { Config } from '../../services/config/config.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';
import { callCheck } from '../../services/tools/call-check.js';

/** Why a check cannot run. */
export type Obstacle = {
  readonly reason: string;
  /** Unless the reason already names one. */
  readonly remedy?: string | undefined;
  /** The package that clears it, when that is one that the project does not ask for yet. */
  readonly packageToAdd?: string | undefined;
};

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

async function judgeVersion(
  stack: Stack,
  tool: Tool,
  version: string | undefined,
): Promise<ToolState> {
  const { name, versions = '*' } = tool;
  if (version === undefined || (await isInRange(version, versions))) {
    return { version };
  }
  const reason = `${name} ${version} is installed, and the check supports ${versions}.`;
  return { obstacle: { reason, remedy: installRemedy(stack, tool) } };
}

async function askVersion(ctx: CheckContext, tool: Tool): Promise<string | undefined> {
  const { stdout } = await runTool(ctx, tool, ['--version'], { exitCodes: [0] });
  return coerce(stdout)?.version;
}

async function stateOf(ctx: CheckContext, stack: Stack, check: Check): Promise<ToolState> {
  const { tool } = check;
  const { available, version, reason = 'It is not available.' } = await check.detect(ctx);
  if (tool === undefined) return available ? { version: undefined } : { obstacle: { reason } };
  // To save time, `detect` does not ask a program outside npm for its version.
  if (available) return judgeVersion(stack, tool, version ?? (await askVersion(ctx, tool)));
  return {
    obstacle: (await detectTool(ctx, tool)).available ? { reason } : missingTool(stack, tool),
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
  for (const task of tasks) {
    const call = await callCheck(project, { loaded, settings, sides, task }, (ctx) =>
      stateOf(ctx, stack, loaded.check),
    );
    if ('failure' in call) return { obstacle: { reason: call.failure } };
    if ('obstacle' in call.value) return call.value;
    versions.add(call.value.version);
  }
  return { version: [...versions].join(', ') || undefined };
}
