import type { CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { findProgram } from '@sentiness/kit';
import { failure } from './failure.js';
import { type BackendChoice, CLI_NAMES, type CliName } from './options.js';

/** A backend's program, found but not started. */
export type Program = {
  readonly backend: CliName | 'command';
  readonly path: string;
  readonly args: readonly string[];
};

/** Set for every backend, so that what it starts knows that it is inside a review. */
export const INSIDE_REVIEW = 'SENTINESS_INSIDE_REVIEW';

export function refuseNesting(env: CheckContext['env']): void {
  if (!env[INSIDE_REVIEW]) return;
  const cause = `This was started from inside a review (${INSIDE_REVIEW} is set).`;
  throw failure('REVIEW_NESTED', `${cause} A reviewer only answers its prompt.`);
}

function asWritten(choice: BackendChoice): Program {
  if (typeof choice === 'string') return { backend: choice, path: choice, args: [] };
  if ('cli' in choice) return { backend: choice.cli, path: choice.path, args: [] };
  const [path = '', ...args] = choice.command;
  return { backend: 'command', path, args };
}

/** Looks for the program that the user named, and for no other. */
export async function findBackend(
  ctx: CheckContext,
  choice: BackendChoice | undefined,
): Promise<Program | CheckFailure> {
  if (choice === undefined) {
    const ways = `"backend" under checks.${ctx.checkId}, SENTINESS_REVIEW_BACKEND or \`review --backend\``;
    const names = `${CLI_NAMES.join(', ')} or a program of your own`;
    return failure('BACKEND_NOT_NAMED', `No review backend is named. Name ${names}, with ${ways}.`);
  }
  const program = asWritten(choice);
  const path = await findProgram({ ...ctx, cwd: ctx.projectRoot }, program.path);
  if (path !== undefined) return { ...program, path };
  const remedy = 'Install it, or give its path from the project root.';
  return failure(
    'BACKEND_NOT_AVAILABLE',
    `The review backend ${program.path} was not found. ${remedy}`,
  );
}
