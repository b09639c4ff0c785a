// What `init` wrote must not fail the project's lint script.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '@sentiness/check-sdk';
import { groupBy } from '@sentiness/kit';
import { JSON_CONFIG, PLAIN_CONFIG } from '../../model/own-paths.js';
import { type Project, withProject } from '../../project/project.js';
import { projectFilesOf } from '../../project/snapshot/snapshot.js';
import { callCheck } from '../../services/tools/call-check.js';
import { callsOn } from '../baseline/format-files.js';
import { ok, type Remark, warning } from './remark.js';

/** The linters' errors in the files that have come since the project was opened. */
function errorsInNewFiles({ host, workingTree }: Project): Promise<readonly Finding[]> {
  return withProject(host, async (now) => {
    const added = projectFilesOf(now.workingTree).filter((file) => !workingTree.has(file));
    const findings: Finding[] = [];
    for (const call of await callsOn(now, added, ({ setup }) => setup?.group === 'linter')) {
      // A linter that cannot run has been named already.
      const answer = await callCheck(now, call, (ctx) => call.loaded.check.run(ctx));
      if ('value' in answer) findings.push(...answer.value.findings);
    }
    return findings.filter(
      ({ severity, location }) => severity === 'error' && added.includes(location.file),
    );
  });
}

function describeErrors(errors: readonly Finding[]): readonly Remark[] {
  return [...groupBy(errors, ({ checkId }) => checkId)].map(([id, own]) => {
    const files = [...new Set(own.map(({ location }) => location.file))].join(', ');
    return warning(
      'ignore',
      `${id} rejects ${files}, which init wrote.`,
      `Have ${id} ignore that.`,
    );
  });
}

/** Gives the config its other name if that helps, and names whatever is still rejected. */
export async function lintWritten(project: Project): Promise<readonly Remark[]> {
  const at = (name: string): string => join(project.root, name);
  const rejects = (errors: readonly Finding[], file: string): boolean =>
    errors.some(({ location }) => location.file === file);
  const errors = await errorsInNewFiles(project);
  if (!rejects(errors, JSON_CONFIG)) return describeErrors(errors);
  renameSync(at(JSON_CONFIG), at(PLAIN_CONFIG));
  const left = await errorsInNewFiles(project);
  if (rejects(left, PLAIN_CONFIG)) {
    renameSync(at(PLAIN_CONFIG), at(JSON_CONFIG));
    return describeErrors(errors);
  }
  const renamed = `Renamed the config to ${PLAIN_CONFIG}, as your linter takes ${JSON_CONFIG} for code.`;
  return [ok('config', renamed), ...describeErrors(left)];
}
