import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import {
  type Change,
  type ChangedFile,
  type Check,
  type CheckContext,
  type CheckResult,
  diskAt,
  type LineRange,
  type ProcessRunner,
  programFolders,
} from '@sentiness/check-sdk';
import { cleanEnv } from './environment.js';
import { type TestProject, temporaryFolder } from './project.js';

function realProcesses(cwd: string, env: CheckContext['env']): ProcessRunner {
  return {
    async execFile(command, args, options = {}) {
      const PATH = programFolders(cwd, env).join(delimiter);
      const { stdout, stderr, status, signal, error } = spawnSync(command, args, {
        cwd: options.cwd ?? cwd,
        env: { ...env, PATH, ...options.env },
        input: options.input ?? '',
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        timeout: options.timeoutMs ?? 170_000,
      });
      if (status === null && signal === null) {
        return { stdout: '', stderr: String(error), exitCode: 127 };
      }
      return { stdout, stderr, exitCode: status ?? -1, ...(signal && { signal }) };
    },
  };
}

/** The context that core would give a check, on the real disk and with real processes. */
export function makeContext(
  check: Check,
  project: TestProject,
  overrides: Partial<CheckContext> = {},
): CheckContext {
  const env = overrides.env ?? cleanEnv();
  const projectFiles = project.list();
  const [scratch, state, artifacts] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  const ignore = (): undefined => undefined;
  const changed = overrides.change?.files.filter(({ status }) => status !== 'deleted') ?? [];
  return {
    checkId: check.id,
    cwd: project.root,
    projectRoot: project.root,
    tier: check.defaultTier,
    trigger: null,
    baseRef: overrides.change ? 'main' : null,
    changedFiles: changed.map(({ path }) => path),
    diffOnly: false,
    change: null,
    files: projectFiles.filter((file) => check.accepts?.(file) ?? true),
    projectFiles,
    signal: new AbortController().signal,
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    fs: diskAt(project.root),
    process: realProcesses(project.root, env),
    folders: {
      scratch: async () => scratch,
      state: async () => state,
      artifacts: async () => artifacts,
    },
    env,
    checkConfig: {},
    ...overrides,
  };
}

export function runCheck(
  check: Check,
  project: TestProject,
  overrides: Partial<CheckContext> = {},
): Promise<CheckResult> {
  return check.run(makeContext(check, project, overrides));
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
