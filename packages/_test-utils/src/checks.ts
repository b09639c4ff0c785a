// The public harness, for a `TestProject`.
import { spawnSync } from 'node:child_process';
import type {
  Change,
  ChangedFile,
  Check,
  CheckContext,
  CheckResult,
  LineRange,
  ScriptCall,
} from '@sentiness/check-sdk';
import { type Contract, describeContract as describePublic, type Sample } from '@sentiness/testing';
import { contextFor, runTasks } from '@sentiness/testing/context';
import { describe, it } from 'vitest';
import { cleanEnv } from './environment.js';
import { type TestProject, temporaryFolder } from './project.js';

export type ContractCase = {
  readonly project: TestProject;
  readonly context?: Partial<CheckContext>;
};

type Arrange = () => ContractCase | Promise<ContractCase>;

export function makeContext(
  check: Check,
  project: TestProject,
  overrides: Partial<CheckContext> = {},
): CheckContext {
  return contextFor(check, project.root, temporaryFolder, { env: cleanEnv(), ...overrides });
}

export function runCheck(...args: Parameters<typeof makeContext>): Promise<CheckResult> {
  return runTasks(args[0], makeContext(...args));
}

/** A call as a script in `folder` would make it. No word of `command` may hold a space. */
export function callOf(command: string, folder = '.'): ScriptCall {
  const [program = '', ...args] = command.split(' ');
  return { folder, program, args };
}

/** Runs the tasks that a check makes of the calls in a project's scripts. */
export function runCalls(
  check: Check,
  project: TestProject,
  calls: readonly ScriptCall[],
  overrides: Partial<CheckContext> = {},
): Promise<CheckResult> {
  return runTasks(check, makeContext(check, project, overrides), calls);
}

export function describeContract(
  title: string,
  check: Check,
  {
    clean,
    dirty,
    broken,
    expected,
  }: Record<'clean' | 'dirty' | 'broken', Arrange> & Pick<Contract, 'expected'>,
): void {
  const asSample = (arrange: Arrange) => async (): Promise<Sample> => {
    const { project, context } = await arrange();
    return { root: project.root, context: { env: cleanEnv(), ...context } };
  };
  const samples = { clean: asSample(clean), dirty: asSample(dirty), broken: asSample(broken) };
  describe(title, () => describePublic(check, { ...samples, expected }, { describe, it }));
}

/** What a project changed since its last commit, as real git sees it. */
export function changeSinceCommit(project: TestProject): Change {
  project.git('add', '-A', '--', '.');
  const diff = (...args: string[]): string =>
    project.git('--literal-pathspecs', 'diff', '--cached', ...args);
  const names = (filter: string): string[] =>
    diff('--no-renames', '--name-only', '-z', `--diff-filter=${filter}`)
      .split('\0')
      .filter(Boolean);
  const [added, modified, deleted] = [names('A'), names('M'), names('D')];
  const sourceOf = (path: string): string | undefined =>
    deleted.find(
      (old) => project.git('rev-parse', `HEAD:${old}`) === project.git('rev-parse', `:${path}`),
    );
  const files = [
    ...added.map((path): ChangedFile => {
      const movedFrom = sourceOf(path);
      return { path, status: 'added', ...(movedFrom && { movedFrom }) };
    }),
    ...modified.map((path): ChangedFile => ({ path, status: 'modified' })),
    ...deleted.map((path): ChangedFile => ({ path, status: 'deleted' })),
  ];
  return {
    baseCommit: project.git('rev-parse', 'HEAD'),
    files,
    async readBase(path) {
      const options = { cwd: project.root, env: cleanEnv(), encoding: 'utf8' } as const;
      const { status, stdout } = spawnSync('git', ['show', `HEAD:${path}`], options);
      return status === 0 ? stdout : undefined;
    },
    async changedLines(path): Promise<LineRange[]> {
      if (files.some((file) => file.path === path && file.movedFrom)) return [];
      return [...diff('-U0', '--', path).matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)]
        .map(([, start, count = '1']) => ({
          start: Number(start),
          end: Number(start) + Number(count) - 1,
        }))
        .filter(({ start, end }) => end >= start);
    },
  };
}
