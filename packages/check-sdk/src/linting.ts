import { CheckFailure } from './failure.js';
import type { Location } from './finding.js';
import type { Position } from './source-text.js';

export type UnexaminedFile = {
  readonly file: string;
  /** The cause and its remedy, as whole sentences. */
  readonly advice: string;
};

const MAX_NAMED_FILES = 8;

export function spanning(file: string, start: Position, end: Position | undefined): Location {
  return {
    file,
    startLine: start.line,
    startColumn: start.column,
    ...(end && { endLine: end.line, endColumn: end.column }),
  };
}

/** Fails a run in which a tool passed over files that it should have examined. */
export function refuseUnexamined(tool: string, files: readonly UnexaminedFile[]): void {
  const lines = [...new Set(files.map(({ file, advice }) => `${file}: ${advice}`))].sort();
  if (lines.length === 0) return;
  const rest = lines.length - MAX_NAMED_FILES;
  const named = [...lines.slice(0, MAX_NAMED_FILES), ...(rest > 0 ? [`And ${rest} more.`] : [])];
  throw new CheckFailure([`${tool} could not examine every file.`, ...named].join('\n'));
}
