import * as z from 'zod/mini';
import { ReviewFindingSchema } from '../findings/finding.js';
import { LOCAL_FOLDER } from '../folders.js';
import { NO_USAGE, UsageSchema } from '../model/usage.js';
import { AccountSchema } from './account.js';
import { readStored, SCHEMA_VERSION, withStoreLock, writeStored } from './files.js';

const STATE_FILE = `${LOCAL_FOLDER}/state.json`;
const KEPT_CALLS = 500;

const findings = z.readonly(z.array(ReviewFindingSchema));

/** A call that was answered: who was asked, about which hunks, and what was found. */
const AnsweredCallSchema = z.object({
  reviewer: z.string(),
  hunks: z.readonly(z.array(z.object({ path: z.string(), key: z.string() }))),
  findings,
});

/** The reviews of one branch against one base, until a person completes them. */
const RoundSchema = z.object({
  key: z.string(),
  /** Paid reviews in a row that left findings open. */
  loops: z.number(),
  usage: UsageSchema,
  dropped: z.number(),
});

/** The latest review, which a person's commands work on. */
const LatestSchema = z.object({
  reviewedAt: z.string(),
  account: AccountSchema,
  findings,
  /** A hash of each reviewed file, to tell whether it was edited afterwards. */
  contents: z.readonly(z.array(z.object({ path: z.string(), hash: z.string() }))),
});

const StateSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  calls: z.readonly(z.array(AnsweredCallSchema)),
  round: z.optional(RoundSchema),
  latest: z.optional(LatestSchema),
});

export type AnsweredCall = z.infer<typeof AnsweredCallSchema>;
export type Round = z.infer<typeof RoundSchema>;
export type Latest = z.infer<typeof LatestSchema>;
export type State = z.infer<typeof StateSchema>;

export async function readState(root: string): Promise<State> {
  return (
    (await readStored(StateSchema, root, STATE_FILE)) ?? {
      schemaVersion: SCHEMA_VERSION,
      calls: [],
    }
  );
}

/** Reads again under the lock, so that two runs at once keep each other's work. */
export function updateState(
  root: string,
  change: (state: State) => Partial<State>,
): Promise<State> {
  return withStoreLock(root, async () => {
    const before = await readState(root);
    const changed = { ...before, ...change(before) };
    const state = { ...changed, calls: changed.calls.slice(-KEPT_CALLS) };
    await writeStored(root, STATE_FILE, state);
    return state;
  });
}

export function roundOf({ round }: State, key: string): Round {
  return round?.key === key ? round : { key, loops: 0, usage: NO_USAGE, dropped: 0 };
}
