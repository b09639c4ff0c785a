// What a failed script printed, cut down to what explains it.

import { stripVTControlCharacters } from 'node:util';
import type { ProcessResult } from '../processes/run.js';

const MAX_LINE = 300;
const MAX_LINES_BEFORE = 4;
const MAX_LINES = 16;

const NOISE = [
  /^npm (warn|WARN|notice)|^WARN\s+using --force/,
  /^npm (error|ERR!)\s*($|Lifecycle|code \d|path |(in )?workspace|(at )?location|(Error: )?command |A complete)/,
  /^(> (\S+@\S* )?\S|\$ )(?!\d+ \|)/,
  /ELIFECYCLE|ERR_PNPM_RECURSIVE|^(Exit status \d|Scope: |yarn run v|info Visit )/,
  /^(error )?Command failed with exit code|^error: script ".*" exited|ERROR +run failed/i,
  /command (finished with error|\(.*\) .* exited \(\d+\))/,
  /^Node\.js v\d|(^|: +)at .*(node:|node_modules|<anonymous>)|^\W*$/,
];

// From the most telling to the least.
const TELLING = [
  /\berror TS\d+|\b(Type|Syntax) error: |^Module not found/,
  /^(\S+ ){0,3}\[?\w*(Error|ERROR)\b(?! occurred)\]?( \[\w+\])?[: ] ?.*\w.*[^:]$/,
  /\b(not found|cannot|could not|unexpected|missing)\b/i,
  /\b(error|failed)\b/i,
];

function cut(line: string): string {
  // Whole words only: half a secret would no longer be recognised and masked.
  return line.length <= MAX_LINE ? line : `${line.slice(0, MAX_LINE).replace(/\S*$/, '')}…`;
}

/** Each line that says something, with the paths of the copy at `root` made relative. */
export function linesIn(
  { stdout, stderr }: Pick<ProcessResult, 'stdout' | 'stderr'>,
  root: string,
): readonly string[] {
  const slashed = root.replaceAll('\\', '/');
  const prefixes = [
    `file://${encodeURI(slashed.replace(/^\/?/, '/'))}/`,
    `${slashed}/`,
    `${root}\\`,
  ];
  return prefixes
    .reduce(
      (text, prefix) => text.replaceAll(prefix, ''),
      stripVTControlCharacters(`${stdout}\n${stderr}`),
    )
    .replaceAll(root, '.')
    .split(/\r\n?|\n/)
    .map((line) => cut(line.trim()))
    .filter((line) => !NOISE.some((noise) => noise.test(line)));
}

function indexOfCause(lines: readonly string[]): number {
  // Node quotes the source of a line that throws.
  const isSaid = (line: string): boolean => !/\bthrow\b|^warn/i.test(line);
  const found = TELLING.map((sign) => lines.findIndex((line) => isSaid(line) && sign.test(line)));
  return found.find((index) => index >= 0) ?? lines.length - 1;
}

/** The line that best says why it failed, then what follows it, then what led up to it. */
export function explanationIn(lines: readonly string[]): readonly string[] {
  const cause = indexOfCause(lines);
  const rest = lines.slice(cause);
  const shown =
    rest.length > MAX_LINES ? [...rest.slice(0, MAX_LINES - 3), '…', ...rest.slice(-2)] : rest;
  const before = lines.slice(Math.max(0, cause - MAX_LINES_BEFORE), Math.max(0, cause));
  return before.length > 0 ? [...shown, 'Before that:', ...before] : shown;
}
