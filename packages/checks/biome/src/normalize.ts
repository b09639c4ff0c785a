import type { Location, Problem, Suggestion, Task } from '@sentiness/check-sdk';
import { measureIn, type Position, type SourceText, spanning } from '@sentiness/kit';
import { commandOn } from '@sentiness/kit/tasks';
import type { Diagnostic, Place } from './report.js';

/** Biome counts code points, and a BOM as one of them. */
function toUtf16({ line, column }: Position, source: SourceText): Position {
  const codePoints = column - 1 - (line === 1 && source.hasBom ? 1 : 0);
  const text = source.line(line);
  let units = 0;
  for (let passed = 0; passed < codePoints; passed += 1) {
    units += (text.codePointAt(units) ?? 0) > 0xffff ? 2 : 1;
  }
  return { line, column: units + 1 };
}

function locate(file: string, place: Place | undefined, source: SourceText): Location {
  if (place === undefined) return { file };
  return place.unit === 'bytes'
    ? spanning(file, source.positionAtByte(place.start), source.positionAtByte(place.end))
    : spanning(file, toUtf16(place.start, source), toUtf16(place.end, source));
}

function suggest(
  { category, advice }: Diagnostic,
  file: string,
  task: Task | undefined,
): Suggestion | undefined {
  const flags = (task?.args ?? []).filter((flag) => flag.startsWith('--config-path='));
  const fixedBy = (subcommand: string, description: string): Suggestion => ({
    kind: 'refactor',
    description,
    command: commandOn(task, file, 'biome', subcommand, '--write', ...flags),
  });
  if (category === 'format') return fixedBy('format', 'Format the file.');
  if (category.endsWith('organizeImports')) return fixedBy('check', 'Sort the imports.');
  const fix = advice.find((text) => /^(Safe|Unsafe) fix: /.test(text));
  if (fix === undefined) return undefined;
  // `--write --unsafe` could change what the rest of the file does.
  if (fix.startsWith('Unsafe')) return { kind: 'refactor', description: fix };
  return fixedBy(category.startsWith('assist') ? 'check' : 'lint', fix);
}

// Biome's own words for these lead up to a diff, which its report leaves out.
const MESSAGES: ReadonlyMap<string, string> = new Map([
  ['format', 'The file is not formatted as Biome would format it.'],
  ['organizeImports', 'The imports are not sorted.'],
]);

export function toProblem(
  diagnostic: Diagnostic,
  file: string,
  source: SourceText,
  task: Task | undefined,
): Problem {
  const { category, severity, message, place } = diagnostic;
  const suggestion = suggest(diagnostic, file, task);
  return {
    ruleId: category,
    severity,
    message: MESSAGES.get(category) ?? message,
    location: locate(file, place, source),
    ...measureIn(category, message),
    ...(suggestion && { suggestion }),
  };
}

/** Drops what only restates a syntax error: Biome gives one twice, and then refuses to format. */
export function withoutEchoes(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const seen = new Set<string>();
  return diagnostics.filter(({ category, file, place, message }) => {
    if (category === 'format') return !message.startsWith('Code formatting aborted');
    if (category !== 'parse') return true;
    const key = JSON.stringify([file, place, message]);
    const isFirst = !seen.has(key);
    seen.add(key);
    return isFirst;
  });
}

/** Why Biome passed over a file, and the remedy, if that is what a diagnostic says. */
export function skipAdvice({ category, message, place }: Diagnostic): string | undefined {
  const ignoreIt = 'or exclude it under "files" in the Biome config.';
  if (/^(fs|internalError)\b/.test(category)) {
    return message.includes('UTF-8')
      ? `It is not UTF-8. Save it as UTF-8, ${ignoreIt}`
      : `Biome says "${message}". Make sure that Biome can read it, ${ignoreIt}`;
  }
  // Early releases of Biome 2 give this diagnostic no text.
  const isTooLarge = message === '' || message.includes('files.maxSize');
  if (isTooLarge && place === undefined) {
    return `It is larger than "files.maxSize". Raise that limit, ${ignoreIt}`;
  }
  return undefined;
}
