import { type Change, type CheckContext, CheckFailure } from '@sentiness/check-sdk';
import { type ReviewFile, readChangedFiles } from '../change/changed-files.js';
import { failure } from '../failure.js';
import { LOCAL_FOLDER } from '../folders.js';
import type { Briefing, Piece } from '../model/prompt.js';
import type { Settings } from '../options.js';
import { findBackend, type Program } from '../program.js';
import { type Rules, readRules } from '../rules/rules.js';
import type { ReviewRequest } from '../settings.js';
import { callSettingsOf, type Pass, readSettings } from '../settings.js';
import { hashOf } from '../text.js';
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
  readonly settings: Settings;
  readonly program: Program | CheckFailure;
  readonly rules: Rules;
  readonly change: Change;
  readonly headCommit: string;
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

async function askGit(ctx: CheckContext, ...args: readonly string[]): Promise<string> {
  const { stdout, stderr, exitCode } = await ctx.process.execFile('git', args, {
    cwd: ctx.projectRoot,
  });
  if (exitCode !== 0) throw new CheckFailure(`git ${args[0]} failed: ${stderr}`);
  return stdout.trim();
}

/** State that arrives with a change could claim that the change was reviewed. */
async function refuseCommittedState(ctx: CheckContext): Promise<void> {
  if ((await askGit(ctx, 'ls-files', '--', LOCAL_FOLDER)) === '') return;
  const remedy = `Run \`git rm -r --cached ${LOCAL_FOLDER}\`.`;
  throw failure(
    'REVIEW_STORE_INVALID',
    `${LOCAL_FOLDER} is in git, so it cannot be trusted. ${remedy}`,
  );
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
  await refuseCommittedState(ctx);
  const settings = await readSettings(ctx, request.readFlag);
  const rules = await readRules(ctx, settings.rules);
  const files = await readChangedFiles(ctx, change, settings.ignore);
  const allTasks = files.flatMap(({ path, hunks, contentHash }) =>
    hunks.map((hunk, index) => ({ ...hunk, path, key: keyOf(rules.hash, contentHash, index) })),
  );
  const requested = allTasks.filter(({ path }) => isRequested(path));
  const spanning = architectTasks(requested);
  const { maxPromptChars, backend } = settings;
  const changedFiles = files.map(describeFile);
  const planPass = (pass: Pass, tasks: readonly Task[]): PlannedPass => ({
    briefing: { pass, rules, maxPromptChars, changedFiles, knownFindings: [] },
    reviewer: keyOf(backend, callSettingsOf(settings, pass).model),
    tasks,
  });
  return {
    settings,
    program: await findBackend(ctx, backend),
    rules,
    change,
    headCommit: await askGit(ctx, 'rev-parse', 'HEAD'),
    roundKey: keyOf(
      change.baseCommit,
      await askGit(ctx, 'rev-parse', '--symbolic-full-name', 'HEAD'),
    ),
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
