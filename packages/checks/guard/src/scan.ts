import type { Location } from '@sentiness/check-sdk';
import { SourceText, spanning } from '@sentiness/kit';
import { mayHoldTestMark } from './shared/cues.js';
import { isTestFile } from './shared/file-kinds.js';
import type { Observation } from './shared/rules.js';
import { codeBeside, type Span } from './source/comment.js';
import { parseFile } from './source/parse-file.js';
import { describeSuppression, findSuppressions } from './suppressions/find.js';
import type { Suppression } from './suppressions/suppression.js';
import { describeMark, findMarks, guessMarks } from './tests/marks.js';
import { TestFile } from './tests/test-file.js';

function locate(file: string, source: SourceText, { start, end }: Span): Location {
  return spanning(file, source.positionAt(start), source.positionAt(end));
}

export type ReasonPolicy = boolean | 'people';

// The braces are those around a comment in JSX.
const UP_TO_CODE = /(?:[\s{}]|\/\/.*|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->)*/y;

function coveredLine(source: SourceText, { directive, comment }: Suppression): number {
  const { line } = source.positionAt(comment.end);
  if (directive.endsWith('disable-line')) return line;
  const skip = new RegExp(UP_TO_CODE);
  skip.lastIndex = comment.end;
  skip.test(source.text);
  return Math.max(line + 1, source.positionAt(skip.lastIndex).line);
}

function observeSuppression(
  file: string,
  source: SourceText,
  found: Suppression,
  allowWithReason: ReasonPolicy,
): Observation {
  const { ruleId, tool, reach, rule, comment, directive, reason } = found;
  const place = tool === 'eslint' ? 'at its end, after " -- "' : 'in it';
  // Node obeys its hints only with nothing else in the comment.
  const takesReason = allowWithReason && !directive.startsWith('node:coverage');
  const discriminator = `${tool} ${reach} ${rule ?? '*'}`;
  const code = reach === 'file' ? '' : codeBeside(source, comment).code;
  const isExpectedInTest = directive === '@ts-expect-error' && isTestFile(file);
  return {
    ruleId: isExpectedInTest ? 'expected-type-error' : ruleId,
    message: describeSuppression(found),
    location: locate(file, source, comment),
    discriminator,
    isAnnotation: true,
    ...(reach === 'line' && { suppression: { directive, rule, line: coveredLine(source, found) } }),
    ...(takesReason && { wayOut: `give the reason ${place}`, waiver: reason }),
    // Named by the code that it covers: its own line holds the reason, and is alike everywhere.
    identity: [file, discriminator, code].join('\n'),
  };
}

/** The suppression comments and the skipped or focused tests of one file. */
export function scanFile(
  file: string,
  content: string,
  allowWithReason: ReasonPolicy,
): Observation[] {
  const source = new SourceText(content);
  const { comments, program, bareCode } = parseFile(file, source.text);
  const suppressions = findSuppressions(comments, source.text)
    .filter(({ reason }) => allowWithReason !== true || reason === undefined)
    .map((suppression) => observeSuppression(file, source, suppression, allowWithReason));
  if (!mayHoldTestMark(file, source.text)) return suppressions;

  const marks = program ? findMarks(new TestFile(file, program)) : guessMarks(bareCode ?? '');
  return [
    ...suppressions,
    ...marks.map((mark) => ({ ...describeMark(mark), location: locate(file, source, mark.span) })),
  ];
}
