import { CheckFailure, excerpt } from './errors.js';

export type JsonObject = { readonly [key: string]: unknown };

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export type SchemaIssue = {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
};

type SchemaResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | { readonly issues: readonly SchemaIssue[] };

/** Any Standard Schema (https://standardschema.dev), such as one made with Zod. */
export type Schema<Output = unknown> = {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
    readonly types?: { readonly output: Output } | undefined;
  };
};

export function issuePath(issue: SchemaIssue): readonly string[] {
  return (issue.path ?? []).map((step) => String(typeof step === 'object' ? step.key : step));
}

/** Checks outside data against a schema. `source` names it in the error: "ESLint's report". */
export async function parseValue<Output>(
  schema: Schema<Output>,
  value: unknown,
  source: string,
): Promise<Output> {
  const result = await schema['~standard'].validate(value);
  if (result.issues === undefined) return result.value;
  const problems = result.issues
    .slice(0, 3)
    .map((issue) => [issuePath(issue).join('.'), issue.message].filter(Boolean).join(': '));
  throw new CheckFailure(`${source} has an unexpected shape (${problems.join('; ')}).`);
}

/** Reads JSON text, with or without a BOM, and checks it against a schema. */
export async function parseJson<Output>(
  schema: Schema<Output>,
  text: string,
  source: string,
): Promise<Output> {
  if (text.trim() === '') throw new CheckFailure(`${source} is empty.`);
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new CheckFailure(`${source} is not JSON. It reads: ${excerpt(text, 300)}`, { cause });
  }
  return parseValue(schema, value, source);
}
