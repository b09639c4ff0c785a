import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type CheckContext, type Problem, runTool, toolFailure } from '@sentiness/check-sdk';
import {
  type Formatter,
  findUnformatted,
  formatTexts,
  type Texts,
  type UnparsedFile,
} from '@sentiness/kit/formatting';
import { commandOn, flagValues } from '@sentiness/kit/tasks';
import { POLICY_FILES, PRETTIER } from './tool.js';

const FINISHED = /All matched files use Prettier|Code style issues (fixed|found)/;
const FILE_ERROR = /^\[error\] (.+?): (\w*Error): (.*?)(?: \((\d+):\d+\))?$/gm;

/** Another error, such as that of a plugin that crashed, says nothing about the file. */
function unparsedIn(stderr: string): readonly UnparsedFile[] {
  return [...stripVTControlCharacters(stderr).matchAll(FILE_ERROR)]
    .filter(([, , name, , line]) => name === 'SyntaxError' || line !== undefined)
    .map(([, path = '', , message = '', line]) => ({ path, message, line }));
}

function prettier(ctx: CheckContext): Formatter {
  const { task } = ctx;
  const own = task?.args ?? [];
  return {
    name: 'Prettier',
    configNames: POLICY_FILES,
    fix: (file) => commandOn(task, file, 'prettier', '--write', ...own),
    async write(cwd, paths) {
      // Left alone, the experimental CLI writes a cache in node_modules, and the other deletes one.
      // Only the other takes `--check` too, with which it says that it is done.
      const isExperimental = flagValues(task, 'experimental-cli').length > 0;
      const cache = join(await ctx.folders.scratch(), 'cache');
      const flags = isExperimental ? ['--no-cache'] : ['--check', `--cache-location=${cache}`];
      const all = [...own, ...flags, '--write', '--ignore-unknown'];
      const worker = ctx.reuse?.askWorker && !isExperimental && (await import('./in-worker.js'));
      const options = { cwd, env: { PRETTIER_EXPERIMENTAL_CLI: undefined }, exitCodes: [0, 1, 2] };
      const result =
        (worker && (await worker.formatInWorker(ctx, cwd, { flags: all, paths }))) ||
        (await runTool(ctx, PRETTIER, [...all, ...paths], options));
      const isFinished = isExperimental || FINISHED.test(result.stdout + result.stderr);
      if (result.exitCode === 0 && isFinished) return undefined;
      const error = toolFailure('prettier', 'failed', { ...result, stdout: '' });
      return { error, unparsed: unparsedIn(result.stderr) };
    },
  };
}

export function format(ctx: CheckContext, texts: Texts): Promise<Texts> {
  return formatTexts(ctx, prettier(ctx), texts);
}

export function findProblems(ctx: CheckContext): Promise<readonly Problem[]> {
  return findUnformatted(ctx, prettier(ctx), ctx.files);
}
