import { existsSync } from 'node:fs';
import { plainText } from '@sentiness/kit';
import { locateProject } from '../../../project/locate.js';
import { withProject } from '../../../project/project.js';
import { describeFailure } from '../../../system/errors.js';
import type { Host } from '../../../system/host.js';
import { GIT_HOOKS, type GitHook } from '../../../use-cases/install/git-hooks/manager.js';
import { judgeCommit, judgePush, type Verdict } from '../../git-hooks/judge.js';
import { type Command, oneOf } from '../io/command.js';
import { withProgress } from '../io/progress.js';
import { PROJECT_FLAG } from './hook.js';

/** A failure is told in words too. Off a terminal, other commands would print it as JSON. */
async function verdictOf(hook: GitHook, host: Host): Promise<Verdict> {
  const judge = hook === 'pre-commit' ? judgeCommit : judgePush;
  try {
    return await withProject(host, (project) =>
      withProgress(host, (progress) => judge(project, progress), { isPipedToo: true }),
    );
  } catch (error) {
    const reason = plainText(describeFailure(error).message);
    return { exitCode: 3, text: `Sentiness could not judge, so ${hook} refuses. ${reason}\n` };
  }
}

export const gitHook: Command = {
  flags: PROJECT_FLAG,
  async run(input, host) {
    const hook = oneOf('git hook', input.arguments[0] ?? '', GIT_HOOKS);
    const cwd = locateProject(host.cwd, input.text('project') ?? '');
    // Git's own hooks serve every branch, also those from before the project.
    const { exitCode, text } = existsSync(cwd)
      ? await verdictOf(hook, { ...host, cwd })
      : { exitCode: 0, text: `Sentiness: Skipped: this checkout has no ${plainText(cwd)}\n` };
    await host.stderr.write(text);
    return exitCode;
  },
};
