// What GitHub Actions and GitLab CI say about the run.
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import type { Environment } from '../../system/host.js';

export type Pipeline = {
  /** What a pull or merge request is to be merged into. */
  readonly target?: string | undefined;
  /** Whether it runs for a commit as such: on a push, on a schedule or by hand. */
  readonly isForCommit?: boolean;
  /** On a push, the commit that the branch was at. */
  readonly before?: string | undefined;
  /** The branch or the tag. */
  readonly branch?: string | undefined;
  readonly defaultBranch?: string | undefined;
};

// A new branch has no commit before it, which both services write as zeros.
function commitBefore(event: string, commit: string | undefined): string | undefined {
  return event === 'push' && /[^0]/.test(commit ?? '') ? commit : undefined;
}

function onGitHub(env: Environment, eventPath: string): Pipeline {
  const schema = z.object({
    before: z.optional(z.string()),
    ref: z.optional(z.string()),
    merge_group: z.optional(z.object({ base_sha: z.string() })),
    repository: z.optional(z.object({ default_branch: z.optional(z.string()) })),
  });
  const { data } = schema.safeParse(jsonObjectIn(readBytesIfPresent(eventPath)?.toString()));
  if (data?.merge_group) return { target: data.merge_group.base_sha };
  const event = env.GITHUB_EVENT_NAME ?? 'push';
  return {
    isForCommit: ['push', 'schedule', 'workflow_dispatch'].includes(event),
    before: commitBefore(event, data?.before),
    branch: (env.GITHUB_REF ?? data?.ref)?.replace(/^refs\/heads\//, ''),
    defaultBranch: data?.repository?.default_branch,
  };
}

/** Says nothing outside these two services. */
export function pipelineOf(env: Environment): Pipeline {
  const target =
    (env.GITHUB_BASE_REF && `origin/${env.GITHUB_BASE_REF}`) ||
    env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA ||
    env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  if (target) return { target };
  if (env.GITHUB_EVENT_PATH) return onGitHub(env, env.GITHUB_EVENT_PATH);
  return {
    isForCommit: Boolean(env.CI_PIPELINE_SOURCE ?? env.CI_COMMIT_BEFORE_SHA),
    before: commitBefore(env.CI_PIPELINE_SOURCE ?? 'push', env.CI_COMMIT_BEFORE_SHA),
    branch: env.CI_COMMIT_BRANCH ?? env.CI_COMMIT_REF_NAME,
    defaultBranch: env.CI_DEFAULT_BRANCH,
  };
}
