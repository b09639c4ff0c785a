// The projects that a user has added to the page. The list is the user's, and no project's.
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { plural, sha256 } from '@sentiness/kit';
import { withLock } from '@sentiness/kit/lock';
import { readStored } from '@sentiness/kit/stored';
import { reviewsIn } from '@sentiness/review';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { openHistory, repositoryOf } from '../../project/branches.js';
import { cloneFolder, cloneOf, dataFolder, isGitUrl, removeClone } from '../../project/remotes.js';
import { findRoot } from '../../project/snapshot/root.js';
import { toJson } from '../../reporter/cut/fit-report.js';
import { SentinessError } from '../../system/errors.js';
import type { Host } from '../../system/host.js';

const text = z.string().check(z.minLength(1));

// A clone's folder follows from its URL, so no edit of this file can aim a removal elsewhere.
const EntrySchema = z.union([z.object({ url: text }), z.object({ folder: text })]);

const FORMAT = {
  version: 1,
  schema: z.object({ schemaVersion: z.literal(1), projects: z.array(EntrySchema) }),
  code: 'PROJECTS_INVALID',
  remedy: 'Fix the file, or delete it to start the list anew.',
};

type Entry = z.infer<typeof EntrySchema>;

export type ListedProject = {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  /** Set if we cloned it. */
  readonly url: string | undefined;
  /** The one that the command was started in. It is always listed, and never stored for that. */
  readonly isCurrent: boolean;
};

const listFile = ({ env }: Host): string => join(dataFolder(env), 'projects.json');
const readEntries = (host: Host): readonly Entry[] =>
  readStored(FORMAT, listFile(host))?.projects ?? [];

function describe({ env }: Host, entry: Entry, isCurrent = false): ListedProject {
  const folder = 'url' in entry ? cloneFolder(env, entry.url) : entry.folder;
  const url = 'url' in entry ? entry.url : undefined;
  return { id: sha256(folder).slice(0, 12), name: basename(folder), folder, url, isCurrent };
}

function editEntries(
  host: Host,
  edit: (entries: readonly Entry[]) => readonly Entry[],
): Promise<void> {
  return withLock(listFile(host), () =>
    writeFileAtomic(
      listFile(host),
      toJson({ schemaVersion: FORMAT.version, projects: edit(readEntries(host)) }),
    ),
  );
}

export async function currentProject(host: Host): Promise<ListedProject> {
  return describe(host, { folder: (await findRoot(host)).root }, true);
}

export function addedProjects(host: Host): readonly ListedProject[] {
  return readEntries(host).map((entry) => describe(host, entry));
}

/** `source` is a git URL, which is cloned, or a folder, which is used where it is. */
export async function addProject(host: Host, source: string): Promise<ListedProject> {
  // A list that cannot be written is better refused before a long clone.
  readEntries(host);
  const path = source.replace(/^~(?=$|[/\\])/, () => host.env.HOME ?? homedir());
  const found = await openHistory(
    isGitUrl(source) ? await cloneOf(host, source) : resolve(host.cwd, path),
    host.env,
  );
  repositoryOf(found);
  const entry = isGitUrl(source) ? { url: source } : { folder: found.root };
  const added = describe(host, entry);
  await editEntries(host, (entries) =>
    entries.some((one) => describe(host, one).id === added.id) ? entries : [...entries, entry],
  );
  return added;
}

/** Takes it off the list. Only a clone of ours is deleted too. */
export async function removeProject(
  host: Host,
  { id, folder, url, isCurrent }: ListedProject,
): Promise<void> {
  if (isCurrent)
    throw new SentinessError(
      'USAGE',
      'The page was started in this project, so it is always listed.',
    );
  const reviews = url === undefined ? 0 : (await reviewsIn(folder)).length;
  if (reviews > 0) {
    const message = `Its clone holds ${plural(reviews, 'review')}, which would be lost. Delete those first.`;
    throw new SentinessError('PROJECT_HAS_REVIEWS', message);
  }
  await editEntries(host, (entries) => entries.filter((one) => describe(host, one).id !== id));
  if (url !== undefined) removeClone(host.env, url);
}
