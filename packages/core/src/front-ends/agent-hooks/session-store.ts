import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { HookAgent } from '@sentiness/adapters/hooks';
import { sha256 } from '@sentiness/kit';
import { makeIgnoredFolder, newestFirst } from '@sentiness/kit/disk';
import { withLock } from '@sentiness/kit/lock';
import { readStored } from '@sentiness/kit/stored';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { OWN_FOLDER } from '../../model/own-paths.js';

const SESSIONS_FOLDER = `${OWN_FOLDER}/jobs/hooks`;
const KEPT_SESSIONS = 100;

const OriginSchema = z.object({
  /** `null` without git, or before the first commit. */
  commit: z.nullable(z.string().check(z.regex(/^[0-9a-f]{40,64}$/))),
  /** The newest entry of HEAD's reflog at the time. */
  reflogEntry: z.nullable(z.string()),
  epochSeconds: z.int(),
});

const SessionSchema = z.object({
  schemaVersion: z.literal(1),
  origin: OriginSchema,
  /** Hashes of the working tree at the start, and when the agent was last allowed to stop. */
  startTree: z.nullable(z.string()),
  releasedTree: z.nullable(z.string()),
  /** Whether the last event was a stop that passed. */
  isFinished: z.boolean(),
  /** The keys of the open findings that the agent has been given. */
  given: z.readonly(z.array(z.string())),
  /** The project's roots in the other worktrees that the agent has edited. */
  worktrees: z.optional(z.readonly(z.array(z.string()))),
  /** Why each stop since the last allowed one was refused. */
  refusals: z.readonly(z.array(z.enum(['blocked', 'could-not-run']))),
});

const FORMAT = {
  version: 1,
  schema: SessionSchema,
  code: 'HOOK_STATE_INVALID',
  remedy: 'Delete that file.',
};

export type Origin = z.infer<typeof OriginSchema>;
export type Session = z.infer<typeof SessionSchema>;

/** What the hooks remember of one conversation. */
export class SessionStore {
  readonly #file: string;

  constructor(root: string, agent: HookAgent, sessionId: string) {
    // The id is someone else's text, so only its hash goes into a path.
    this.#file = join(root, SESSIONS_FOLDER, `${agent}-${sha256(sessionId).slice(0, 32)}.json`);
  }

  /** Changes the session under a lock, since an agent may run several tools at once. */
  async update(
    change: (stored: Session | undefined) => Session | Promise<Session>,
  ): Promise<Session> {
    makeIgnoredFolder(dirname(this.#file));
    return withLock(this.#file, async () => {
      const stored = readStored(FORMAT, this.#file);
      const session = await change(stored);
      if (session !== stored)
        await writeFileAtomic(this.#file, JSON.stringify(session), { fsync: false });
      if (stored === undefined) this.#forgetOldest();
      return session;
    });
  }

  #forgetOldest(): void {
    const sessions = newestFirst(dirname(this.#file)).filter((file) => file.endsWith('.json'));
    for (const file of sessions.slice(KEPT_SESSIONS)) rmSync(file, { force: true });
  }
}
