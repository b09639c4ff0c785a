import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadedCheck, settingsWith } from '../../../test/support/plans.js';
import { rulesOf } from '../../model/scopes.js';
import { decide } from './checks.js';
import { tierToRun } from './request.js';
import { narrowing, normalizeTasks, selectFiles } from './tasks.js';

describe('a check', () => {
  const slow = loadedCheck({ defaultTier: 'slow' });
  const opinion = loadedCheck({ scope: 'opinion' });
  const broken = { failure: 'It could not be loaded.' };

  it.each([
    ['of a faster tier', loadedCheck(), {}, {}, 'run'],
    ['of a slower tier', slow, {}, {}, 'defer'],
    ['that --checks names', loadedCheck(), { checks: ['lint'] }, {}, 'run'],
    ['that --checks leaves out', loadedCheck(), { checks: ['other'] }, {}, 'omit'],
    ['that does not load', broken, {}, {}, 'fail'],
    ['that does not load, in a slower tier', broken, {}, { tier: 'slow' }, 'fail'],
    ['that does not load and is optional', broken, {}, { required: false }, 'skip'],
    ['that does not load and is left out', broken, { checks: [] }, {}, 'omit'],
    ['that gives an opinion', opinion, {}, {}, 'run'],
    ['that gives an opinion, in a survey', opinion, { isSurvey: true }, {}, 'omit'],
    [
      'about the change, in a survey',
      loadedCheck({ scope: 'change' }),
      { isSurvey: true },
      {},
      'run',
    ],
  ])('%s', (_, loaded, request, entry, action) => {
    const settings = settingsWith({}, { checks: { lint: entry } });
    expect(decide(settings, request, 'lint', loaded).action).toBe(action);
  });

  it.each([
    [{}, 'standard'],
    [{ checks: ['lint'] }, 'slow'],
    [{ checks: ['lint'], tier: 'fast' }, 'fast'],
    [{ trigger: 'pre-commit' }, 'fast'],
    [{ trigger: 'pre-push', tier: 'slow' }, 'slow'],
  ])('of the slow tier, asked for with %j, makes the tier %s', (request, tier) => {
    expect(tierToRun(settingsWith().config, request, new Map([['lint', slow]]))).toBe(tier);
  });
});

describe('tasks', () => {
  it.each([
    [[], [{ folder: '.' }]],
    [[{ folder: '' }, { folder: './' }], [{ folder: '.' }]],
    [[{ folder: 'apps\\web\\' }, { folder: './apps/x/../web' }], [{ folder: 'apps/web' }]],
    [
      [{ folder: 'a', args: ['-x'] }, { folder: 'a' }],
      [{ folder: 'a', args: ['-x'] }, { folder: 'a' }],
    ],
  ])('declared as %j are %j', (declared, planned) => {
    expect(normalizeTasks(declared)).toEqual(planned);
  });

  it.each(['..', '../other', 'a/../..', '/tmp', 'C:\\work'])('may not stand in %s', (folder) => {
    expect(() => normalizeTasks([{ folder }])).toThrow(/inside the project/);
  });

  const FILES = ['a.js', 'web/a.js', 'web/src/a.js', 'web/src/b.md', 'website/a.js'];
  const isScript = (path) => path.endsWith('.js');

  it.each([
    [{ folder: '.' }, undefined, ['a.js', 'web/a.js', 'web/src/a.js', 'website/a.js']],
    [{ folder: 'web' }, undefined, ['web/a.js', 'web/src/a.js']],
    [{ folder: 'web', targets: ['src/'] }, undefined, ['web/src/a.js']],
    [{ folder: 'web', targets: ['a.js', '../a.js'] }, undefined, ['a.js', 'web/a.js']],
    [{ folder: 'web', targets: [] }, undefined, []],
    [{ folder: 'web' }, new Set(['a.js', 'web/a.js', 'web/deleted.js']), ['web/a.js']],
  ])('such as %j, narrowed to %j, get %j', (task, narrowedTo, files) => {
    expect(selectFiles([task], FILES, narrowedTo, isScript).work).toEqual([{ task, files }]);
  });

  it('in every folder at the top share out the files, each to exactly one', () => {
    const name = fc.constantFrom('a', 'ab', 'a b', '[a]');
    const paths = fc.uniqueArray(
      fc.array(name, { minLength: 2, maxLength: 4 }).map((names) => names.join('/')),
      { minLength: 1 },
    );
    const property = fc.property(paths, (files) => {
      const tasks = normalizeTasks(files.map((path) => ({ folder: path.split('/')[0] })));
      const given = selectFiles(tasks, files, undefined, () => true).work.flatMap(
        (one) => one.files,
      );
      expect(given.toSorted()).toEqual(files.toSorted());
    });
    fc.assert(property, { seed: 1 });
  });
});

it.each([
  ['file', 'slow', true, false, true],
  ['file', 'fast', false, false, false],
  ['file', 'fast', true, true, false],
  ['cross-file', 'fast', true, false, true],
  ['cross-file', 'standard', true, false, false],
  ['project', 'fast', true, false, false],
  ['runtime', 'fast', true, false, false],
  [undefined, 'fast', true, false, false],
])(
  'a %s check in the %s tier, with --diff %s and policy changed %s, is narrowed: %s',
  (scope, tier, isDiff, isPolicyTouched, isNarrowed) => {
    const narrowedTo = narrowing(
      rulesOf(scope),
      { tier, isDiff },
      [{ path: 'a.js' }],
      isPolicyTouched,
    );
    expect(narrowedTo).toEqual(isNarrowed ? new Set(['a.js']) : undefined);
  },
);
