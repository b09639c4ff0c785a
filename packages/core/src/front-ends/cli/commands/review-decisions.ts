import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Answer, Project as ReviewProject } from '@sentiness/review';
import * as review from '@sentiness/review';
import { withProject } from '../../../project/project.js';
import { projectFilesOf } from '../../../project/snapshot/snapshot.js';
import type { Host } from '../../../system/host.js';
import type { Command, Input } from '../io/command.js';
import { ANSWER_FLAGS, answerPrinter, hasColor } from '../io/output.js';

type Action = (project: ReviewProject, input: Input, host: Host) => Promise<Answer>;

function answering(action: Action): Command['run'] {
  return (input, host) => {
    const print = answerPrinter(input, host);
    return withProject(host, async ({ root, workingTree }) => {
      const project = {
        projectRoot: root,
        projectFiles: projectFilesOf(workingTree),
        env: host.env,
      };

      const { json, lines } = await action(project, input, host);
      await print(json, lines);
      return 0;
    });
  };
}

export const confirm: Command = {
  maxArguments: 1,
  flags: ANSWER_FLAGS,
  run: answering((project, input) => review.confirm(project, input.arguments[0])),
};

export const dismiss: Command = {
  maxArguments: 1,
  flags: {
    reason: { value: 'text', description: 'Why it is no problem. Required' },
    ...ANSWER_FLAGS,
  },
  run: answering((project, input) =>
    review.dismiss(project, input.arguments[0], input.text('reason')),
  ),
};

export const triage: Command = {
  flags: ANSWER_FLAGS,
  run: answering((project, _, host) => {
    const { stdin, stdout, signal, env } = host;
    if (!stdout.isTerminal || !stdin().isTTY || env.TERM === 'dumb')
      return review.listUndecided(project);
    return review.triage(project, {
      input: stdin(),
      write: stdout.write,
      hasColor: hasColor(host, stdout),
      signal,
    });
  }),
};

export const complete: Command = {
  flags: { output: { value: 'file', description: 'Where to write the report' }, ...ANSWER_FLAGS },
  run: answering((project, input, { cwd }) => {
    const output = input.text('output');
    return review.complete(project, output && resolve(realpathSync.native(cwd), output));
  }),
};
