import type { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sentiness } from '../support/cli.js';
import { hookedProject, publish, pushAsTeammate } from '../support/hooks.js';
import { NEW_BUG } from '../support/projects.js';

const NONE = '0'.repeat(40);
const CLEAN = { 'src/clean.js': 'export const clean = 1;\n' };
const THEIR_BUG = { 'src/theirs.js': 'export function pause() {\n  debugger;\n}\n' };

function line(project: TestProject, local: string, remote?: string) {
  const remoteId = remote ? project.git('rev-parse', remote) : NONE;
  return `${local} ${project.git('rev-parse', local)} refs/heads/${local} ${remoteId}\n`;
}

function prePush(project: TestProject, input: string) {
  return sentiness(project, ['hook', 'git', 'pre-push'], { input });
}

it('has nothing to say about no push, a delete, published work or a branch of other files', async () => {
  const project = hookedProject();
  publish(project);
  const tree = project.git('hash-object', '-t', 'tree', '-w', '--stdin');
  project.git('branch', 'pages', project.git('commit-tree', tree, '-m', 'Pages'));
  const deletion = `(delete) ${NONE} refs/heads/old ${project.git('rev-parse', 'HEAD')}\n`;
  for (const input of ['', '\n', deletion, line(project, 'main'), line(project, 'pages')]) {
    expect(await prePush(project, input)).toMatchObject({ exitCode: 0, stdout: '', stderr: '' });
  }
});

it('judges the tip of each ref once, and not the working tree', async () => {
  const project = hookedProject();
  publish(project);
  project.write(CLEAN).commit().git('tag', '-a', 'v1', '-m', 'First');
  project.git('checkout', '-qb', 'bad');
  project.write({ 'src/new.js': NEW_BUG }).commit().remove('src/new.js').write(THEIR_BUG);
  const input = line(project, 'main', 'origin/main') + line(project, 'v1') + line(project, 'bad');
  const { exitCode, stderr } = await prePush(project, input);
  expect(exitCode).toBe(1);
  expect(stderr.match(/^Sentiness.*?: \w+: [\w ]+\w/gm)).toEqual([
    'Sentiness, push to main: Passed: nothing new',
    'Sentiness, push to bad: Blocked: 1 new error',
  ]);
  expect(stderr).toContain('src/new.js:2:22');
});

it.each(['merge', 'rebase'])('does not blame a branch for what a %s brought in', async (how) => {
  const project = hookedProject();
  const remote = publish(project);
  project.git('checkout', '-qb', 'work');
  project.write(CLEAN).commit().git('push', '-q', 'origin', 'work');
  pushAsTeammate(remote, THEIR_BUG);
  project.git('fetch', '-q');
  project.git(how, 'origin/main');
  project.write({ 'src/new.js': NEW_BUG }).commit();
  const { stderr } = await prePush(project, line(project, 'work', 'origin/work'));
  expect(stderr).toContain('Blocked: 1 new error');
  expect(stderr).toContain('src/new.js');
});

it('does not blame a merge for what either side had already published', async () => {
  const project = hookedProject();
  const remote = publish(project);
  project.git('checkout', '-qb', 'work');
  project.write({ 'src/ours.js': NEW_BUG }).commit().git('push', '-q', 'origin', 'work');
  pushAsTeammate(remote, THEIR_BUG);
  project.git('fetch', '-q');
  project.git('merge', 'origin/main');
  expect((await prePush(project, line(project, 'work', 'origin/work'))).exitCode).toBe(0);
  project.append('src/ours.js', 'debugger;\n').commit();
  const { stderr } = await prePush(project, line(project, 'work', 'origin/work'));
  expect(stderr).toContain('Blocked: 1 new error');
  expect(stderr).toContain('src/ours.js:4');
});

it('judges a published branch again when it goes into main', async () => {
  const project = hookedProject();
  publish(project);
  project.write({ 'src/new.js': NEW_BUG }).commit().git('push', '-q', 'origin', 'main:draft');
  expect((await prePush(project, line(project, 'main', 'origin/main'))).exitCode).toBe(1);
});

it('judges a first push from the commit that brought the config', async () => {
  const project = hookedProject();
  expect((await prePush(project, line(project, 'main'))).stderr).toContain('nothing new');
  project.write({ 'src/new.js': NEW_BUG }).commit();
  expect((await prePush(project, line(project, 'main'))).stderr).toContain('Blocked: 1 new error');
});

it('refuses input that is not from git', async () => {
  const result = await prePush(hookedProject(), 'something else\n');
  expect(result).toMatchObject({ exitCode: 3, stdout: '' });
  expect(result.stderr).toContain('"something else" is not a line that git gives');
});
