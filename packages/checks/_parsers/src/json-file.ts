import {
  CheckFailure,
  type FileSystem,
  parseValue,
  readIfPresent,
  type Schema,
  SourceText,
} from '@sentiness/check-sdk';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

/** Reads a config, in which a BOM, comments, trailing commas and no content at all are fine. */
export async function readJsonFile<Output>(
  fs: FileSystem,
  file: string,
  schema: Schema<Output>,
): Promise<Output | undefined> {
  const content = await readIfPresent(fs, file);
  if (content === undefined) return undefined;
  const source = new SourceText(content);
  const errors: ParseError[] = [];
  const value: unknown = parse(source.text, errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [first] = errors;
  if (first === undefined) return parseValue(schema, value ?? {}, file);
  const { line } = source.positionAt(first.offset);
  throw new CheckFailure(
    `${file} is not valid JSON (${printParseErrorCode(first.error)}). Mend line ${line}.`,
  );
}
