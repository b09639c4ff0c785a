import { isRecord } from '@sentiness/check-sdk';
import { SentinessError } from '../errors.js';
import { readOwnFile } from '../snapshot/own-file.js';
import type { Checkout, Snapshot } from '../snapshot/snapshot.js';
import { type Parsed, parseJsonc } from '../text/jsonc.js';
import { BASELINE_VERSION, type Baseline, BaselineSchema } from './schema.js';

const MAX_BASELINE_MB = 128;

export const CONFLICT_MARKER = /^<{7}(?: |\r?$)/m;

function parseQuickly(text: string): Parsed {
  try {
    return { value: JSON.parse(text) };
  } catch {
    // Ten times slower, but it allows comments and says where a fault is.
    return parseJsonc(text);
  }
}

export function parseBaseline(text: string, path: string): Baseline {
  const damaged = (problem: string): SentinessError =>
    new SentinessError(
      'BASELINE_INVALID',
      `${path} is damaged (${problem}). Restore it from git, or delete it and run \`sentiness baseline init\`.`,
    );
  const parsed = parseQuickly(text);
  if ('syntaxError' in parsed) {
    if (!CONFLICT_MARKER.test(text)) throw damaged(parsed.syntaxError);
    const message = `${path} holds merge conflict markers. Run \`sentiness baseline merge\`.`;
    throw new SentinessError('BASELINE_CONFLICTED', message);
  }
  const version = isRecord(parsed.value) ? String(parsed.value.schemaVersion) : '';
  if (Number.parseFloat(version) > Number(BASELINE_VERSION)) {
    const cause = `${path} has format ${version}, and this Sentiness reads ${BASELINE_VERSION}.`;
    throw new SentinessError('BASELINE_TOO_NEW', `${cause} Upgrade Sentiness.`);
  }
  const { data, error } = BaselineSchema.safeParse(parsed.value);
  if (data !== undefined) return data;
  throw damaged(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
}

export function readBaselineText(
  checkout: Checkout,
  snapshot: Snapshot,
  path: string,
): Promise<string | undefined> {
  return readOwnFile(checkout, snapshot, path, {
    code: 'BASELINE_INVALID',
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
