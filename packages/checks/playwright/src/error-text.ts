import { stripVTControlCharacters } from 'node:util';
import type { Attempt } from './report.js';

// The source excerpt and the stack, in which a test's own words could pass for Playwright's.
const SOURCE_AND_STACK = /^(?:>? +\d+ \||\s+at .*:\d+)[\s\S]*/m;

/** The lines of all of an attempt's errors. After a timeout, only a later one names the cause. */
export function errorLines({ errors }: Pick<Attempt, 'errors'>): readonly string[] {
  return errors
    .map(({ message = '' }) => stripVTControlCharacters(message).replace(SOURCE_AND_STACK, ''))
    .flatMap((message) => message.split('\n'))
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
}

/** The first line of an error, and those that say what was compared. */
export function headline([first, ...rest]: readonly string[]): string | undefined {
  const compared = rest.filter((line) => /^(Locator|Expected|Received)[\w ]*:/.test(line));
  return first && [first, ...compared].join('; ');
}
