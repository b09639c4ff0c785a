import { posix } from 'node:path';
import {
  type CheckContext,
  CheckFailure,
  fileBatches,
  type Inspection,
} from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import picomatch from 'picomatch';
import type { CommandOptions } from './options.js';
import { type Outcome, runCommand } from './run-command.js';

/** As for policy files, a glob without a slash matches that name in any folder. */
function matcherOf(globs: readonly string[]): (file: string) => boolean {
  const anchored = (glob: string): string => (glob.includes('/') ? glob : `**/${glob}`);
  const included = globs.filter((glob) => !glob.startsWith('!')).map(anchored);
  const ignore = globs
    .filter((glob) => glob.startsWith('!'))
    .map((glob) => anchored(glob.slice(1)));
  const matches = picomatch(included.length > 0 ? included : '**', { dot: true, ignore });
  return (file) => matches(file);
}

export async function runOnFiles(ctx: CheckContext, options: CommandOptions): Promise<Inspection> {
  const folder = projectPath(ctx.cwd, options.folder);
  const matches = matcherOf(options.files ?? []);
  const isChosen = (file: string): boolean =>
    (folder === '' || file.startsWith(`${folder}/`)) && matches(file);
  if (!ctx.projectFiles.some(isChosen)) {
    return { skipReason: 'No file of the project matches the options "files" and "folder".' };
  }

  const files = new Set(ctx.files.filter(isChosen));
  const outcomes: Outcome[] = [];
  for (const batch of fileBatches([...files].map((file) => posix.relative(folder, file)))) {
    outcomes.push(await runCommand(ctx, options, batch));
  }
  const problems = outcomes.flatMap((outcome) => outcome.problems);
  // Results are cached by file, so one about any other file would be lost on the next run.
  const stray = problems.find(({ location }) => !files.has(location.file));
  if (stray !== undefined) {
    throw new CheckFailure(
      `${options.run[0]} reported on ${stray.location.file}, which it was not given: ${stray.message}\nRemove the paths from "run", or remove "scope": "file".`,
    );
  }
  const incomplete = outcomes.find(({ incompleteReason }) => incompleteReason !== undefined);
  return { ...incomplete, problems };
}
