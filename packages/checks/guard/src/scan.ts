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

function observeSuppression(file: string, source: SourceText, found: Suppression): Observation {
  const { ruleId, tool, reach, rule, comment } = found;
  const discriminator = `${tool} ${reach} ${rule ?? '*'}`;
  const code = reach === 'file' ? '' : codeBeside(source, comment).code;
  const isExpectedInTest = found.directive === '@ts-expect-error' && isTestFile(file);
  return {
    ruleId: isExpectedInTest ? 'expected-type-error' : ruleId,
    message: describeSuppression(found),
    location: locate(file, source, comment),
    discriminator,
    isAnnotation: true,
    // Named by the code that it covers: its own line holds the reason, and is alike everywhere.
    identity: [file, discriminator, code].join('\n'),
  };
}

/** The suppression comments and the skipped or focused tests of one file. */
export function scanFile(file: string, content: string, allowWithReason: boolean): Observation[] {
  const source = new SourceText(content);
  const { comments, program, bareCode } = parseFile(file, source.text);
  const suppressions = findSuppressions(comments, source.text)
    .filter(({ hasReason }) => !(allowWithReason && hasReason))
    .map((suppression) => observeSuppression(file, source, suppression));
  if (!mayHoldTestMark(file, source.text)) return suppressions;

  const marks = program ? findMarks(new TestFile(file, program)) : guessMarks(bareCode ?? '');
  return [
    ...suppressions,
    ...marks.map((mark) => ({ ...describeMark(mark), location: locate(file, source, mark.span) })),
  ];
}
