import { parseStored } from '@sentiness/kit/stored';
import { BASELINE_VERSION, type Baseline, BaselineSchema } from '../../model/baseline.js';
import { type Checkout, readOwnFile, type Snapshot } from '../../project/snapshot/snapshot.js';
import { SentinessError } from '../../system/errors.js';

const MAX_BASELINE_MB = 128;

export const CONFLICT_MARKER = /^<{7}(?: |\r?$)/m;

const FORMAT = {
  version: BASELINE_VERSION,
  schema: BaselineSchema,
  code: 'BASELINE_INVALID',
  newerCode: 'BASELINE_TOO_NEW',
  remedy: 'Restore it from git, or delete it and run `sentiness baseline init`.',
};

export function parseBaseline(text: string, path: string): Baseline {
  if (!CONFLICT_MARKER.test(text)) return parseStored(FORMAT, text, path);
  const message = `${path} holds merge conflict markers. Run \`sentiness baseline merge\`.`;
  throw new SentinessError('BASELINE_CONFLICTED', message);
}

export function readBaselineText(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
): Promise<string | undefined> {
  return readOwnFile(checkout, snapshot, path, {
    code: FORMAT.code,
    maxMb: MAX_BASELINE_MB,
  });
}

export async function readBaseline(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
): Promise<Baseline | undefined> {
  const text = await readBaselineText(checkout, snapshot, path);
  return text === undefined ? undefined : parseBaseline(text, path);
}
