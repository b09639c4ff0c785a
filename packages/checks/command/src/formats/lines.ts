import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { CheckFailure, type Severity } from '@sentiness/check-sdk';
import { excerpt, projectPath } from '@sentiness/kit';
import { position, type Report, type Run } from './format.js';

const LINE = /^[ \t]*(\S.*?):(\d+)(?::(\d+))?:[ \t]+(\S.*)$/gm;
const FILE_NAME = /^\S+\.[a-z]\w*$/i;
const ALL_CLEAR = /^(?:all .*passed|success|ok\b|(?:found )?(?:no|0) (?:issue|problem|error)).*$/i;

function severityOf(message: string): Severity {
  if (/^warning:/i.test(message)) return 'warning';
  return /^(?:note|info):/i.test(message) ? 'info' : 'error';
}

function parseLines(output: string): Report[] {
  const lines = stripVTControlCharacters(output).matchAll(LINE);
  return Array.from(lines, ([, file = '', line, column, message = '']) => ({
    severity: severityOf(message),
    message: message.trim(),
    location: { file, startLine: position(line), startColumn: position(column) },
  }));
}

function inFolder(report: Report, folder: string): Report {
  const file = resolve(folder, report.location.file);
  return { ...report, location: { ...report.location, file } };
}

async function readStdout({ ctx, name, folder, stdout }: Run): Promise<Report[]> {
  const reports: Report[] = [];
  for (const report of parseLines(stdout)) {
    const { file } = report.location;
    if (await ctx.fs.exists(resolve(folder, file))) reports.push(inFolder(report, folder));
    // What names no file is chatter, such as `12:30:45: starting`.
    else if (FILE_NAME.test(file)) {
      throw new CheckFailure(
        `${name} reported on ${file}, which does not exist. Set the option "folder" to where its paths start.`,
      );
    }
  }
  return reports;
}

/** Compilers report here, but so does a runtime that warns of the tool's own code. */
function readStderr({ ctx, root, folder, stderr }: Run): Report[] {
  const projectFiles = new Set(ctx.projectFiles);
  return parseLines(stderr)
    .map((report) => inFolder(report, folder))
    .filter(({ location }) => projectFiles.has(projectPath(root, location.file)));
}

export async function readLines(run: Run): Promise<Report[]> {
  const reports = [...(await readStdout(run)), ...readStderr(run)];
  const printed = excerpt(run.stdout, 300);
  if (reports.length > 0 || printed === '' || ALL_CLEAR.test(printed)) return reports;
  throw new CheckFailure(
    `${run.name} printed no "file:line: message". Give it the flag for such output, or for silence when all is well. It printed: ${printed}`,
  );
}
