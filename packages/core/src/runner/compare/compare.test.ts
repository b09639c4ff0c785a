import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  lint,
  loadedCheck,
  placesOf,
  settingsWith,
  sidesFor,
} from '../../../test/support/plans.js';
import { joinFindings } from '../../model/finding.js';
import { rulesOf } from '../../model/scopes.js';
import { compare } from './compare.js';
import { outcomeOf } from './outcome.js';

const OLD = 'export const isDue = (loan, today) => loan.dueDate == today;';
const NEW = 'if (member.strikes == 3) throw new Error("Too many strikes");';

const findingsIn = (tree) => joinFindings([lint(tree)]);
const treeOf = ({ snapshot }) =>
  Object.fromEntries([...snapshot].map(([path, { id }]) => [path, id]));
const entriesOf = (tree, more = {}) => findingsIn(tree).map((finding) => ({ ...finding, ...more }));

const named = (paths, { touched }) =>
  paths === touched ? 'touched' : [...(paths ?? ['whole'])].sort().join();

/** Compares as a run does, and notes what it had to ask of the base. */
function judged({
  today,
  parents = [],
  scope = 'project',
  entries = [],
  proven = entries,
  held = {},
  kind,
  replaced,
  known = {},
  answer = () => ({}),
  examined = {},
  declared = {},
  entry = {},
  isDiff = parents.length > 0,
}) {
  const loaded = loadedCheck(declared, entry);
  const checkPlan = {
    settings: settingsWith({ isDiff }),
    sides: sidesFor(today, ...parents),
    planned: { id: 'lint', category: loaded.check.category, loaded },
  };
  const examination = {
    rules: rulesOf(scope ?? undefined),
    findings: findingsIn(today).map((finding) => ({ ...finding, kind: kind ?? finding.kind })),
    account: {},
    ...examined,
  };
  const past = {
    debt: { entries, proven, metrics: held },
    packageChange: replaced && { replaced },
    base: [],
    ...known,
  };
  const asked = [];
  for (;;) {
    const step = compare(checkPlan, examination, past);
    if (!('needs' in step))
      return {
        ...step,
        asked,
        places: placesOf(step.fresh),
        outcome: outcomeOf(checkPlan, examination, step),
      };
    const { parent, policy, paths } = step.needs;
    asked.push(`${checkPlan.sides.parents.indexOf(parent)} ${policy} ${named(paths, parent)}`);
    const files = Object.entries(treeOf(parent)).filter(([path]) => paths?.has(path) ?? true);
    past.base.push({
      parent,
      policy,
      findings: findingsIn(Object.fromEntries(files)),
      ...answer(policy),
    });
  }
}

const base = { 'a.js': OLD };
const grown = { 'a.js': `${OLD}\n${NEW}` };
const beside = { 'a.js': OLD, 'b.js': '' };
const WHOLE = ['0 today whole'];

describe('against the base', () => {
  it.each([
    ['nothing found', { today: { 'a.js': '' }, parents: [base] }, [], []],
    ['nothing changed', { today: base, parents: [base] }, [], []],
    ['a new line', { today: grown, parents: [base] }, ['a.js:2'], WHOLE],
    ['a moved file', { today: { 'b.js': OLD }, parents: [base] }, [], WHOLE],
    ['an untouched file', { today: beside, parents: [base] }, [], WHOLE],
    ['an untouched file, by file', { today: beside, parents: [base], scope: 'file' }, [], []],
    [
      'a touched file, by file',
      { today: grown, parents: [base], scope: 'file' },
      ['a.js:2'],
      ['0 today touched'],
    ],
    [
      'a narrowed run',
      {
        today: grown,
        parents: [base],
        scope: 'cross-file',
        examined: { narrowedTo: new Set(['a.js']) },
      },
      ['a.js:2'],
      ['0 today touched'],
    ],
    ['a runtime check', { today: beside, parents: [base], scope: 'runtime' }, ['a.js:1'], []],
    ['a check of the change', { today: beside, parents: [base], scope: 'change' }, ['a.js:1'], []],
    [
      'a plain check',
      { today: { ...base, 'b.js': NEW }, parents: [base], scope: null },
      ['b.js:1'],
      [],
    ],
    [
      'a plain security check',
      { today: beside, parents: [base], scope: null, declared: { category: 'security' } },
      ['a.js:1'],
      [],
    ],
    [
      'a merge',
      { today: { ...base, 'b.js': NEW }, parents: [base, { 'b.js': NEW }] },
      [],
      ['0 today whole', '1 today whole'],
    ],
    [
      'fixed debt that returns',
      { today: base, parents: [{ 'a.js': '' }], entries: entriesOf(base) },
      ['a.js:1'],
      WHOLE,
    ],
    [
      'an accepted finding',
      { today: base, parents: [{ 'a.js': '' }], entries: entriesOf(base, { accepted: true }) },
      [],
      WHOLE,
    ],
    [
      'a failure that stands for many',
      {
        today: beside,
        parents: [base],
        examined: { findings: entriesOf(base, { isAlwaysNew: true }) },
      },
      ['a.js:1'],
      [],
    ],
    [
      "a config that no longer sees the base's paths",
      {
        today: beside,
        parents: [base],
        answer: (policy) => (policy === 'today' ? { findings: [], borrowed: new Set() } : {}),
      },
      [],
      [...WHOLE, '0 own whole'],
    ],
    [
      'a file that the base borrowed',
      {
        today: base,
        parents: [{ 'a.js': '' }],
        answer: (policy) =>
          policy === 'today' ? { findings: findingsIn(base), borrowed: new Set(['a.js']) } : {},
      },
      ['a.js:1'],
      [...WHOLE, '0 own whole'],
    ],
  ])('%s', (_, situation, places, asked) => {
    expect(judged(situation)).toMatchObject({ places, asked });
  });

  it('falls back on the baseline, and says so, when the base cannot be judged', () => {
    const answer = () => ({ findings: [], failure: 'It crashed.' });
    expect(
      judged({ today: grown, parents: [base], entries: entriesOf(base), answer }),
    ).toMatchObject({
      places: ['a.js:2'],
      counts: { isAgainstBase: false, old: 1 },
      notes: ['lint could not judge the base, so the baseline says what is old. It crashed.'],
    });
  });

  it("does not take the base's word on a package that the change replaced", () => {
    const tree = { 'a.js': "require('zod') == null" };
    const situation = { today: { ...tree, 'b.js': '' }, parents: [tree], replaced: ['zod'] };
    expect(judged(situation).places).toEqual(['a.js:1']);
    expect(judged({ ...situation, entries: entriesOf(tree) }).places).toEqual([]);
  });
});

describe('a suite', () => {
  const broken = { today: beside, parents: [base], scope: 'suite' };
  const said = (situation) =>
    judged({ ...broken, ...situation }).fresh.map(
      ({ severity, message }) => `${severity} ${message}`,
    );

  it.each([
    ['an untouched file', { today: { ...base, 'b.js': '', 'c.js': '' } }, ['0 own a.js']],
    ['a moved file', { today: { 'b.js': OLD } }, ['0 own a.js,b.js']],
  ])('runs the base under its own policy, where the failure may be: %s', (_, situation, asked) => {
    expect(judged({ ...broken, ...situation })).toMatchObject({ places: [], asked });
  });

  it.each([
    ['the base fails too', {}, /^warning The base fails too/],
    ['the base fails too, without --diff', { isDiff: false }, /^warning The base fails too/],
    [
      'only the baseline has it',
      { parents: [], entries: entriesOf(base) },
      /^warning The baseline/,
    ],
    [
      'it was mended since the baseline',
      { parents: [{ 'a.js': '' }], entries: entriesOf(base), isDiff: false },
      /^error/,
    ],
  ])('never drops a failed run when %s', (_, situation, expected) => {
    expect(said({ kind: 'failed-run', ...situation })).toEqual([expect.stringMatching(expected)]);
  });

  it.each([{ replaced: ['zod'] }, { replaced: [] }])(
    "does not take the base's word after the upgrade %j",
    (upgrade) => {
      const known = { hasBaseline: true };
      expect(said(upgrade)).toEqual([expect.stringMatching(/^warning .*today's packages/)]);
      expect(said({ ...upgrade, known })).toEqual([expect.stringMatching(/^error/)]);
      expect(said({ ...upgrade, known, entries: entriesOf(base) })).toEqual([]);
    },
  );
});

describe('against the baseline', () => {
  const entries = entriesOf(base);

  it.each([
    ['a new line', { today: grown }, { places: ['a.js:2'], counts: { old: 1, fixed: 0 } }],
    ['a fix', { today: { 'a.js': '' } }, { counts: { fixed: 1, prunable: 1 } }],
    ['a syntax error', { today: { 'a.js': '(((' } }, { counts: { fixed: 0, prunable: 0 } }],
    [
      'a file that was not examined',
      { today: { 'a.js': '' }, examined: { narrowedTo: new Set() } },
      { counts: { prunable: 0 } },
    ],
    [
      'an incomplete run',
      { today: { 'a.js': '' }, examined: { incompleteReason: 'Why.' } },
      { counts: { prunable: 0 } },
    ],
    [
      'an added entry that the base bears out',
      { today: beside, parents: [base], proven: [] },
      { places: [], asked: WHOLE },
    ],
    [
      'an added entry that it does not',
      { today: base, parents: [{ 'a.js': '' }], proven: [] },
      { places: ['a.js:1'], notes: [expect.stringContaining('do not count')] },
    ],
  ])('%s', (_, situation, expected) => {
    expect(judged({ entries, isDiff: false, ...situation })).toMatchObject(expected);
  });

  it.each([
    [79, {}, 0],
    [78, {}, 1],
    [1, { narrowedTo: new Set() }, 0],
    [1, { incompleteReason: 'Why.' }, 0],
  ])('a score of %i after 80, with %j, gives %i findings', (score, examined, count) => {
    const direction = 'higher-is-better';
    const { fresh } = judged({
      today: {},
      declared: { metricSpecs: { score: { direction, tolerance: 1 } } },
      held: { 'lint.score': { value: 80, direction } },
      examined: { account: { metrics: { score } }, ...examined },
    });
    expect(fresh).toHaveLength(count);
  });
});

it.each([
  [{ failure: 'No.' }, {}, {}, { failure: 'No.' }],
  [{ failure: 'No.' }, { required: false }, {}, { skipReason: 'No.' }],
  [{ skipReason: 'No.' }, {}, {}, { skipReason: 'No.' }],
  [
    { skipReason: 'No.' },
    { required: true },
    {},
    { failure: 'It is required, but had nothing to check: No.' },
  ],
  [{ incompleteReason: 'No.' }, {}, {}, { failure: 'No.' }],
  [{ incompleteReason: 'No.' }, {}, base, {}],
  [{ incompleteReason: 'No.', errorCode: 'TIMEOUT' }, {}, base, { failure: 'No.' }],
])(
  'the outcome of %j, with the entry %j and the code %j, is %j',
  (examined, entry, today, expected) => {
    const { failure, skipReason } = judged({ today, examined, entry }).outcome;
    expect({ failure, skipReason }).toEqual(expected);
  },
);

describe('for any code', () => {
  const line = fc.constantFrom(
    OLD,
    NEW,
    'const fine = loan.daysLate * 25;',
    'return book.borrower == undefined;',
    '',
  );
  const tree = fc.dictionary(
    fc.constantFrom('a.js', 'b.js', 'lib/c.js'),
    fc.array(line, { maxLength: 6 }).map((lines) => lines.join('\n')),
  );
  const scope = fc.constantFrom('file', 'cross-file', 'project');
  const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 200 });

  it('blames nothing after every file has moved', () =>
    holds(tree, scope, (before, scope) => {
      const today = Object.fromEntries(
        Object.entries(before).map(([path, text]) => [`moved/${path}`, text]),
      );
      expect(judged({ today, parents: [before], scope }).places).toEqual([]);
      expect(judged({ today, entries: entriesOf(before), scope }).places).toEqual([]);
    }));

  it('never lets one old finding excuse two', () =>
    holds(tree, tree, scope, (before, today, scope) => {
      const [earlier, now] = [before, today].map((one) => findingsIn(one).length);
      for (const past of [{ parents: [before] }, { entries: entriesOf(before) }]) {
        const { fresh, counts } = judged({ today, scope, ...past });
        expect(counts.old).toBeLessThanOrEqual(earlier);
        expect(fresh.length + counts.old).toBe(now);
      }
    }));

  it('asks each parent at most once under each policy', () =>
    holds(tree, fc.array(tree, { minLength: 1, maxLength: 3 }), scope, (today, parents, scope) => {
      const answer = (policy) => (policy === 'today' ? { borrowed: new Set() } : {});
      const { asked } = judged({ today, parents, scope, answer });
      expect([...new Set(asked)]).toEqual(asked);
    }));
});
