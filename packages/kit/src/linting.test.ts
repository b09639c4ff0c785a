import { expect, it } from 'vitest';
import { refuseUnexamined } from './linting.js';

it('names the first few unexamined files once each, and counts the rest', () => {
  const files = [...'jihgfedcbaa'].map((name) => ({ file: `${name}.js`, advice: 'Fix it.' }));
  const named = [...'abcdefgh'].map((name) => `${name}.js: Fix it.`);
  expect(() => refuseUnexamined('Lint', files)).toThrow(
    ['Lint could not examine every file.', ...named, 'And 2 more.'].join('\n'),
  );
});
