import {
  findNodeAtLocation,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { CheckFailure } from './errors.js';
import { type FileSystem, readIfPresent } from './files.js';
import { isRecord, type JsonObject, parseValue, type Schema } from './schema.js';
import { SourceText } from './source-text.js';

export type Parsed = { readonly value: unknown } | { readonly syntaxError: string };

/** Reads JSON that may have a BOM, comments and trailing commas. */
export function parseJsonc(content: string, { allowEmptyContent = false } = {}): Parsed {
  const text = content.replace(/^\uFEFF/, '');
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent });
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

/** For a file whose faults are someone else's to report. A missing or broken one has no object. */
export function jsonObjectIn(text: string | undefined): JsonObject | undefined {
  const parsed = parseJsonc(text ?? '');
  return 'value' in parsed && isRecord(parsed.value) ? parsed.value : undefined;
}

/** The line on which the value at this path starts. */
export function lineOfKey(content: string, path: readonly string[]): number | undefined {
  const source = new SourceText(content);
  const tree = parseTree(source.text);
  const node = tree && findNodeAtLocation(tree, [...path]);
  return node && source.positionAt(node.offset).line;
}

/** Reads a tool's config, which may be missing or empty. */
export async function readJsonFile<Output>(
  fs: Pick<FileSystem, 'readFile'>,
  file: string,
  schema: Schema<Output>,
): Promise<Output | undefined> {
  const text = await readIfPresent(fs, file);
  if (text === undefined) return undefined;
  const parsed = parseJsonc(text, { allowEmptyContent: true });
  if ('value' in parsed) return parseValue(schema, parsed.value ?? {}, file);
  throw new CheckFailure(`${file} is not valid JSON. Fix it: ${parsed.syntaxError}.`);
}
