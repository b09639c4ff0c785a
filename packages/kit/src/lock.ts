import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import { CheckFailure, hasErrorCode } from './errors.js';

// A dead owner stops refreshing its lock, which others may then take.
const STALE_MS = 10_000;
const RETRIES = { retries: 300, minTimeout: 20, maxTimeout: 200, randomize: true };
const OPTIONS = { realpath: false, stale: STALE_MS, retries: RETRIES };

/** Two that find a lock stale at once can both take it, so only the first in the queue may try. */
async function acquire(file: string): Promise<() => Promise<void>> {
  const leaveQueue = await lock(`${file}.queue`, OPTIONS);
  try {
    return await lock(file, OPTIONS);
  } finally {
    await leaveQueue();
  }
}

/** Runs `action` while no other process holds the lock on `file`, which need not exist. */
export async function withLock<Result>(
  file: string,
  action: () => Promise<Result>,
): Promise<Result> {
  mkdirSync(dirname(file), { recursive: true });
  const release = await acquire(file).catch((cause: unknown) => {
    if (!hasErrorCode(cause, 'ELOCKED')) throw cause;
    const message = `Another Sentiness command has been writing ${file} for a minute. Wait for it, or stop it.`;
    throw new CheckFailure(message, { code: 'LOCKED', cause });
  });
  try {
    return await action();
  } finally {
    await release();
  }
}
