import { reviewCheck } from '@sentiness/check-review';
import type { CheckContext } from '@sentiness/check-sdk';
import { parseValue } from '@sentiness/kit';
import {
  type Answer,
  type Head,
  type Link,
  OPTIONS,
  preflight,
  type ReviewRequest,
  shortName,
} from '@sentiness/review';
import { findTip, repositoryOf } from '../../project/branches.js';
import type { Project } from '../../project/project.js';
import { sidesOf } from '../../project/sides.js';
import type { Repository } from '../../project/snapshot/repository.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import { findTools } from '../../runner/examine/questions.js';
import { emptyPlan, newRunId, type Plan, planAlone } from '../../runner/plan/plan.js';
import type { RunRequest } from '../../runner/plan/request.js';
import { type Progress, planRun } from '../../runner/run.js';
import type { Config } from '../../services/config/config.js';
import { readInput, writtenConfig } from '../../services/config/load.js';
import { type CheckEntry, ConfigSchema } from '../../services/config/schema.js';
import { type LoadedCheck, loadCheck } from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import { callCheck } from '../../services/tools/call-check.js';
import { SentinessError } from '../../system/errors.js';
import { type CheckedRun, runAndReport } from '../check/check.js';
import { type LinkSite, type NamedLink, offerLink, openLink } from './links.js';

const ID = 'review';

/** What the `review` command asks for beyond a run's request. */
export type Wishes = Omit<ReviewRequest, 'head' | 'links' | 'onStep'> & {
  readonly head: string | undefined;
  readonly links: readonly string[];
};

type ReviewPlan = {
  /** The other checks and the guard, under the config as it is written. */
  readonly plan: Plan;
  /** The same run as the review sees it: enabled, required and due. */
  readonly settings: RunSettings;
  readonly loaded: LoadedCheck;
  readonly site: LinkSite;
  readonly named: readonly NamedLink[];
  readonly request: ReviewRequest;
};

export async function headNamed(repository: Repository, name: string): Promise<Head> {
  const head = await findTip(repository, name);
  if (head) return head;
  const remedy = 'Fetch it, and name a remote branch as in origin/feature.';
  throw new SentinessError(
    'REF_NOT_FOUND',
    `--head names "${name}", which is no commit here. ${remedy}`,
  );
}

/** A disabled entry counts too: that is how to name a backend for this command alone. */
async function writtenEntry(
  project: Project,
  snapshot: Snapshot,
  { file }: Config,
): Promise<CheckEntry | undefined> {
  return file === undefined
    ? undefined
    : ConfigSchema.parse(await readInput(project, snapshot, file)).checks?.[ID];
}

/** A branch that is only looked at does not choose its reviewer: the working tree's config does. */
async function planOthers(
  project: Project,
  asked: RunRequest,
  head: Head | undefined,
): Promise<{ readonly plan: Plan; readonly written: CheckEntry | undefined }> {
  const checks = asked.checks?.filter((id) => id !== ID);
  const request = { ...asked, subject: head ?? asked.subject, checks, isDiff: true };
  if (head === undefined) {
    const plan = await planRun(project, request);
    return { plan, written: await writtenEntry(project, plan.sides.subject, plan.settings.config) };
  }
  const config = await writtenConfig(project);
  return {
    plan: await (checks?.length === 0
      ? emptyPlan(project, request, config)
      : planRun(project, request)),
    written: await writtenEntry(project, project.workingTree, config),
  };
}

/** The review as a config's only check: enabled, required and due. */
async function loadReview(
  project: Project,
  snapshot: Snapshot,
  around: Config,
  written: CheckEntry | undefined,
): Promise<{ readonly config: Config; readonly loaded: LoadedCheck }> {
  const entry: CheckEntry = { ...written, required: undefined, tier: 'slow' };
  const config = { ...around, checks: new Map([[ID, entry]]) };
  const loaded = await loadCheck(project, snapshot, config, ID);
  if ('failure' in loaded) throw new SentinessError('CONFIG_INVALID', loaded.failure);
  return { config, loaded };
}

async function prepare(
  project: Project,
  asked: RunRequest,
  wishes: Wishes,
  { mayFetch }: { readonly mayFetch: boolean },
): Promise<ReviewPlan> {
  const head =
    wishes.head === undefined ? undefined : await headNamed(repositoryOf(project), wishes.head);
  const { plan, written } = await planOthers(project, asked, head);
  const snapshot = head ? project.workingTree : plan.sides.subject;
  const { config, loaded } = await loadReview(project, snapshot, plan.settings.config, written);
  const named = await parseValue(OPTIONS.links, loaded.entry.links, 'checks.review.links');
  const ref =
    head?.ref ?? (project.repository?.branch && `refs/heads/${project.repository.branch}`);
  const site = { host: project.host, root: project.root, ref };
  const links = new Map<string, Link>();
  for (const wish of wishes.links) {
    const link = await openLink(site, named, wish, { mayFetch });
    links.set(link.package, link);
  }
  const request = { ...wishes, head, links: [...links.values()] };
  return {
    plan,
    settings: { ...plan.settings, config, tier: 'slow' },
    loaded,
    site,
    named,
    request,
  };
}

/** Has a model review the change, after the other checks. */
export async function reviewChange(
  project: Project,
  asked: RunRequest,
  wishes: Wishes,
  progress: Progress,
): Promise<CheckedRun> {
  const { plan, settings, loaded, request } = await prepare(project, asked, wishes, {
    mayFetch: true,
  });
  const check = reviewCheck({ ...request, onStep: (step) => progress.onCheckStep?.(ID, step) });
  const planned = await findTools(
    project,
    await planAlone(project, settings, plan.sides, ID, { ...loaded, check }),
  );
  // The other checks run for the review's sake, so nobody waits for them if it cannot start.
  const checks =
    planned.action === 'run'
      ? { checks: [...plan.checks.filter(({ id }) => id !== ID), planned] }
      : { checks: [planned], guard: undefined };
  return runAndReport(project, { ...plan, ...checks }, progress);
}

/** What a review would send, and the links that it could take in too. */
export async function previewReview(
  project: Project,
  asked: RunRequest,
  wishes: Wishes,
): Promise<Answer> {
  const alone = wishes.head === undefined ? asked : { ...asked, checks: [] };
  const { plan, settings, loaded, site, named, request } = await prepare(project, alone, wishes, {
    mayFetch: false,
  });
  const { sides } = plan;
  const call = { loaded, settings, sides, cwd: await project.layouts.whole(sides.subject) };
  const answer = await callCheck(project, call, (ctx) => preflight(ctx, request));
  if ('failure' in answer) throw new SentinessError(answer.errorCode ?? 'INTERNAL', answer.failure);
  const left = named.filter((one) => !request.links?.some((link) => link.package === one.package));
  const offers = await Promise.all(left.map((one) => offerLink(site, one)));
  const suggestedLinks = offers.flatMap((offer) =>
    offer.suggested ? { package: offer.package, headRef: offer.suggested.ref } : [],
  );
  const hints = suggestedLinks.map(
    (one) =>
      `${one.package} has a branch ${shortName(one.headRef)} too. --link=${one.package} takes it in.`,
  );
  const { json, lines } = answer.value;
  return { json: { ...json, suggestedLinks }, lines: [...lines, ...hints] };
}

/** Lends the configured backend to a question that is no review, and so needs no base. */
export async function withBackend<Value>(
  project: Project,
  ask: (ctx: CheckContext) => Promise<Value>,
): Promise<Value> {
  const { workingTree } = project;
  const written = await writtenConfig(project);
  const { config, loaded } = await loadReview(
    project,
    workingTree,
    written,
    await writtenEntry(project, workingTree, written),
  );
  const settings = {
    runId: newRunId(),
    config,
    tier: 'slow',
    trigger: null,
    isDiff: false,
  } as const;
  const answer = await callCheck(
    project,
    { loaded, settings, sides: sidesOf(project, workingTree) },
    ask,
  );
  if ('failure' in answer) throw new SentinessError(answer.errorCode ?? 'INTERNAL', answer.failure);
  return answer.value;
}
