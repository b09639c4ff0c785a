import { CheckFailure } from '@sentiness/check-sdk';
import { maskSecrets, shellCommand } from '@sentiness/kit';
import type { ReviewFile } from '../change/changed-files.js';
import type { Account, FileCoverage } from '../store/account.js';
import type { History } from './history.js';
import type { Plan } from './plan.js';

/** Why a requested hunk of this file was left. */
export type Obstacle = (path: string) => FileCoverage['reason'];

export function backendOf({ program, settings }: Plan): Account['backend'] {
  if (program instanceof CheckFailure) return undefined;
  const commandLine = maskSecrets(shellCommand(program.path, ...program.args));
  return { name: program.backend, program: commandLine, model: settings.model };
}

/** The commits of each side. */
export function sidesOf(
  plan: Plan,
): Pick<Account, 'baseCommit' | 'headCommit' | 'headRef' | 'links'> {
  const links = plan.links.map(({ link, exports }) => ({
    package: link.package,
    baseRef: link.baseRef,
    baseCommit: link.change.baseCommit,
    headRef: link.head.ref,
    headCommit: link.head.commit,
    exports: exports.map(({ name, file, status, uses }) => ({
      name,
      file,
      status,
      uses: uses.length,
    })),
  }));
  return {
    baseCommit: plan.change.baseCommit,
    headCommit: plan.tip.commit,
    headRef: plan.head?.ref,
    links: links.length > 0 ? links : undefined,
  };
}

function architectCoverage(
  { settings, architect }: Plan,
  history: History,
): Account['coverage']['architect'] {
  if (!settings.architect) return 'off';
  if (architect.tasks.length === 0) return 'not-needed';
  return history.unreviewed(architect).length > 0 ? 'unfinished' : 'done';
}

/** So that a list which is cut to size keeps what matters most. */
function unreviewedFirst<Item extends { readonly isReviewed: boolean }>(
  items: readonly Item[],
): readonly Item[] {
  return items.toSorted((a, b) => Number(a.isReviewed) - Number(b.isReviewed));
}

export function accountOf(plan: Plan, history: History, obstacle: Obstacle): Account {
  const unreviewed = new Set(history.unreviewed({ ...plan.senior, tasks: plan.allTasks }));
  const unfinished = new Set([...unreviewed].map(({ path }) => path));
  const reasonFor = ({ path, exclusion }: ReviewFile): FileCoverage['reason'] => {
    if (!unfinished.has(path)) return exclusion;
    return plan.isRequested(path) ? obstacle(path) : 'outside-paths';
  };
  const files = plan.files.map((file) => {
    const reason = reasonFor(file);
    return { path: file.path, isReviewed: reason === undefined, reason };
  });
  const hunks = plan.allTasks.map((task) => {
    const { path, startLine, endLine } = task;
    return { path, startLine, endLine, isReviewed: !unreviewed.has(task) };
  });
  return {
    ...sidesOf(plan),
    backend: backendOf(plan),
    rules: { hash: plan.rules.hash, count: plan.rules.codes.length },
    coverage: {
      files: files.length,
      filesReviewed: files.filter(({ isReviewed }) => isReviewed).length,
      hunks: hunks.length,
      hunksReviewed: hunks.length - unreviewed.size,
      architect: architectCoverage(plan, history),
    },
    files: unreviewedFirst(files),
    hunks: unreviewedFirst(hunks),
  };
}
