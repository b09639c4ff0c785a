import { SourceText } from '@sentiness/check-sdk';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

export type Parsed = { readonly value: unknown } | { readonly syntaxError: string };

/** Reads JSON that may have comments and trailing commas. */
export function parseJsonc(text: string): Parsed {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) return { syntaxError: 'it is nested too deeply' };
    throw error;
  }
  const [first] = errors;
  if (first === undefined) return { value };
  const { line, column } = new SourceText(text).positionAt(first.offset);
  const what = printParseErrorCode(first.error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return { syntaxError: `${what.toLowerCase()} at line ${line}, column ${column}` };
}
