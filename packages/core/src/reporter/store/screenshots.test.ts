import { TestProject } from '@sentiness/test-utils';
import { expect, it, vi } from 'vitest';
import { check, finding, reportOf, times } from '../../../test/support/reports.js';
import { screenshotsOf } from './screenshots.js';

const MB = 2 ** 20;
const startingWith = (hex, size = 20) => Buffer.concat([Buffer.from(hex, 'hex')], size);
const png = (size) => startingWith('89504e470d0a1a0a', size);

function embedded(project, references, logger = { warn: vi.fn() }) {
  const report = reportOf([
    check(
      'tests',
      references.map((one) => finding({ references: [one] })),
    ),
  ]);
  return screenshotsOf(project.root, report, logger);
}

it('takes the type of an image from its bytes', () => {
  const project = new TestProject({ 'a.png': png(), 'b.png': startingWith('ffd8ff') });
  expect(Object.fromEntries(embedded(project, ['a.png', 'b.png']))).toEqual({
    'a.png': `data:image/png;base64,${png().toString('base64')}`,
    'b.png': expect.stringMatching(/^data:image\/jpeg;base64,/),
  });
});

it('embeds only real, small images from inside the project', () => {
  const outer = new TestProject({ 'elsewhere/private.png': png() });
  const files = {
    'text.png': 'TOKEN=1',
    'big.png': png(2 * MB + 1),
    'a.svg': '<svg/>',
    'folder.png/a': '',
  };
  const project = new TestProject(files, outer.path('project')).link(
    'linked',
    outer.path('elsewhere'),
  );
  const references = [
    ...['text.png', 'big.png', 'a.svg', 'folder.png', 'gone.png', 'odd\0.png'],
    ...['../elsewhere/private.png', outer.path('elsewhere/private.png'), 'linked/private.png'],
  ];
  expect(embedded(project, references).size).toBe(0);
});

it('stops at 16 MB, counting an image each time it is shown', () => {
  const names = times(9, (n) => `${n}.png`);
  const project = new TestProject(Object.fromEntries(names.map((name) => [name, png(2 * MB)])));
  expect([...embedded(project, names).keys()]).toEqual(names.slice(0, 8));
  expect([...embedded(project, ['0.png', ...names]).keys()]).toEqual(names.slice(0, 7));
});
