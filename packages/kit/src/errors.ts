import { stripVTControlCharacters } from 'node:util';

/** An expected reason why a check could not judge. Its message names the cause and the remedy. */
export class CheckFailure extends Error {
  override readonly name: string = 'CheckFailure';
  /** A stable name for the cause, which the report gives as `errorCode`. */
  readonly code: string | undefined;

  constructor(message: string, options?: ErrorOptions & { readonly code?: string | undefined }) {
    super(message, options);
    this.code = options?.code;
  }
}

/** The start and the end of a tool's text, without terminal escapes. */
export function excerpt(text: string, maxLength = 1500): string {
  const plain = stripVTControlCharacters(text).trim();
  if (plain.length <= maxLength) return plain;
  // Whole words only: half a secret would no longer be recognised and masked.
  const half = Math.floor((maxLength - 3) / 2);
  const start = plain.slice(0, half).replace(/\S{1,200}$/, '');
  const end = plain.slice(-half).replace(/^\S{1,200}/, '');
  return `${start} … ${end}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a Node system error has one of these codes. */
export function hasErrorCode(error: unknown, ...codes: readonly string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}
