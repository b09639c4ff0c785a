import { spawnSync } from 'node:child_process';
import {
  callOf,
  cleanEnv,
  packageFolder,
  runCalls,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { total } from '../test/total.js';
import jscpd from './index.js';

const FILES = {
  'app/package.json': { jscpd: { minLines: 6 } },
  'app/ci/strict.json': { path: ['../src'], exitCode: 1 },
  'app/src/a.js': total('a'),
  'app/src/b.js': total('b'),
  'app/lib/c.ts': total('c'),
  'other/d.js': total('d'),
};
const clone = (severity) => `app/src/b.js:1 ${severity} duplicate-code`;

it.each([
  'jscpd --semantic src',
  'jscpd --baseline-from-ref main',
  'jscpd --dead-code',
  'jscpd packages/*/src',
  'jscpd ../elsewhere',
  'jscpd -c ../elsewhere.json',
])('does not stand in for `%s`', (command) => {
  expect(jscpd.followScript(callOf(command))).toBeUndefined();
});

describe.each([
  ['jscpd', '--exit-code'],
  ['jscpd-4', '--exitCode=1'],
])("with %s, gives the script's own verdict", (alias, exitCode) => {
  const projectWith = () =>
    new TestProject(FILES).install({ jscpd: packageFolder(alias, import.meta.url) });

  it.each([
    ['src -r console', [clone('warning')]],
    [`src lib ${exitCode}`, [clone('error')]],
    [`${exitCode} --format typescript src lib`, []],
    [`${exitCode} --ignore **/b.js src`, []],
    ['-t 90 src', [clone('warning')]],
    ['-t 10 src', ['app/package.json error over-threshold', clone('error')]],
    ['-c ci/strict.json', [clone('error')]],
  ])('jscpd %s', async (words, expected) => {
    const project = projectWith();
    const call = callOf(`jscpd ${words}`, 'app');
    expect(summarize(await runCalls(jscpd, project, [call]))).toEqual(expected);
    const { bin } = JSON.parse(project.read('node_modules/jscpd/package.json'));
    const script = project.path(`node_modules/jscpd/${bin.jscpd ?? bin}`);
    const options = { cwd: project.path('app'), env: cleanEnv() };
    const bare = spawnSync(process.execPath, [script, ...call.args], options);
    expect(bare.status).toBe(expected.includes(clone('error')) ? 1 : 0);
  });

  it('takes the exit code from package.json', async () => {
    const project = projectWith().write({ 'app/package.json': { jscpd: { exitCode: 1 } } });
    const result = await runCalls(jscpd, project, [callOf('jscpd', 'app')]);
    expect(summarize(result)).toEqual([clone('error')]);
  });

  it('cannot judge without the config that it names', async () => {
    const { errorMessage } = await runCalls(jscpd, projectWith(), [callOf('jscpd -c gone.json')]);
    expect(errorMessage).toContain('There is no gone.json');
  });
});
