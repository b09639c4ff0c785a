import { pathToFileURL } from 'node:url';
import { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { CONFIG, startBranch } from '../support/projects.js';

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
