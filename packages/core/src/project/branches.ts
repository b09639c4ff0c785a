// A repository's branches and commits, none of which need be checked out.
import { statSync } from 'node:fs';
import { createLimiter } from '@sentiness/kit';
import { decode } from '@sentiness/kit/disk';
import { SentinessError } from '../system/errors.js';
import type { Environment } from '../system/host.js';
import { commitSnapshot } from './snapshot/committed.js';
import type { Repository } from './snapshot/repository.js';
import { findRoot, type ProjectRoot } from './snapshot/root.js';
import { type Checkout, projectFilesOf, readFrom, type Snapshot } from './snapshot/snapshot.js';

/** `ref` is a full name, or else the commit again. */
export type Tip = { readonly ref: string; readonly commit: string };

export type Branch = Tip & {
  /** As a person would type it: `main`, `origin/main`. */
  readonly name: string;
  readonly subject: string;
  readonly author: string;
  readonly committedAt: string;
};

export type Distance = { readonly ahead: number; readonly behind: number };

export type CommitTree = {
  readonly files: readonly string[];
  read(path: string, maxBytes: number): Promise<string | undefined>;
};

const FIELDS = [
  'refname',
  'objectname',
  'refname:lstrip=2',
  'symref',
  'authorname',
  'committerdate:iso-strict',
  'subject',
];
const PARALLEL_COUNTS = 8;

export function repositoryOf({ root, repository }: ProjectRoot): Repository {
  if (repository) return repository;
  throw new SentinessError(
    'NO_REPOSITORY',
    `${root} is not in a git repository. Run \`git init\` there, or name another folder.`,
  );
}

export function requireFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  throw new SentinessError(
    'NO_REPOSITORY',
    `There is no folder ${folder}. Correct its path, or put it back.`,
  );
}

/** A project whose files are read from git alone. */
export async function openHistory(folder: string, env: Environment): Promise<Checkout> {
  requireFolder(folder);
  return { ...(await findRoot({ cwd: folder, env })), workingTree: new Map() };
}

export async function findTip({ git }: Repository, name: string): Promise<Tip | undefined> {
  const resolve = (...args: readonly string[]): Promise<string | undefined> =>
    git.answer(['rev-parse', '--verify', '--quiet', ...args]);
  const commit = await resolve('--end-of-options', `${name}^{commit}`);
  if (commit === undefined || !/^[0-9a-f]+$/.test(commit)) return undefined;
  const ref = await resolve('--symbolic-full-name', '--end-of-options', name);
  return { ref: ref?.startsWith('refs/') ? ref : commit, commit };
}

/** Ours and the remotes', the last committed to first. */
export async function listBranches({ git }: Repository): Promise<readonly Branch[]> {
  const format = `--format=${FIELDS.map((field) => `%(${field})`).join('%00')}`;
  const rows = await git.lines([
    'for-each-ref',
    '--sort=-committerdate',
    format,
    'refs/heads',
    'refs/remotes',
  ]);
  return rows.flatMap((row) => {
    const [ref = '', commit = '', name = '', target, author = '', committedAt = '', subject = ''] =
      row.split('\0');
    return target ? [] : { ref, commit, name, subject, author, committedAt };
  });
}

/** How many commits each has that `base` lacks, and the reverse. */
export function withDistances<One extends Tip>(
  { git }: Repository,
  tips: readonly One[],
  base: Tip,
): Promise<readonly (One & Distance)[]> {
  const limit = createLimiter(PARALLEL_COUNTS);
  const measure = async (tip: One): Promise<One & Distance> => {
    const range = `${tip.commit}...${base.commit}`;
    const [counts = ''] = await git.lines(['rev-list', '--left-right', '--count', range, '--']);
    const [ahead = 0, behind = 0] = counts.split('\t').map(Number);
    return { ...tip, ahead, behind };
  };
  return Promise.all(tips.map((tip) => limit(() => measure(tip))));
}

export async function isMergedInto(
  { git }: Repository,
  commit: string,
  ref: string,
): Promise<boolean> {
  return (await git.answer(['merge-base', '--is-ancestor', '--', commit, ref])) !== undefined;
}

export async function snapshotAt(checkout: Checkout, commit: string): Promise<Snapshot> {
  const repository = repositoryOf(checkout);
  if (await findTip(repository, commit)) return commitSnapshot(checkout, repository, commit);
  const cause = `The commit ${commit.slice(0, 10)} is no longer in ${repository.root}.`;
  throw new SentinessError('REF_NOT_FOUND', `${cause} Fetch it, or review the branch again.`);
}

export function commitTree(checkout: Checkout, snapshot: Snapshot): CommitTree {
  return {
    files: projectFilesOf(snapshot),
    async read(path, maxBytes) {
      const bytes = await readFrom(checkout, snapshot, path);
      return bytes && bytes.length <= maxBytes ? decode(bytes) : undefined;
    },
  };
}
