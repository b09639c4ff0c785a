import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import * as review from '@sentiness/review';
import type { Project } from '../../../project/project.js';
import { projectFilesOf } from '../../../project/snapshot/snapshot.js';
import type { Command } from '../io/command.js';
import { hasColor, projectCommand } from '../io/output.js';

function inReview({ root, workingTree, host }: Project): review.Project {
  return { projectRoot: root, projectFiles: projectFilesOf(workingTree), env: host.env };
}

export const confirm: Command = projectCommand({}, (project, input) =>
  review.confirm(inReview(project), input.arguments[0]),
);

export const dismiss: Command = projectCommand(
  { reason: { value: 'text', description: 'Why it is no problem. Required' } },
  (project, input) => review.dismiss(inReview(project), input.arguments[0], input.text('reason')),
);

export const triage: Command = projectCommand({}, (project) => {
  const { stdin, stdout, signal, env } = project.host;
  if (!stdout.isTerminal || !stdin().isTTY || env.TERM === 'dumb')
    return review.listUndecided(inReview(project));
  const terminal = {
    input: stdin(),
    write: stdout.write,
    hasColor: hasColor(project.host, stdout),
  };
  return review.triage(inReview(project), { ...terminal, signal });
});

export const complete: Command = projectCommand(
  { output: { value: 'file', description: 'Where to write the report' } },
  (project, input) => {
    const [cwd, output] = [realpathSync.native(project.host.cwd), input.text('output')];
    return review.complete(inReview(project), output && resolve(cwd, output));
  },
);
