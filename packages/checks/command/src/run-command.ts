import { resolve, sep } from 'node:path';
import type { Problem } from '@sentiness/check-sdk';
import { type CheckContext, CheckFailure, toolFailure } from '@sentiness/check-sdk';
import { excerpt, projectPath } from '@sentiness/kit';
import { readCheckstyle } from './formats/checkstyle.js';
import { readExitCode } from './formats/exit-code.js';
import type { Format, Report, Run } from './formats/format.js';
import { readFailedTests } from './formats/junit.js';
import { readLines } from './formats/lines.js';
import { readSarif } from './formats/sarif.js';
import type { CommandOptions } from './options.js';
import { lookUp } from './options.js';

const QUOTED = /`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|‘[^’]*’|“[^”]*”/g;
const PATH = /\S+\/\S*\.\w+\S*/g;
const NUMBER = /\b\d+\b/g;

/** A message without what a rename or an edit changes. Codes such as `F401` stay. */
function wordingOf(message: string): string {
  return message.replace(QUOTED, '…').replace(PATH, '…').replace(NUMBER, '…');
}

/** Gives a report what it needs to be told apart from a neighbour that was fixed. */
function toProblem({ ruleId, ...report }: Report): Problem {
  const problem = { ...report, ruleId: ruleId || 'problem' };
  if (report.isAlwaysNew || report.discriminator !== undefined) return problem;
  if (report.location.startLine === undefined) return { ...problem, discriminator: report.message };
  return ruleId ? problem : { ...problem, discriminator: wordingOf(report.message) };
}

export type Outcome = { readonly problems: readonly Problem[]; readonly incompleteReason?: string };

const FORMATS: Readonly<Record<CommandOptions['format'], Format>> = {
  sarif: readSarif,
  checkstyle: readCheckstyle,
  junit: readFailedTests,
  lines: readLines,
  'exit-code': readExitCode,
};

// By convention, a program that could not be run or was not found.
const COULD_NOT_START = [126, 127];

async function readReport(run: Run, format: Format): ReturnType<Format> {
  try {
    return await format(run);
  } catch (error) {
    // After a crash, what the program printed says more than why that is no report.
    if (!(error instanceof CheckFailure) || run.exitCode === 0) throw error;
    const printed = excerpt(run.stderr);
    const advice = 'Run it by hand, and see that it writes the chosen "format".';
    const message = `${run.name} exited with code ${run.exitCode}. ${error.message} ${advice}`;
    throw new CheckFailure([message, printed].filter(Boolean).join('\n'), { cause: error });
  }
}

/** A copy of the project without the report of an earlier run. The new one then stays out of the user's tree. */
async function copyWithout(ctx: CheckContext, folder: string, report: string): Promise<string> {
  const copy = await ctx.folders.copy();
  const path = resolve(copy, folder, report);
  if ((await ctx.fs.exists(path)) && !(await ctx.fs.stat(path)).isFile) {
    throw new CheckFailure(`${report} is a folder. Set the option "report" to one file.`);
  }
  await ctx.fs.rm(path, { force: true });
  return copy;
}

/** Starts the program once, with `files` after its own arguments, and reads what it reports. */
export async function runCommand(
  ctx: CheckContext,
  options: CommandOptions,
  files: readonly string[],
): Promise<Outcome> {
  const { report } = options;
  const cwd = report === undefined ? ctx.cwd : await copyWithout(ctx, options.folder, report);
  const lookup = await lookUp({ ...ctx, cwd }, options);
  if ('reason' in lookup) throw new CheckFailure(lookup.reason);
  const [name, ...args] = options.run;
  // A program sees its folder with links resolved, as the temporary folder is on macOS.
  const root = await ctx.fs.realpath(cwd);
  const folder = resolve(root, options.folder);
  const result = await ctx.process.execFile(lookup.program, [...args, ...files], { cwd: folder });
  const { exitCode, signal } = result;
  if (signal) throw toolFailure(name, `was killed by ${signal}`, result);
  if (COULD_NOT_START.includes(exitCode)) throw toolFailure(name, 'could not start', result);

  const run: Run = { ...result, name, command: options.run, root, folder, report, ctx };
  const reports = await readReport(run, FORMATS[options.format]);
  const problems = reports.map(({ message, location, ...rest }) =>
    toProblem({
      ...rest,
      message: message.replaceAll(root + sep, '').replaceAll(root, '.'),
      location: { ...location, file: projectPath(root, location.file) || '.' },
    }),
  );
  if (exitCode === 0 || options.format === 'exit-code') return { problems };
  if (problems.length === 0) {
    throw toolFailure(name, `exited with code ${exitCode}, but reported no finding`, result);
  }
  // Mocha exits with the number of tests that failed.
  const isCount = options.format === 'junit' && exitCode === problems.length;
  if (isCount || options.exitCodes.includes(exitCode)) return { problems };
  const incompleteReason = `${name} exited with code ${exitCode}, so it may have stopped early. If that code only means "findings", add it to the option "exitCodes". ${excerpt(result.stderr, 500)}`;
  return { problems, incompleteReason: incompleteReason.trim() };
}
