import { posix } from 'node:path';
import type { Change, ChangedFile } from '@sentiness/check-sdk';
import { once, remember } from '@sentiness/kit';
import { CONFIG_FILES } from '../model/own-paths.js';
import type { Code } from '../model/tracking/pair.js';
import { SentinessError } from '../system/errors.js';
import type { Project } from './project.js';
import { asCheckedOut, type BaseChoice, chooseBase } from './snapshot/base.js';
import { type Base, describeChange } from './snapshot/change.js';
import { commitSnapshot, indexSnapshot } from './snapshot/committed.js';
import type { Repository } from './snapshot/repository.js';
import { fromGitPath, isInsideProject, toGitPath } from './snapshot/root.js';
import {
  type Checkout,
  changesBetween,
  codeOf,
  hashOf,
  projectFilesOf,
  type Snapshot,
} from './snapshot/snapshot.js';

export type SidesRequest = {
  /** The code to judge. By default, the working tree. */
  readonly subject?: 'index' | { readonly commit: string; readonly ref?: string } | undefined;
  readonly base?: string | undefined;
  /** Commits beside the base whose findings are old too, as the other side of a pushed merge. */
  readonly mergedIn?: readonly string[] | undefined;
};

/** The code to judge, and what it is compared with. */
export type Sides = {
  readonly subject: Snapshot;
  readonly treeHash: () => string;
  readonly code: Code;
  readonly projectFiles: readonly string[];
  readonly base: Base | undefined;
  readonly change: Change | null;
  /** What differs from the base, in the whole repository. */
  readonly differences: readonly ChangedFile[];
  /** The base, and then the other parents of a merge. */
  readonly parents: readonly Parent[];
};

export type Parent = {
  readonly snapshot: Snapshot;
  /** The paths at which the subject differs from it. */
  readonly touched: ReadonlySet<string>;
  readonly code: Code;
  /** The same parent, but with these files as the subject has them. */
  readonly taking: (paths: readonly string[]) => Parent;
};

export type BaseLookup =
  | { readonly base: Base; readonly note?: string | undefined }
  | {
      readonly problem: string;
      /** True if there is nothing to fetch: no repository, or no commit yet. */
      readonly hasNoHistory?: boolean;
    };

const NO_REPOSITORY = 'This folder is not in a git repository';

export function headOf(project: Project, { subject }: SidesRequest): string | undefined {
  return typeof subject === 'object' ? subject.commit : project.repository?.head;
}

export async function subjectOf(project: Project, { subject }: SidesRequest): Promise<Snapshot> {
  const { repository } = project;
  if (subject === undefined) return project.workingTree;
  if (repository === undefined) {
    throw new SentinessError('NO_REPOSITORY', `${NO_REPOSITORY}. Leave out --staged.`);
  }
  if (subject === 'index') return indexSnapshot(project, repository);
  return commitSnapshot(project, repository, subject.commit);
}

/** The folder from which the project's config, or else its manifest, has since vanished. */
function earlierPrefix(checkout: Checkout, commit: Snapshot): string | undefined {
  const { workingTree } = checkout;
  const landmark = [...CONFIG_FILES, 'package.json'].find((name) => workingTree.has(name));
  if (landmark === undefined || commit.has(landmark)) return undefined;
  const [vanished, ...others] = [...commit.keys()].filter(
    (path) => posix.basename(path) === landmark && !workingTree.has(path),
  );
  if (vanished === undefined || others.length > 0) return undefined;
  return toGitPath(checkout, vanished).slice(0, -landmark.length);
}

/** A commit's files as seen from where the project stood then, if the change moved the project. */
function followingProject(checkout: Checkout, commit: Snapshot): Snapshot {
  const prefix = earlierPrefix(checkout, commit);
  if (prefix === undefined) return commit;
  const then = { ...checkout, prefix };
  const files = [...commit].map(
    ([path, entry]) => [fromGitPath(then, toGitPath(checkout, path)), entry] as const,
  );
  // From a root that moved up, what stood above it would now lie outside the repository.
  return new Map(files.filter(([path]) => isInsideProject(toGitPath(checkout, path))));
}

async function baseFrom(
  project: Project,
  repository: Repository,
  choice: BaseChoice,
  mergedCommits: readonly string[],
): Promise<BaseLookup> {
  if ('problem' in choice) return choice;
  const { ref, commit, note, others = [] } = choice;
  const snapshotOf = async (id: string): Promise<Snapshot> =>
    followingProject(project, await commitSnapshot(project, repository, id));
  const mergedIn = await Promise.all([...others, ...mergedCommits].map(snapshotOf));
  return { base: { ref, commit, snapshot: await snapshotOf(commit), mergedIn }, note };
}

export async function findBase(
  project: Project,
  request: SidesRequest,
  config: { readonly base: string | undefined },
): Promise<BaseLookup> {
  const { repository } = project;
  const head = headOf(project, request);
  if (repository === undefined || head === undefined) {
    const cause = repository ? 'This repository has no commit yet' : NO_REPOSITORY;
    const problem = `${cause}, so there is no base. Commit first, or leave out --diff and --base.`;
    return { problem, hasNoHistory: true };
  }
  if (request.subject === 'index') {
    return baseFrom(project, repository, { ref: 'HEAD', commit: head }, repository.mergeHeads);
  }
  const { env } = project.host;
  const ref = request.subject?.ref;
  // A ref is judged as if it were checked out.
  const seen = ref === undefined ? repository : asCheckedOut(repository, ref);
  const query = { repository: seen, head, env, flag: request.base, configured: config.base };
  const choice = await chooseBase(query);
  // A ref has no uncommitted work, which is all that would be left to count as its change.
  if (ref !== undefined && 'note' in choice)
    return {
      problem: 'No base branch was found. Name one with --base, or with "base" in the config.',
    };
  return baseFrom(project, repository, choice, request.mergedIn ?? []);
}

function parentOf(
  checkout: Checkout,
  subject: Snapshot,
  snapshot: Snapshot,
  changes: readonly ChangedFile[] = changesBetween(snapshot, subject),
): Parent {
  const variants = new Map<string, Parent>();
  const variantWith = (paths: readonly string[]): Parent => {
    const files = new Map(snapshot);
    for (const path of paths) {
      const entry = subject.get(path);
      if (entry) files.set(path, entry);
      else files.delete(path);
    }
    return parentOf(checkout, subject, files);
  };
  return {
    snapshot,
    touched: new Set(changes.map(({ path }) => path)),
    code: codeOf(checkout, snapshot),
    taking: (paths) => remember(variants, paths.join('\0'), () => variantWith(paths)),
  };
}

export function sidesOf(checkout: Checkout, subject: Snapshot, base?: Base): Sides {
  const differences = base ? changesBetween(base.snapshot, subject) : [];
  const parents = (base ? [base.snapshot, ...base.mergedIn] : []).map((snapshot, index) =>
    parentOf(checkout, subject, snapshot, index === 0 ? differences : undefined),
  );
  return {
    subject,
    treeHash: once(() => hashOf(subject)),
    code: codeOf(checkout, subject),
    projectFiles: projectFilesOf(subject),
    base,
    change: base ? describeChange(checkout, base, subject, differences) : null,
    differences,
    parents,
  };
}
