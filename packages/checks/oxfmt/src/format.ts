import { stripVTControlCharacters } from 'node:util';
import { type CheckContext, type Problem, runTool, toolFailure } from '@sentiness/check-sdk';
import {
  type Formatter,
  findUnformatted,
  formatTexts,
  type Texts,
  type UnparsedFile,
} from '@sentiness/kit/formatting';
import { commandOn } from '@sentiness/kit/tasks';
import { OXFMT, POLICY_FILES } from './tool.js';

const FINISHED = /^Finished in/m;
// oxfmt draws its errors in ASCII or in Unicode, as the terminal allows.
const ERROR_START = /^ {2}[x×] /m;

/** Its own parsers name the file in the first way, and those of Prettier's that it has in the others. */
const PLACES = [
  /^ +(?:,-|╭─)\[(?<path>.+):(?<line>\d+):\d+\]$/m,
  /\((?<line>\d+):\d+\): (?<path>.+)$/m,
  /\((?<line>\d+):\d+\)\n *[|│] \[(?<path>.+)\]$/m,
  /^(?:File appears to be binary|Failed to read file): (?<path>.+)$/m,
];

function unparsedIn(stderr: string): readonly UnparsedFile[] {
  const errors = stripVTControlCharacters(stderr).split(ERROR_START).slice(1);
  return errors.flatMap((error) => {
    const { path, line } = PLACES.map((place) => place.exec(error)).find(Boolean)?.groups ?? {};
    const [summary = ''] = error.split('\n');
    return path === undefined ? [] : { path, line, message: summary.replace(`: ${path}`, '') };
  });
}

function oxfmt(ctx: CheckContext): Formatter {
  const own = ctx.task?.args ?? [];
  return {
    name: 'oxfmt',
    configNames: POLICY_FILES,
    fix: (file) => commandOn(ctx.task, file, 'oxfmt', ...own),
    async write(cwd, paths) {
      const args = [...own, '--no-error-on-unmatched-pattern', ...paths];
      const result = await runTool(ctx, OXFMT, args, { cwd, exitCodes: [0, 1, 2] });
      if (result.exitCode === 0 && FINISHED.test(result.stdout + result.stderr)) return undefined;
      return { error: toolFailure('oxfmt', 'failed', result), unparsed: unparsedIn(result.stderr) };
    },
  };
}

export function format(ctx: CheckContext, texts: Texts): Promise<Texts> {
  return formatTexts(ctx, oxfmt(ctx), texts);
}

export function findProblems(ctx: CheckContext): Promise<readonly Problem[]> {
  return findUnformatted(ctx, oxfmt(ctx), ctx.files);
}
