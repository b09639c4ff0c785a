import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { forLogs, messageOf, plainText } from '@sentiness/kit';
import type { Report } from '../../../model/report.js';
import { type Project, withProject } from '../../../project/project.js';
import { type FitOptions, toJson } from '../../../reporter/cut/fit-report.js';
import { FORMATS, type Format, isDocument, render } from '../../../reporter/render.js';
import { SentinessError } from '../../../system/errors.js';
import { createLogger, type Host, type Output } from '../../../system/host.js';
import type { Command, Flags, Input } from './command.js';

const DEFAULT_FORMAT = 'By default, text on a terminal and json elsewhere';
const NO_TERMINAL = { isTerminal: false, hasColor: false };

/** For commands that print a report. */
export const REPORT_FLAGS: Flags = {
  format: { value: 'format', description: `${FORMATS.join(', ')}. ${DEFAULT_FORMAT}` },
  output: {
    value: 'file',
    description: 'Also write the report here, as JSON unless --format is given',
  },
  compact: { description: 'Leave out the checks that have nothing to say' },
  uncut: { description: 'List everything. With --output, only in the file' },
};

/** For commands that print a small answer. */
export const ANSWER_FLAGS: Flags = {
  format: { value: 'format', description: `json or text. ${DEFAULT_FORMAT}` },
};

export function hasColor({ env }: Host, output: Output): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : output.isTerminal && env.TERM !== 'dumb';
}

export function writeFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (cause) {
    const message = `--output could not be written (${messageOf(cause)}). Name another file.`;
    throw new SentinessError('OUTPUT_FAILED', message, { cause });
  }
}

/** The annotations carry the verdict too, so a summary that cannot be written is only a warning. */
async function appendJobSummary(host: Host, report: Report, fit: FitOptions): Promise<void> {
  const file = host.env.GITHUB_STEP_SUMMARY;
  if (!file) return;
  const summary = await render('markdown', report, { ...fit, ...NO_TERMINAL });
  try {
    appendFileSync(resolve(host.cwd, file), `\n${summary}`);
  } catch (error) {
    createLogger(host).warn(`The job summary could not be written: ${messageOf(error)}`);
  }
}

export function defaultFormat({ stdout }: Host): 'text' | 'json' {
  return stdout.isTerminal ? 'text' : 'json';
}

export function formatFrom(input: Input, host: Host): Format {
  return input.choice('format', FORMATS) ?? defaultFormat(host);
}

export type ReportPrinter = (report: Report, options: FitOptions) => Promise<void>;

/** Reads the flags at once, so that a wrong one is refused before any work is done. */
export function reportPrinter(input: Input, host: Host): ReportPrinter {
  const { stdout } = host;
  const [format, file] = [formatFrom(input, host), input.text('output')];
  const terminal = { isTerminal: stdout.isTerminal, hasColor: hasColor(host, stdout) };
  return async (report, { isCompact, maxFindingsPerCheck }) => {
    const fit = { isCompact: isCompact || input.has('compact'), maxFindingsPerCheck };
    const extras =
      format === 'html'
        ? await (await import('../../../reporter/store/page-extras.js')).gatherExtras(host, report)
        : undefined;
    const asAsked = input.has('uncut') ? { isUncut: true, extras } : { ...fit, extras };
    if (file === undefined) {
      await stdout.write(await render(format, report, { ...asAsked, ...terminal }));
    } else {
      const inFile = input.has('format') ? format : 'json';
      writeFile(
        resolve(host.cwd, file),
        await render(inFile, report, { ...asAsked, ...NO_TERMINAL }),
      );
      const shown = isDocument(format) ? defaultFormat(host) : format;
      await stdout.write(await render(shown, report, { ...fit, ...terminal }));
    }
    if (format === 'github') await appendJobSummary(host, report, fit);
  };
}

export type Answer = {
  /** For a program. */
  readonly json: object;
  /** For a person. With `undefined`, the person has already been told. */
  readonly lines: readonly string[] | undefined;
  readonly exitCode?: number;
};

/** Refuses a wrong format before it asks. Returns the exit code. */
export async function printAnswer(
  input: Input,
  host: Host,
  ask: () => Promise<Answer>,
): Promise<number> {
  const format = input.choice('format', ['json', 'text']) ?? defaultFormat(host);
  const { json, lines, exitCode = 0 } = await ask();
  if (format === 'json') await host.stdout.write(toJson(json));
  else if (lines) await host.stdout.write(`${forLogs(plainText(lines.join('\n')))}\n`);
  return exitCode;
}

/** A command that opens the project, and prints a small answer. */
export function projectCommand(
  flags: Flags,
  ask: (project: Project, input: Input) => Promise<Answer>,
): Command {
  return {
    flags: { ...flags, ...ANSWER_FLAGS },
    run: (input, host) =>
      printAnswer(input, host, () => withProject(host, (project) => ask(project, input))),
  };
}
