import { diskAt } from '@sentiness/kit/disk';
import * as z from 'zod/mini';
import { ReviewFindingSchema } from '../findings/finding.js';
import { LOCAL_FOLDER } from '../folders.js';
import { NO_USAGE, UsageSchema } from '../model/usage.js';
import { hashOf } from '../text.js';
import { AccountSchema } from './account.js';
import { readStored, SCHEMA_VERSION, withStoreLock, writeStored } from './files.js';

/** The id of the review of what is checked out. Each ref that was given as `--head` has its own. */
export const WORKING_TREE = 'working-tree';

const HEADS_FOLDER = `${LOCAL_FOLDER}/heads`;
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

const HeadSchema = z.object({
  ref: z.string(),
  commit: z.string().check(z.regex(/^[0-9a-f]{40,64}$/)),
});

/** What a review is of, and the arguments that go on with it. */
const SubjectSchema = z.object({
  head: z.optional(HeadSchema),
  /** For the working tree, the ref that was checked out. */
  checkedOut: z.optional(z.string()),
  baseRef: z.string(),
  links: z.readonly(
    z.array(
      z.object({
        package: z.string(),
        folder: z.string(),
        head: HeadSchema,
        baseRef: z.string(),
        baseCommit: z.string(),
      }),
    ),
  ),
  args: z.readonly(z.array(z.string())),
  askedAt: z.string(),
});

/** The calls that are under way, or that were cut short. It is gone once they have all ended well. */
const UnfinishedSchema = z.object({
  pid: z.int(),
  /** When that process started. */
  start: z.optional(z.string()),
  program: z.optional(z.string()),
  failure: z.optional(z.object({ code: z.string(), message: z.string() })),
});

const StateSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  /** Only the working tree's file has any. They answer for every review. */
  calls: z.readonly(z.array(AnsweredCallSchema)),
  subject: z.optional(SubjectSchema),
  unfinished: z.optional(UnfinishedSchema),
  round: z.optional(RoundSchema),
  latest: z.optional(LatestSchema),
  completedAt: z.optional(z.string()),
});

export type AnsweredCall = z.infer<typeof AnsweredCallSchema>;
export type Round = z.infer<typeof RoundSchema>;
export type Latest = z.infer<typeof LatestSchema>;
export type Subject = z.infer<typeof SubjectSchema>;
export type State = z.infer<typeof StateSchema>;

export function reviewIdOf(ref: string | undefined): string {
  return ref === undefined ? WORKING_TREE : hashOf(ref).slice(0, 12);
}

export function folderOf(id: string): string {
  return id === WORKING_TREE ? LOCAL_FOLDER : `${HEADS_FOLDER}/${id}`;
}

export async function headReviewIds(root: string): Promise<readonly string[]> {
  const disk = diskAt(root);
  const names = (await disk.exists(HEADS_FOLDER)) ? await disk.readDir(HEADS_FOLDER) : [];
  return names.filter((name) => /^[0-9a-f]{12}$/.test(name));
}

export async function readState(root: string, id: string): Promise<State> {
  const state = await readStored(StateSchema, root, `${folderOf(id)}/state.json`);
  return state ?? { schemaVersion: SCHEMA_VERSION, calls: [] };
}

/** Reads again under the lock, so that two runs at once keep each other's work. */
export function updateState(
  root: string,
  id: string,
  change: (state: State) => Partial<State>,
): Promise<void> {
  return withStoreLock(root, async () => {
    const before = await readState(root, id);
    const changed = { ...before, ...change(before) };
    const state = { ...changed, calls: changed.calls.slice(-KEPT_CALLS) };
    await writeStored(root, `${folderOf(id)}/state.json`, state);
  });
}

export function roundOf({ round }: State, key: string): Round {
  return round?.key === key ? round : { key, loops: 0, usage: NO_USAGE, dropped: 0 };
}
