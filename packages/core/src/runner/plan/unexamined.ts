// The changed files that no check can be given, so that the report names them.
import { posix } from 'node:path';
import { ancestors, compareText, isUnder, mayBeLinted } from '@sentiness/kit';
import { filesOfTask } from '@sentiness/kit/tasks';
import type { Unexamined } from '../../model/report.js';
import type { Project } from '../../project/project.js';
import type { Sides } from '../../project/sides.js';
import { isMisnamed, printableName } from '../../project/snapshot/names.js';
import { isSourceFile, type UnseenFile } from '../../project/snapshot/out-of-sight.js';
import { isInsideProject, toGitPath } from '../../project/snapshot/root.js';
import { changesBetween, MODES, type Snapshot } from '../../project/snapshot/snapshot.js';
import type { LoadedChecks } from '../../services/registry/load-check.js';
import { isExpected } from '../../system/errors.js';
import type { PlannedCheck } from './checks.js';
import { absentFiles } from './tasks.js';

const because = (reason: Unexamined['reason'], paths: readonly string[]): Unexamined[] =>
  paths.map((path) => ({ path: printableName(path), reason }));

/** Without a base, every file is part of the change. */
function changedPaths({ subject, parents }: Sides): readonly string[] {
  return [...(parents[0]?.touched ?? subject.keys())].filter(
    (path) => subject.has(path) && parents.every(({ touched }) => touched.has(path)),
  );
}

/** The files that changed inside a nested repository, or else its folder. */
async function changedInside(
  project: Project,
  { subject, base }: Sides,
  folder: string,
): Promise<readonly string[]> {
  const { openUp, withNestedFiles } = await import('../../project/snapshot/nested-files.js');
  const only = (snapshot: Snapshot | undefined): Snapshot => {
    const entry = snapshot?.get(folder);
    return new Map(entry && [[folder, entry]]);
  };
  if (subject.get(folder)?.isAbsent) return [folder];
  try {
    const opened = await openUp(project, subject);
    const before = await withNestedFiles(opened, only(base?.snapshot));
    const after = await withNestedFiles(opened, only(subject));
    if (after.size === 1) return [folder];
    return changesBetween(before, after)
      .map(({ path }) => path)
      .filter((path) => after.has(path) && after.get(path)?.mode !== MODES.submodule);
  } catch (error) {
    if (!isExpected(error)) throw error;
    return [folder];
  }
}

/** Git has no earlier version of these, so one counts as changed if it is newer than the base. */
async function newerThanBase(
  { repository }: Project,
  { base }: Sides,
  files: readonly UnseenFile[],
): Promise<readonly UnseenFile[]> {
  if (base === undefined || files.length === 0) return files;
  const query = ['log', '-1', '--no-show-signature', '--format=%ct', base.commit, '--'];
  const seconds = Number((await repository?.git.answer(query)) ?? 0);
  return files.filter(({ changedAt }) => changedAt >= seconds * 1000);
}

async function changedBehindLinks(
  project: Project,
  sides: Sides,
  checks: readonly PlannedCheck[],
  changed: ReadonlySet<string>,
): Promise<readonly string[]> {
  const { subject } = sides;
  const tasks = checks.flatMap((one) => (one.action === 'run' ? one.tasks : []));
  const isExaminedWhereItIs = ({ path, realPath }: UnseenFile): boolean =>
    isInsideProject(realPath) &&
    isSourceFile(realPath) &&
    tasks.every((task) => filesOfTask(task, [realPath]).length >= filesOfTask(task, [path]).length);
  const files = (await project.unseenFiles()).filter(({ link }) => link && subject.has(link));
  const untracked = files.filter(({ realPath }) => !project.workingTree.has(realPath));
  return [
    ...files.filter(({ link = '' }) => changed.has(link)),
    ...files.filter((file) => changed.has(file.realPath) && !isExaminedWhereItIs(file)),
    ...(subject === project.workingTree ? await newerThanBase(project, sides, untracked) : []),
  ].map(({ path }) => path);
}

/** Some tools obey git's private ignore list for a tracked file too. */
async function changedAndIgnored(
  project: Project,
  sides: Sides,
  changed: readonly string[],
): Promise<readonly string[]> {
  const rules = project.repository?.settings.privateIgnores ?? [];
  if (rules.length === 0) return [];
  const hidden = sides.subject === project.workingTree ? await project.unseenFiles() : [];
  const untracked = await newerThanBase(
    project,
    sides,
    hidden.filter(({ link }) => !link),
  );
  const sources = changed.filter(isSourceFile);
  const paths = untracked.map(({ path }) => path);
  if (sources.length === 0) return paths;
  const { default: ignore } = await import('ignore');
  const list = ignore({ ignorecase: false }).add(rules);
  return [...paths, ...sources.filter((path) => list.ignores(toGitPath(project, path)))];
}

/** Without its config a tool is not run, or goes by another. */
function withAbsentConfig(
  { subject }: Sides,
  loaded: LoadedChecks,
  changed: readonly string[],
): readonly string[] {
  const names = [...loaded.values()].flatMap(
    (one) => ('check' in one && one.check.configFiles) || [],
  );
  const folders = absentFiles(subject)
    .filter((path) => names.includes(posix.basename(path)))
    .map(posix.dirname);
  return changed.filter(
    (path) => isSourceFile(path) && folders.some((folder) => isUnder(folder, path)),
  );
}

export async function findUnexamined(
  project: Project,
  sides: Sides,
  loaded: LoadedChecks,
  checks: readonly PlannedCheck[],
): Promise<readonly Unexamined[]> {
  const { subject } = sides;
  const everywhere = changedPaths(sides);
  const changed = everywhere.filter(isInsideProject);
  const folders = changed.filter((path) => subject.get(path)?.mode === MODES.submodule);
  const absent = changed.filter((path) => subject.get(path)?.isAbsent && !folders.includes(path));
  const inside: string[] = [];
  for (const folder of folders) inside.push(...(await changedInside(project, sides, folder)));
  const behind = await changedBehindLinks(project, sides, checks, new Set(everywhere));
  const isInSubmodule = (path: string): boolean =>
    ancestors(path).some((folder) => subject.get(folder)?.mode === MODES.submodule);
  const all = [
    ...because('sparse-checkout', withAbsentConfig(sides, loaded, changed)),
    ...because('private-ignore', await changedAndIgnored(project, sides, changed)),
    ...because('link', behind),
    ...because('nested-repository', [...inside, ...behind.filter(isInSubmodule)]),
    ...because('sparse-checkout', absent),
    ...because('name', absent.filter(isMisnamed)),
  ];
  // The last reason for a path is the most telling.
  return [...new Map(all.map((one) => [one.path, one])).values()]
    .filter(({ path }) => mayBeLinted(path))
    .sort((a, b) => compareText(a.path, b.path));
}
