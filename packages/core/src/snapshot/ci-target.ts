import * as z from 'zod/mini';
import { decode, readBytesIfPresent } from '../system/files.js';
import type { Environment } from '../system/host.js';
import { parseJsonc } from '../text/jsonc.js';

export type CiTarget = { readonly ref: string; readonly isPush: boolean };

function fromGitHubEvent(path: string): CiTarget | undefined {
  const parsed = parseJsonc(decode(readBytesIfPresent(path) ?? Buffer.alloc(0)));
  const schema = z.object({
    before: z.optional(z.string()),
    merge_group: z.optional(z.object({ base_sha: z.string() })),
  });
  const { data } = schema.safeParse('value' in parsed ? parsed.value : undefined);
  if (data?.merge_group) return { ref: data.merge_group.base_sha, isPush: false };
  return pushedAfter(data?.before);
}

// A new branch has no commit before it, which both services write as zeros.
function pushedAfter(commit: string | undefined): CiTarget | undefined {
  return commit && /[^0]/.test(commit) ? { ref: commit, isPush: true } : undefined;
}

/** What GitHub Actions or GitLab CI says that this change will be merged into, or came after. */
export function ciTarget(env: Environment): CiTarget | undefined {
  const ref =
    (env.GITHUB_BASE_REF && `origin/${env.GITHUB_BASE_REF}`) ||
    env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA ||
    env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  if (ref) return { ref, isPush: false };
  if (env.GITHUB_EVENT_PATH) return fromGitHubEvent(env.GITHUB_EVENT_PATH);
  return pushedAfter(env.CI_COMMIT_BEFORE_SHA);
}
