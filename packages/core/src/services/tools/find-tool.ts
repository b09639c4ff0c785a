import { type Check, type CheckContext, type DetectResult, runTool } from '@sentiness/check-sdk';
import { toolOf } from '@sentiness/kit';
import { isInRange } from '@sentiness/kit/versions';

export const UNSUPPORTED_VERSION = 'UNSUPPORTED_VERSION';

/**
 * Whether a task's tool is there, in a version that its check understands. A program outside npm may
 * take a second to tell its version, and so is asked only if `isThorough`.
 */
export async function findTool(
  ctx: CheckContext,
  check: Check,
  isThorough: boolean,
): Promise<DetectResult> {
  const detected = await check.detect(ctx);
  const tool = toolOf(check, ctx.task);
  if (!detected.available || tool?.versions === undefined) return detected;
  const ask = async (): Promise<string | undefined> =>
    /\d+\.\d+\.\d+/.exec((await runTool(ctx, tool, ['--version'], { exitCodes: [0] })).stdout)?.[0];
  const version = detected.version ?? (isThorough ? await ask() : undefined);
  if (version === undefined || (await isInRange(version, tool.versions)))
    return { ...detected, version };
  const reason = `${tool.name} ${version} is installed, and the check supports ${tool.versions}. Install one of those.`;
  return { available: false, version, reason, errorCode: UNSUPPORTED_VERSION };
}
