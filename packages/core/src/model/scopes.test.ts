import { expect, it } from 'vitest';
import { rulesOf } from './scopes.js';
import { SCOPES } from './vocabulary.js';

const traitsOf = (scope) =>
  Object.entries(rulesOf(scope))
    .flatMap(([name, value]) => (value === true ? name : []))
    .sort();

it.each([
  ['file', ['fast', 'standard', 'slow'], ['isByFile', 'isRepeatable', 'runsOnBase']],
  ['cross-file', ['fast'], ['isRepeatable', 'runsOnBase']],
  ['project', [], ['isRepeatable', 'runsOnBase']],
  ['suite', [], ['isRepeatable', 'runsCode', 'runsOnBase']],
  ['runtime', [], ['isRepeatable']],
  ['change', [], ['isAboutChange', 'isRepeatable']],
  ['opinion', [], ['isAboutChange']],
  [undefined, [], ['isRepeatable', 'narrowsUnasked']],
])('the scope %s is narrowed in %j, and has %j', (scope, tiers, traits) => {
  expect([rulesOf(scope).narrowedIn, traitsOf(scope)]).toEqual([tiers, traits]);
});

it.each(SCOPES)(
  '%s is narrowed or cached by file only if the base can answer for the rest',
  (scope) => {
    const { narrowedIn, isByFile, runsOnBase } = rulesOf(scope);
    expect(runsOnBase || (narrowedIn.length === 0 && !isByFile)).toBe(true);
  },
);

it('takes a scope that is still to be asked for as the whole project', () => {
  expect(rulesOf(async () => 'runtime')).toBe(rulesOf('project'));
});
