// What Sentiness writes must pass the project's format script, and only the formatter knows how.
import { join } from 'node:path';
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
import { callCheck } from '../../services/tools/call-check.js';

type Texts = ReadonlyMap<string, string>;

/** Asks each formatter that the project uses, be its check enabled or not. One that fails is named. */
export async function asFormatted(project: Project, texts: Texts): Promise<Texts> {
  if (texts.size === 0) return texts;
  const { workingTree, logger } = project;
  const [written, detected] = [
    await writtenConfig(project),
    await detectConfig(project, workingTree),
  ];
  const config = { ...written, checks: new Map([...detected.checks, ...written.checks]) };
  const settings: RunSettings = {
    runId: '',
    config,
    tier: 'fast',
    trigger: null,
    isDiff: false,
    timeoutMs: undefined,
  };
  const sides = sidesOf(project, workingTree);
  const formatted = new Map(texts);
  for (const id of [...config.checks.keys()].filter((one) => FIRST_PARTY_CHECKS.has(one))) {
    const loaded = await loadCheck(project, workingTree, config, id);
    const format = 'check' in loaded && loaded.check.setup?.format;
    if (!format) continue;
    const tasks = await planTasks(project, settings, sides, loaded);
    for (const task of 'failure' in tasks ? [] : tasks) {
      const files = filesOfTask(task, [...formatted.keys()]);
      if (files.length === 0) continue;
      const given = new Map([...formatted].filter(([file]) => files.includes(file)));
      const answer = await callCheck(project, { loaded, settings, sides, task, files }, (ctx) =>
        format(ctx, given),
      );
      if ('failure' in answer)
        logger.warn(`${id} could not format ${files.join(', ')}. ${answer.failure}`);
      else for (const [file, text] of answer.value) formatted.set(file, text);
    }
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
