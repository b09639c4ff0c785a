// https://docs.github.com/actions/reference/workflows-and-actions/workflow-commands
import { forLogs, oneLine, plainText, plural, shorten } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import { SEVERITIES } from '../../model/vocabulary.js';
import { type Annotation, annotationsOf } from './annotations.js';
import { describeScope, headline } from './wording.js';

// GitHub drops what is beyond these without a word.
const MAX_PER_LEVEL = 10;
const MAX_MESSAGE = 4000;

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' } as const;

function escaped(text: string, special: RegExp): string {
  return forLogs(plainText(text)).replace(special, (character) => encodeURIComponent(character));
}

function commandFor({ severity, path, location, rule, message }: Annotation): string {
  const { startLine, endLine = startLine, startColumn, endColumn } = location;
  const isOneLine = startLine && endLine === startLine;
  const properties = Object.entries({
    file: path,
    line: startLine,
    endLine: startLine && endLine,
    col: isOneLine && startColumn,
    endColumn: isOneLine && startColumn && endColumn,
    title: rule,
  }).flatMap(([name, value]) => (value ? `${name}=${escaped(String(value), /[%\n:,]/g)}` : []));
  const text = escaped(shorten(message, MAX_MESSAGE), /[%\n]/g);
  return `::${COMMANDS[severity]} ${properties.join(',')}::${text}`;
}

/** Workflow commands that GitHub shows beside the code, then the verdict. */
export function renderGitHub(report: Report): string {
  const { failures, remarks, findings } = annotationsOf(report, Infinity);
  const all = [...failures, ...remarks, ...findings];
  const shown = SEVERITIES.flatMap((level) =>
    all.filter(({ severity }) => severity === level).slice(0, MAX_PER_LEVEL),
  );
  const left = all.length - shown.length;
  const { title, detail } = headline(report);
  const lines = [
    ...shown.map(commandFor),
    ...(left > 0 ? [`GitHub has no room for ${plural(left, 'more annotation')}.`] : []),
    ...report.notes.map((note) => forLogs(`Note: ${oneLine(note)}`)),
    forLogs(`${title}: ${detail} (${oneLine(describeScope(report))})`),
  ];
  return `${lines.join('\n')}\n`;
}
