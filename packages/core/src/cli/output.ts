import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf } from '@sentiness/check-sdk';
import { SentinessError } from '../errors.js';
import { type FitOptions, toJson } from '../reporter/fit-report.js';
import { FORMATS, type Format, render } from '../reporter/formats/formats.js';
import type { Report } from '../reporter/schema.js';
import type { Host, Output } from '../system/host.js';
import { plainText } from '../text/plain-text.js';
import type { Flags, Input } from './command.js';

const DEFAULT_FORMAT = 'By default, text on a terminal and json elsewhere';

/** For commands that print a report. */
export const REPORT_FLAGS: Flags = {
  format: { value: 'format', description: `${FORMATS.join(', ')}. ${DEFAULT_FORMAT}` },
  output: {
    value: 'file',
    description: 'Also write the report here, as JSON unless --format is given',
  },
  compact: { description: 'Leave out the checks that have nothing to say' },
};

/** For commands that print a small answer. */
export const ANSWER_FLAGS: Flags = {
  format: { value: 'format', description: `json or text. ${DEFAULT_FORMAT}` },
};

export function hasColor({ env }: Host, output: Output): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : output.isTerminal && env.TERM !== 'dumb';
}

function writeFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (cause) {
    const message = `--output could not be written (${messageOf(cause)}). Name another file.`;
    throw new SentinessError('OUTPUT_FAILED', message, { cause });
  }
}

export type ReportPrinter = (report: Report, options: FitOptions) => Promise<void>;

/** Reads the flags at once, so that a wrong one is refused before any work is done. */
export function reportPrinter(input: Input, host: Host): ReportPrinter {
  const named = input.choice('format', FORMATS);
  const { stdout } = host;
  const format: Format = named ?? (stdout.isTerminal ? 'text' : 'json');
  const file = input.text('output');
  return async (report, { isCompact, maxFindingsPerCheck }) => {
    const fit = { isCompact: isCompact || input.has('compact'), maxFindingsPerCheck };
    if (file !== undefined) {
      const options = { ...fit, isTerminal: false, hasColor: false };
      writeFile(resolve(host.cwd, file), await render(named ?? 'json', report, options));
    }
    const options = { ...fit, isTerminal: stdout.isTerminal, hasColor: hasColor(host, stdout) };
    await stdout.write(await render(format, report, options));
  };
}

export type AnswerPrinter = (answer: object, lines: readonly string[]) => Promise<void>;

/** Prints an answer as JSON for a program, or as `lines` for a person. */
export function answerPrinter(input: Input, { stdout }: Host): AnswerPrinter {
  const format = input.choice('format', ['json', 'text']) ?? (stdout.isTerminal ? 'text' : 'json');
  return (answer, lines) =>
    stdout.write(format === 'json' ? toJson(answer) : `${plainText(lines.join('\n'))}\n`);
}
