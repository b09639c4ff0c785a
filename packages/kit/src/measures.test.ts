import { expect, it } from 'vitest';
import { measureIn } from './measures.js';

// As ESLint 9.39, its plugins, oxlint 1.99 and Biome 2.6 word them.
it.each([
  ['max-lines', 'File has too many lines (36). Maximum allowed is 10.', 36, 'file'],
  ['eslint(max-lines)', 'File has too many lines (36). Maximum allowed is 10.', 36, 'file'],
  ['complexity', "Method '404' has a complexity of 6. Maximum allowed is 2.", 6, 'function'],
  [
    'eslint(complexity)',
    'method `404` has a complexity of 6. Maximum allowed is 2.',
    6,
    'function',
  ],
  [
    'react/jsx-max-depth',
    'Expected the depth of nested jsx elements to be <= 1, but found 3.',
    3,
    'nesting',
  ],
  [
    'lint/style/noExcessiveClassesPerFile',
    'File exceeds the maximum of 1 class, found 2 classes.',
    2,
    'file',
  ],
  ['@stylistic/max-len', 'This line has a length of 95. Maximum allowed is 80.', 95, 'line'],
  [
    'sonarjs/cyclomatic-complexity',
    '{"message":"Function has a complexity of 6 which is greater than 2 authorized.","cost":4,"secondaryLocations":[{"line":60}]}',
    6,
    'function',
  ],
])('reads the measure of %s', (rule, message, value, of) => {
  expect(measureIn(rule, message)).toEqual({ measure: { value, of } });
});

it.each([
  ['import/max-dependencies', 'Maximum number of dependencies (10) exceeded.'],
  ['indent', 'Expected indentation of 2 spaces but found 4.'],
])('finds none for %s', (rule, message) => {
  expect(measureIn(rule, message)).toEqual({});
});
