import { spawnSync } from 'node:child_process';
import { cleanEnv, type Files, TestProject } from '@sentiness/test-utils';
import { withProject } from '../../src/project/project.js';
import { inspectHooks } from '../../src/use-cases/install/hooks.js';
import { BUILT_CLI, REPOSITORY_ROOT } from './cli.js';
import { biomeProject } from './projects.js';

/** A committed project with old debt, that has Sentiness among its packages. */
export function hookedProject(files: Files = {}): TestProject {
  return biomeProject(files).install({ sentiness: REPOSITORY_ROOT }).commit();
}

/** Pushes `main` to a new bare repository, which becomes `origin`. */
export function publish(project: TestProject): TestProject {
  const remote = new TestProject();
  remote.git('init', '-q', '--bare', '-b', 'main');
  project.git('remote', 'add', 'origin', remote.root);
  project.git('push', '-q', '-u', 'origin', 'main');
  return remote;
}

/** Someone else's commit arrives on the remote's `main`. */
export function pushAsTeammate(remote: TestProject, files: Files): void {
  const clone = new TestProject();
  clone.git('clone', '-q', remote.root, '.');
  clone.write(files).commit('Teammate').git('push', '-q');
}

/** Runs a git command that a hook may refuse. */
export function tryGit(project: TestProject, ...args: string[]) {
  const options = { cwd: project.root, env: cleanEnv(), encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync('git', args, options);
  return { isRefused: status !== 0, output: stdout + stderr };
}

export function inspect(project: TestProject, env = {}) {
  const silent = { isTerminal: false, write: () => Promise.resolve() };
  const host = {
    cwd: project.root,
    env: { ...cleanEnv(), ...env },
    cliPath: BUILT_CLI,
    stdin: () => process.stdin,
    stdout: silent,
    stderr: silent,
    signal: new AbortController().signal,
  };
  return withProject(host, inspectHooks);
}

export async function problemsOf(project: TestProject, env = {}) {
  return (await inspect(project, env)).flatMap(({ problems }) => problems);
}
