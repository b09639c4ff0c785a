import type { Config } from '../config/config.js';
import { SentinessError } from '../errors.js';
import { type BaseChoice, chooseBase } from '../snapshot/base.js';
import type { Base } from '../snapshot/change.js';
import { commitSnapshot, indexSnapshot } from '../snapshot/committed.js';
import { followingProject } from '../snapshot/moved-project.js';
import type { Repository } from '../snapshot/repository.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Workspace } from '../workspace.js';
import type { RunRequest } from './request.js';

export type BaseLookup =
  | { readonly base: Base; readonly note?: string | undefined }
  | {
      readonly problem: string;
      /** True if there is nothing to fetch: no repository, or no commit yet. */
      readonly hasNoHistory?: boolean;
    };

const NO_REPOSITORY = 'This folder is not in a git repository';

export function headOf(workspace: Workspace, { subject }: RunRequest): string | undefined {
  return typeof subject === 'object' ? subject.commit : workspace.repository?.head;
}

export async function subjectOf(workspace: Workspace, { subject }: RunRequest): Promise<Snapshot> {
  const { repository } = workspace;
  if (subject === undefined) return workspace.workingTree;
  if (repository === undefined) {
    throw new SentinessError('NO_REPOSITORY', `${NO_REPOSITORY}. Leave out --staged.`);
  }
  if (subject === 'index') return indexSnapshot(workspace, repository);
  return commitSnapshot(workspace, repository, subject.commit);
}

async function baseFrom(
  workspace: Workspace,
  repository: Repository,
  choice: BaseChoice,
  mergedCommits: readonly string[],
): Promise<BaseLookup> {
  if ('problem' in choice) return choice;
  const { ref, commit, note } = choice;
  const snapshotOf = async (id: string): Promise<Snapshot> =>
    followingProject(workspace, await commitSnapshot(workspace, repository, id));
  const mergedIn = await Promise.all(mergedCommits.map(snapshotOf));
  return { base: { ref, commit, snapshot: await snapshotOf(commit), mergedIn }, note };
}

export async function findBase(
  workspace: Workspace,
  request: RunRequest,
  config: Pick<Config, 'base'>,
): Promise<BaseLookup> {
  const { repository } = workspace;
  const head = headOf(workspace, request);
  if (repository === undefined || head === undefined) {
    const cause = repository ? 'This repository has no commit yet' : NO_REPOSITORY;
    const problem = `${cause}, so there is no base. Commit first, or leave out --diff and --base.`;
    return { problem, hasNoHistory: true };
  }
  if (request.subject === 'index') {
    return baseFrom(workspace, repository, { ref: 'HEAD', commit: head }, repository.mergeHeads);
  }
  const { env } = workspace.host;
  const query = { repository, head, env, flag: request.base, configured: config.base };
  return baseFrom(workspace, repository, await chooseBase(query), []);
}
