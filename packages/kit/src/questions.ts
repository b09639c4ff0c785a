// What a check asks of a program that drives its tool, and what it can tell the cache.
import type { Environment } from './installed.js';

/** A folder that a program sees under another name, so that what it keeps applies to a copy too. */
export type Mount = { readonly real: string; readonly as: string };

export type Question = {
  /** The text of a `?bundle` that calls `serve`. */
  readonly program: string;
  readonly request: object;
  readonly cwd: string;
  /** Added to the environment. */
  readonly env: Environment;
  readonly mount?: Mount | undefined;
  /** True if `cwd` is in a copy of the check's own making, which a worker takes as it is. */
  readonly isOwnCopy?: boolean;
};

/** Gives the answer as JSON, or `undefined` if no worker could give one. */
export type AskWorker = (question: Question) => Promise<string | undefined>;

/** The files at or under a path, or only those whose paths match a regular expression. */
export type Lookup = { readonly path: string; readonly pattern?: string | undefined };
