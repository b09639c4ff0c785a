// One task's tests, where they stand, and what a run of them gives.
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { CheckContext, ExecFileResult, Task, TestCoverage } from '@sentiness/check-sdk';
import { projectPath } from '@sentiness/kit';
import { lstatIfPresent } from '@sentiness/kit/disk';
import { fromTask } from '@sentiness/kit/tasks';
import picomatch from 'picomatch';
import type { Event } from './protocol.js';

export type TestTask = Task & {
  readonly program: string;
  readonly args: readonly string[];
  readonly junit: string | undefined;
};

export type Suite = {
  readonly ctx: CheckContext;
  readonly task: TestTask;
  /** The real path of the project, or of the copy that was built for these tests. */
  readonly root: string;
  /** Where tests that use `sentiness/e2e` leave their records. */
  readonly telemetry: string;
};

export type Run = {
  readonly events: readonly Event[];
  readonly output: ExecFileResult;
  /** True if only its exit code is known. */
  readonly isBare?: boolean;
  readonly coverage?: Pick<TestCoverage, 'report' | 'reason'> | undefined;
};

/** Under `CI` no runner watches or writes a snapshot. The others would steer it from outside. */
export function variablesFor(
  { telemetry }: Suite,
  { env }: Pick<Task, 'env'>,
): Readonly<Record<string, string | undefined>> {
  const fixed = { UPDATE_SNAPSHOT: undefined, NODE_TEST_CONTEXT: undefined };
  return { CI: 'true', ...env, ...fixed, SENTINESS_TELEMETRY_DIR: telemetry };
}

export function manifestOf({ folder }: Task): string {
  return posix.join(folder, 'package.json');
}

/** The files that a glob matches from the task's folder. Those of a build are not the project's. */
function filesMatching({ ctx, task, root }: Suite, glob: string): readonly string[] {
  const base = posix.join(task.folder, picomatch.scan(glob).base);
  const isListed = base === '.' || ctx.projectFiles.some((file) => file.startsWith(`${base}/`));
  const generated = (): readonly string[] =>
    lstatIfPresent(join(root, base))?.isDirectory()
      ? readdirSync(join(root, base), { recursive: true, encoding: 'utf8' }).map((name) =>
          projectPath(root, join(base, name)),
        )
      : [];
  const isMatch = picomatch(posix.normalize(glob), { windows: false });
  return (isListed ? ctx.projectFiles : generated())
    .map((file) => fromTask(task, file))
    .filter((file) => isMatch(file));
}

/** Does for a script's globs what its shell would have done. */
export function expanded(suite: Suite, words: readonly string[]): readonly string[] {
  return words.flatMap((word) => {
    const matches = /^[^-].*\*|^\*/.test(word) ? filesMatching(suite, word) : [];
    return matches.length > 0 ? matches.toSorted() : word;
  });
}
