// What passes between Sentiness and a program.
import type { Environment } from '../src/installed.js';
import type { Mount } from '../src/questions.js';

/** What a program is sent. */
export type Envelope = {
  readonly request: object;
  readonly cwd: string;
  readonly mount: Mount | undefined;
  /** Takes the place of a worker's environment. */
  readonly env?: Environment;
};

/** All that tells one worker from another. It is the program's argument. */
export type WorkerOrder = {
  /** The start of its record's path, to which it adds its process id. */
  readonly record: string;
  readonly address: string;
  /** Names all that it may take as fixed. */
  readonly key: string;
  readonly check: string;
  /** The task's folder, in full. */
  readonly folder: string;
};

// Compilers make much short-lived garbage, for which Node's own space is too small.
export const YOUNG_SPACE = '--max-semi-space-size=32';

/** What a worker says in place of an answer when something that it holds on to has changed. */
export const OUTDATED = 'outdated';
