import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lint } from '../../../test/support/plans.js';
import { rulesOf } from '../../model/scopes.js';
import { joinTasks } from './examination.js';

const FOUND = { findings: lint({ 'a.js': 'a == 1' }), freshFiles: ['a.js'] };
const CACHED = { findings: [] };
const SKIPPED = { skipReason: 'Nothing here.' };
const FAILED = { failure: 'It crashed.', errorCode: 'TIMEOUT' };

const joined = (...results) =>
  joinTasks(
    rulesOf('project'),
    undefined,
    results.map((result, index) => ({
      task: { folder: `p${index}` },
      files: ['a.js', `p${index}/b.js`],
      result: { exitCodes: [], ...result },
      durationMs: 0,
    })),
  );

it.each([
  ['one fails', [FAILED], { failure: 'It crashed.', errorCode: 'TIMEOUT' }],
  ['one of two fails', [FOUND, FAILED], { failure: 'In p1: It crashed.', errorCode: 'TIMEOUT' }],
  ['all are skipped', [SKIPPED, SKIPPED], { failure: undefined, skipReason: 'Nothing here.' }],
  ['one of two is skipped', [SKIPPED, CACHED], { failure: undefined, skipReason: undefined }],
  [
    'one saw only part',
    [CACHED, { ...CACHED, incompleteReason: 'Syntax.' }],
    { incompleteReason: 'Syntax.' },
  ],
  [
    'one narrowed itself',
    [CACHED, { ...CACHED, narrowedTo: [] }],
    { narrowedTo: new Set(['a.js', 'p0/b.js']), hasNarrowedItself: true },
  ],
  [
    'the only one measures',
    [{ ...CACHED, metrics: { score: 1 } }],
    { account: { metrics: { score: 1 } } },
  ],
  [
    'one of two measures',
    [{ ...CACHED, metrics: { score: 1 } }, CACHED],
    { account: { metrics: undefined } },
  ],
  [
    'both have notes',
    ['a', 'b'].map((note) => ({ ...CACHED, details: { notes: [note] } })),
    { account: { details: { notes: ['a', 'b'] } } },
  ],
])('joins tasks of which %s', (_, results, expected) => {
  expect(joined(...results)).toMatchObject(expected);
});

it('says what became of each task, and counts a shared file once', () => {
  const { tasks, files } = joined(FOUND, CACHED, SKIPPED, FAILED).account;
  expect(tasks.map(({ status }) => status)).toEqual(['examined', 'cached', 'skipped', 'error']);
  expect(files).toEqual({ examined: 5, cached: 4 });
});

it('gives the same findings and fingerprints however tasks share the files', () => {
  const text = fc
    .array(fc.constantFrom('a == 1', 'a == 1 == 2', 'b == 2', 'c'))
    .map((lines) => lines.join('\n'));
  const owners = fc.subarray([0, 1, 2], { minLength: 1 });
  const property = fc.property(fc.array(fc.tuple(text, owners), { maxLength: 5 }), (files) => {
    const findingsOf = (isOwn) => ({
      findings: lint(
        Object.fromEntries(
          files.flatMap(([content, by], index) => (isOwn(by) ? [[`${index}.js`, content]] : [])),
        ),
      ),
    });
    const whole = joined(findingsOf(() => true)).findings;
    expect(
      joined(...[0, 1, 2].map((task) => findingsOf((by) => by.includes(task)))).findings,
    ).toEqual(whole);
    expect(new Set(whole.map(({ fingerprint }) => fingerprint)).size).toBe(whole.length);
  });
  fc.assert(property, { seed: 1 });
});
