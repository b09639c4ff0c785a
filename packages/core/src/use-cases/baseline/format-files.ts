// What Sentiness writes must pass the project's format script, and only the formatter knows how.
import { join } from 'node:path';
import type { Check } from '@sentiness/check-sdk';
import { FIRST_PARTY_CHECKS } from '@sentiness/checks';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import { withLock } from '@sentiness/kit/lock';
import { filesOfTask } from '@sentiness/kit/tasks';
import writeFileAtomic from 'write-file-atomic';
import type { Project } from '../../project/project.js';
import { sidesOf } from '../../project/sides.js';
import { planTasks } from '../../runner/plan/tasks.js';
import { editBaseline } from '../../services/baseline/write.js';
import { writtenConfig } from '../../services/config/load.js';
import { detectConfig } from '../../services/registry/detect.js';
import { loadCheck } from '../../services/registry/load-check.js';
import type { RunSettings } from '../../services/registry/supervise.js';
import { type Call, callCheck } from '../../services/tools/call-check.js';

type Texts = ReadonlyMap<string, string>;

/** A call for each task that covers any of these files, of the tools in use, enabled or not. */
export async function callsOn(
  project: Project,
  paths: readonly string[],
  isWanted: (check: Check) => boolean,
): Promise<readonly (Call & { readonly files: readonly string[] })[]> {
  if (paths.length === 0) return [];
  const { workingTree } = project;
  const [written, detected] = [
    await writtenConfig(project),
    await detectConfig(project, workingTree),
  ];
  const config = { ...written, checks: new Map([...detected.checks, ...written.checks]) };
  const settings: RunSettings = { runId: '', config, tier: 'fast', trigger: null, isDiff: false };
  const sides = sidesOf(project, workingTree);
  const calls = [];
  for (const id of [...config.checks.keys()].filter((one) => FIRST_PARTY_CHECKS.has(one))) {
    const loaded = await loadCheck(project, workingTree, config, id);
    if ('failure' in loaded || !isWanted(loaded.check)) continue;
    const tasks = await planTasks(project, settings, sides, loaded);
    const accepted = paths.filter((path) => loaded.check.accepts?.(path) ?? true);
    for (const task of 'failure' in tasks ? [] : tasks)
      calls.push({ loaded, settings, sides, task, files: filesOfTask(task, accepted) });
  }
  return calls.filter(({ files }) => files.length > 0);
}

/** A tool that fails is named. */
export async function asFormatted(project: Project, texts: Texts): Promise<Texts> {
  const formatted = new Map(texts);
  for (const call of await callsOn(project, [...texts.keys()], ({ setup }) => !!setup?.format)) {
    const { loaded, files } = call;
    const given = new Map([...formatted].filter(([file]) => files.includes(file)));
    const answer = await callCheck(project, call, async (ctx) =>
      loaded.check.setup?.format?.(ctx, given),
    );
    if ('failure' in answer)
      project.logger.warn(`${loaded.id} could not format ${files.join(', ')}. ${answer.failure}`);
    else for (const [file, text] of answer.value ?? []) formatted.set(file, text);
  }
  return formatted;
}

export function readTexts({ root }: Project, files: readonly string[]): Texts {
  return new Map(
    files.flatMap((file) => {
      const bytes = readBytesIfPresent(join(root, file));
      return bytes ? [[file, bytes.toString()] as const] : [];
    }),
  );
}

export async function formatFiles(project: Project, files: readonly string[]): Promise<void> {
  const texts = readTexts(project, files);
  for (const [file, text] of await asFormatted(project, texts)) {
    if (text !== texts.get(file)) await writeFileAtomic(join(project.root, file), text);
  }
}

/** A formatter that ignores the baseline leaves it with one entry to a line. Any other has its way. */
export async function editAndFormatBaseline<Summary>(
  project: Project,
  path: string,
  edit: Parameters<typeof editBaseline<Summary>>[2],
): Promise<Summary> {
  const summary = await editBaseline(project, path, edit);
  await withLock(join(project.root, path), () => formatFiles(project, [path]));
  return summary;
}
