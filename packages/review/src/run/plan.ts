import type { Change, CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { diskAt } from '@sentiness/kit/disk';
import { type ReviewFile, readChangedFiles } from '../change/changed-files.js';
import { failure } from '../failure.js';
import { checkedOut, gitOf, type Head, refuseCommittedState } from '../git.js';
import { type LinkedChange, readLinkedChange } from '../links/linked-change.js';
import type { Briefing, Piece } from '../model/prompt.js';
import type { Settings } from '../options.js';
import { findBackend, type Program } from '../program.js';
import { type Rules, readRules } from '../rules/rules.js';
import type { ReviewRequest } from '../settings.js';
import { callSettingsOf, type Pass, readSettings } from '../settings.js';
import { reviewIdOf } from '../store/state.js';
import { hashOf } from '../text.js';
import { joinTrees, type Tree, treeIn } from '../tree.js';
import { pathFilter } from './path-filter.js';

/** A hunk, with a key that changes when its file or the rules do. */
export type Task = Piece & { readonly key: string };

export type PlannedPass = {
  readonly briefing: Briefing;
  /** Names the backend and the model. */
  readonly reviewer: string;
  /** Within the requested paths. */
  readonly tasks: readonly Task[];
};

/** All that is known before a model is called. Making it costs nothing and writes nothing. */
export type Plan = {
  /** Names the review in the store. */
  readonly id: string;
  readonly settings: Settings;
  readonly program: Program | CheckFailure;
  readonly rules: Rules;
  readonly change: Change;
  /** `undefined` for a review of what is checked out. */
  readonly head: Head | undefined;
  /** That, or what is checked out. */
  readonly tip: Head;
  readonly links: readonly LinkedChange[];
  /** The code of all sides. */
  readonly tree: Tree;
  readonly roundKey: string;
  readonly isForced: boolean;
  readonly files: readonly ReviewFile[];
  readonly isRequested: (path: string) => boolean;
  /** The senior's tasks in the whole change. */
  readonly allTasks: readonly Task[];
  /** Of every task that either pass could have on today's code. */
  readonly currentKeys: ReadonlySet<string>;
  readonly senior: PlannedPass;
  readonly architect: PlannedPass;
};

function keyOf(...parts: readonly unknown[]): string {
  return hashOf(...parts).slice(0, 20);
}

/** The architect looks at files together, so a change to one calls for a new look at all. */
function architectTasks(tasks: readonly Task[]): readonly Task[] {
  if (new Set(tasks.map(({ path }) => path)).size < 2) return [];
  const whole = keyOf(tasks.map(({ key }) => key));
  return tasks.map((task) => ({ ...task, key: keyOf(whole, task.key) }));
}

function describeFile({ path, status, movedFrom }: ReviewFile): string {
  return `${path} (${movedFrom === undefined ? status : `moved from ${movedFrom}`})`;
}

export async function planReview(ctx: CheckContext, request: ReviewRequest): Promise<Plan> {
  const { change } = ctx;
  if (change === null) {
    throw failure(
      'BASE_NOT_FOUND',
      'A review needs a base to compare with. Commit first, or give --base.',
    );
  }
  const isRequested = pathFilter(ctx, request.paths ?? []);
  const git = gitOf(ctx);
  await refuseCommittedState(git);
  const settings = await readSettings(ctx, request.readFlag);
  const { head } = request;
  // A branch that is only looked at does not bring its own rules.
  const rules = await readRules(
    head ? diskAt(ctx.projectRoot) : ctx.fs,
    ctx.checkId,
    settings.rules,
  );
  const own = treeIn(ctx.fs, ctx.projectFiles);
  const links = await Promise.all(
    (request.links ?? []).map((link) => readLinkedChange(own, link, settings)),
  );
  const files = [
    ...(await readChangedFiles(own, change, settings.ignore)),
    ...links.flatMap((one) => one.files),
  ];
  const allTasks = files.flatMap(({ path, hunks, contentHash }) =>
    hunks.map((hunk, index) => ({ ...hunk, path, key: keyOf(rules.hash, contentHash, index) })),
  );
  const requested = allTasks.filter(({ path }) => isRequested(path));
  const spanning = architectTasks(requested);
  const { maxPromptChars, backend } = settings;
  const listed = {
    changedFiles: files.map(describeFile),
    links: links.map(({ link }) => link.package),
  };
  const tip = head ?? (await checkedOut(git));
  const planPass = (pass: Pass, tasks: readonly Task[]): PlannedPass => ({
    briefing: { pass, rules, maxPromptChars, ...listed, knownFindings: [] },
    reviewer: keyOf(backend, callSettingsOf(settings, pass).model),
    tasks,
  });
  return {
    id: reviewIdOf(head?.ref),
    settings,
    program: await findBackend(ctx, backend),
    rules,
    change,
    head,
    tip,
    links,
    tree: joinTrees(own, request.links ?? []),
    roundKey: keyOf(change.baseCommit, tip.ref),
    isForced: request.isForced ?? false,
    files,
    isRequested,
    allTasks,
    currentKeys: new Set(
      [...allTasks, ...spanning, ...architectTasks(allTasks)].map(({ key }) => key),
    ),
    senior: planPass('senior', requested),
    architect: planPass('architect', settings.architect ? spanning : []),
  };
}
