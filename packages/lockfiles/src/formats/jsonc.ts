import { SourceText } from '@sentiness/check-sdk';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

/** Parses JSON that may hold comments and trailing commas. */
export function parseJsonc(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first === undefined) return value;
  const { line } = new SourceText(text).positionAt(first.offset);
  throw new SyntaxError(`${printParseErrorCode(first.error)} on line ${line}`);
}
