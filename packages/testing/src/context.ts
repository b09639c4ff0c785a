import { cpSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type {
  Check,
  CheckContext,
  CheckResult,
  ProcessRunner,
  ScriptCall,
} from '@sentiness/check-sdk';
import { once, programFolders, unionBy } from '@sentiness/kit';
import { diskAt } from '@sentiness/kit/disk';
import { runProcess } from '@sentiness/kit/processes';
import { filesOfTask } from '@sentiness/kit/tasks';

const MAX_TOOL_MS = 170_000;

function realProcesses(cwd: string, env: CheckContext['env']): ProcessRunner {
  return {
    execFile: (command, args, options = {}) =>
      runProcess({
        command,
        args,
        cwd: resolve(cwd, options.cwd ?? '.'),
        env: { ...env, PATH: programFolders(cwd, env).join(delimiter), ...options.env },
        input: options.input,
        signal: AbortSignal.timeout(options.timeoutMs ?? MAX_TOOL_MS),
      }),
  };
}

/** Every file but those of git and of installed packages. */
export function filesIn(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== '.git' && name !== 'node_modules')
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(root, `${folder}${entry.name}/`) : [folder + entry.name],
    )
    .sort();
}

/** A user's plain environment, without the tools of the package whose tests are running. */
export function plainEnv(): Record<string, string | undefined> {
  const names = /^(PATH|PATHEXT|HOME|USERPROFILE|TMPDIR|TEMP|TMP|SYSTEMROOT|COMSPEC)$/i;
  const inherited = Object.entries(process.env).filter(([name]) => names.test(name));
  const folders = (process.env.PATH ?? '').split(delimiter);
  return {
    ...Object.fromEntries(inherited.map(([name, value]) => [name.toUpperCase(), value])),
    PATH: folders.filter((folder) => !folder.includes('node_modules')).join(delimiter),
    NO_COLOR: '1',
  };
}

/** The context that Sentiness would give a check, on the real disk and with real processes. */
export function contextFor(
  check: Check,
  root: string,
  makeFolder: () => string,
  overrides: Partial<CheckContext> = {},
): CheckContext {
  const env = overrides.env ?? plainEnv();
  const projectFiles = filesIn(root);
  const folder = (): (() => Promise<string>) => once(async () => makeFolder());
  const copy = once(async () => {
    const target = makeFolder();
    cpSync(root, target, { recursive: true, verbatimSymlinks: true });
    return target;
  });
  const ignore = (): undefined => undefined;
  const changed = overrides.change?.files.filter(({ status }) => status !== 'deleted') ?? [];
  return {
    checkId: check.id,
    cwd: root,
    projectRoot: root,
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
    fs: diskAt(root),
    process: realProcesses(root, env),
    folders: { scratch: folder(), state: folder(), artifacts: folder(), copy },
    env,
    checkConfig: {},
    ...overrides,
  };
}

/** One context for each of the check's tasks, when the project's scripts make these `calls`. */
export async function taskContexts(
  check: Check,
  ctx: CheckContext,
  calls: readonly ScriptCall[] = [],
): Promise<readonly CheckContext[]> {
  const requested = calls.flatMap((call) => check.followScript?.(call) ?? []);
  const tasks = (await check.tasks?.({ ...ctx, requested })) ?? requested;
  if (tasks.length === 0) return [ctx];
  return tasks.map((task) => ({ ...ctx, task, files: filesOfTask(task, ctx.files) }));
}

/** Runs each task in turn. The first that cannot judge speaks for all, and a shared file counts once. */
export async function runTasks(
  check: Check,
  ctx: CheckContext,
  calls?: readonly ScriptCall[],
): Promise<CheckResult> {
  const results: CheckResult[] = [];
  try {
    for (const one of await taskContexts(check, ctx, calls)) results.push(await check.run(one));
  } catch (error) {
    // By name, as the check has its own copy of the class.
    if (!(error instanceof Error) || error.name !== 'CheckFailure') throw error;
    return { status: 'error', findings: [], errorMessage: error.message, durationMs: 0 };
  }
  const findings = unionBy(
    results.map((result) => result.findings),
    (one) => JSON.stringify(one),
  );
  const statuses = ['error', 'violations', 'ok', 'skipped'];
  const worst = results.reduce((a, b) =>
    statuses.indexOf(b.status) < statuses.indexOf(a.status) ? b : a,
  );
  return { ...worst, findings };
}
