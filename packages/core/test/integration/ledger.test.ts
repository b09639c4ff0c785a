// What keeps a worker from being stale.
import { renameSync, symlinkSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Ledger } from '@sentiness/kit/programs/ledger';
import { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';

// What was written a moment ago has no stamp, and is always looked at again.
const aged = () => delay(50);

function link(project: TestProject, path: string, target: string): void {
  symlinkSync(project.path(target), project.remove(path).path(path), 'junction');
}

const retarget = (path: string) => (project: TestProject) => link(project, path, 'other');

it.each([
  ['read', 'lib/deep/a.ts', (project) => project.write({ 'lib/deep/a.ts': '2' })],
  ['listed', 'lib/deep', (project) => project.write({ 'lib/deep/b.ts': '' })],
  ['probed', 'lib/deep/b.ts', (project) => project.write({ 'lib/deep/b.ts': '' })],
  ['probed', 'lib/new/deep/b.ts', (project) => project.write({ 'lib/new/deep/b.ts': '' })],
  ['probed', 'lib/deep/a.ts', (project) => project.remove('lib/deep/a.ts')],
  ['probed', 'links/dangling', (project) => project.write({ 'lib/later/b.ts': '' })],
  ['probed', 'links/lib/deep/a.ts', retarget('links/lib')],
  ['resolved', 'links/twice', retarget('hops/lib')],
  ['resolved', 'links/twice/deep', retarget('hops/lib')],
  [
    'resolved',
    'lib/deep/a.ts',
    (project) => {
      renameSync(project.path('lib'), project.path('moved'));
      link(project, 'lib', 'moved');
    },
  ],
] as const)(
  'notices a change to what was %s at %s, after it has held',
  async (use, path, change) => {
    const project = new TestProject({
      'lib/deep/a.ts': '1',
      'other/deep/c.ts': '',
      'links/.keep': '',
      'hops/.keep': '',
    });
    link(project, 'links/lib', 'lib');
    link(project, 'links/dangling', 'lib/later');
    link(project, 'hops/lib', 'lib');
    link(project, 'links/twice', 'hops/lib');
    await aged();
    const ledger = new Ledger();
    ledger.note(use, project.path(path));
    ledger.settle();
    expect([ledger.isCurrent(), ledger.isCurrent()]).toEqual([true, true]);
    project.write({ 'links/unrelated': '' });
    await aged();
    expect(ledger.isCurrent()).toBe(true);

    change(project);
    await aged();
    expect(ledger.isCurrent()).toBe(false);
  },
);
