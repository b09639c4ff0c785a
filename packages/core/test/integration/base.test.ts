import { pathToFileURL } from 'node:url';
import { TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import {
  adopt,
  BASELINE,
  biomeProject,
  CONFIG,
  NEW_BUG,
  startBranch,
} from '../support/projects.js';

const GUARDED = { checks: { guard: {} } };

/** `main`, then `develop`, then `work`, each with a file of its own. */
function history(config: object = GUARDED): TestProject {
  const project = new TestProject({ [CONFIG]: config }).commit();
  project.git('checkout', '-q', '-b', 'develop');
  return startBranch(project.write({ develop: '' }))
    .write({ work: '1' })
    .commit();
}

function clone(origin: TestProject, ...flags: string[]): TestProject {
  const project = new TestProject();
  project.git('clone', '-q', ...flags, pathToFileURL(origin.root).href, '.');
  return project;
}

async function baseOf(project: TestProject, flags: string[] = [], env = {}) {
  const { json } = await sentiness(project, ['check', '--diff', ...flags], { env });
  return json.error ?? [json.context.baseRef, ...json.context.changedFiles];
}

it('prefers --base, then the CI target, then the config, then the default branch', async () => {
  const project = history({ ...GUARDED, base: 'develop' });
  const gitLab = { CI_MERGE_REQUEST_DIFF_BASE_SHA: project.git('rev-parse', 'main') };
  expect(await baseOf(project, ['--base=HEAD'], gitLab)).toEqual(['HEAD']);
  expect(await baseOf(project, [], gitLab)).toEqual([expect.any(String), 'develop', 'work']);
  expect(await baseOf(project)).toEqual(['develop', 'work']);
  expect(await baseOf(history())).toEqual(['main', 'develop', 'work']);
});

it('reads a pull request and a push on GitHub', async () => {
  const project = clone(history());
  expect(await baseOf(project, [], { GITHUB_BASE_REF: 'develop' })).toEqual([
    'origin/develop',
    'work',
  ]);
  const before = project.git('rev-parse', 'HEAD~1');
  const env = { GITHUB_EVENT_PATH: new TestProject({ event: { before } }).path('event') };
  expect(await baseOf(project, [], env)).toEqual([before, 'work']);
});

it('takes what is unpushed as the change on the default branch itself', async () => {
  const project = clone(new TestProject({ [CONFIG]: GUARDED }).commit());
  expect(await baseOf(project.write({ unpushed: '' }).commit())).toEqual([
    'origin/main',
    'unpushed',
  ]);
});

it('prefers the remote default branch to a local one that is behind it', async () => {
  const project = history();
  project.git('update-ref', 'refs/remotes/origin/main', 'develop');
  expect(await baseOf(project)).toEqual(['origin/main', 'work']);
});

it('keeps a ref that looks like a number as it is', async () => {
  const project = history();
  project.git('branch', '0123e4', 'develop');
  expect(await baseOf(project, ['--base', '0123e4'])).toEqual(['0123e4', 'work']);
});

it('refuses a named base that does not exist, also one that looks like a flag', async () => {
  for (const ref of ['origin/nowhere', '--all']) {
    expect(await baseOf(history(), [`--base=${ref}`])).toMatchObject({
      code: 'BASE_NOT_FOUND',
      message: expect.stringContaining(ref),
    });
  }
});

it('falls back to HEAD and says so, except in CI', async () => {
  const project = history();
  project.git('branch', '-m', 'main', 'trunk');
  expect((await sentiness(project, ['check'])).report.notes).toEqual([
    expect.stringContaining('No base branch'),
  ]);
  const inCi = await sentiness(project, ['check'], { env: { CI: 'true' } });
  expect([inCi.exitCode, inCi.json.error.message]).toEqual([
    3,
    expect.stringContaining('fetch-depth: 0'),
  ]);
});

it('does not take a shallow CI clone for a branch with no change', async () => {
  const project = clone(history(), '--depth=1');
  expect(await baseOf(project, [], { CI: 'true' })).toMatchObject({ code: 'BASE_NOT_FOUND' });
});

it('does not let a guarded change choose its own base', async () => {
  const project = history().write({ [CONFIG]: { ...GUARDED, base: 'HEAD' } });
  expect(await baseOf(project)).toEqual(['main', 'develop', CONFIG, 'work']);
});

it("gives git's own words when git fails", async () => {
  const project = new TestProject({ [CONFIG]: GUARDED })
    .commit()
    .write({ '.git/index': 'damaged' });
  const { exitCode, json } = await sentiness(project, ['check']);
  expect([exitCode, json.error.code]).toEqual([3, 'GIT_FAILED']);
  expect(json.error.message).toContain('index file');
});

describe('in CI', () => {
  const gitHub = (name: string, branch: string, event: object = {}) => ({
    GITHUB_EVENT_NAME: name,
    GITHUB_REF: `refs/heads/${branch}`,
    GITHUB_EVENT_PATH: new TestProject({
      event: { repository: { default_branch: 'main' }, ...event },
    }).path('event'),
  });
  const gitLab = (source: string, branch: string, before: string) => ({
    CI_PIPELINE_SOURCE: source,
    CI_COMMIT_BRANCH: branch,
    CI_DEFAULT_BRANCH: 'main',
    CI_COMMIT_BEFORE_SHA: before,
  });

  it('judges a push against the default branch, unless it is to a branch that work is merged into', async () => {
    const project = clone(history());
    const before = project.git('rev-parse', 'HEAD~1');
    const whole = ['origin/main', 'develop', 'work'];
    expect(await baseOf(project, [], gitHub('push', 'work', { before }))).toEqual(whole);
    expect(await baseOf(project, [], gitLab('push', 'work', before))).toEqual(whole);
    expect(await baseOf(project, [], gitLab('schedule', 'work', before))).toEqual(whole);
    expect(await baseOf(project, [], gitLab('push', 'main', before))).toEqual([before, 'work']);
    project.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/work');
    expect(await baseOf(project, [], gitHub('push', 'work', { before, repository: {} }))).toEqual(
      whole,
    );
    project.git('update-ref', '-d', 'refs/remotes/origin/main');
    expect(await baseOf(project, [], gitLab('push', 'work', before))).toMatchObject({
      code: 'BASE_NOT_FOUND',
    });
  });

  it('judges the whole project where the base would be the commit itself', async () => {
    const project = await adopt(biomeProject());
    project.git('checkout', '-q', 'main');
    const head = project.write({ 'src/new.js': NEW_BUG }).commit().git('rev-parse', 'HEAD');
    project.write({ 'install.log': '' });
    const judge = (env: object, ...flags: string[]) =>
      sentiness(project, ['check', '--diff', ...flags], { env: { CI: 'true', ...env } });
    for (const [env, ...flags] of [
      [gitHub('push', 'main', { before: 'a'.repeat(40) })],
      [gitHub('schedule', 'main')],
      [gitHub('push', 'new-branch', { before: '0'.repeat(40) })],
      [gitLab('web', 'main', head)],
      [{ CI_MERGE_REQUEST_DIFF_BASE_SHA: head }],
      [{ CI: undefined, TF_BUILD: 'True' }],
      [{}, '--base=main'],
    ] as const) {
      const result = await judge(env, ...flags);
      expect([result.exitCode, ...result.findings()]).toEqual([1, 'src/new.js:2 noDoubleEquals']);
    }

    // Uncommitted work is a change, unless the service says that it runs for the commit.
    project.append('src/loans.js', '// A note.\n');
    expect((await judge({})).exitCode).toBe(0);
    expect((await judge(gitHub('schedule', 'main'), '--base=HEAD')).exitCode).toBe(0);
    const { exitCode, report } = await sentiness(project.remove(BASELINE), ['check', '--diff'], {
      env: gitHub('schedule', 'main'),
    });
    expect([exitCode, report.checks[0].errorMessage]).toEqual([
      3,
      expect.stringContaining('no baseline'),
    ]);
  });
});
