import { expect, it } from 'vitest';
import { refuseUnexamined } from './linting.js';

it('names the first few unexamined files once each, and counts the rest', () => {
  const files = [...'jihgfedcbaa'].map((name) => ({ file: `${name}.js`, advice: 'Mend it.' }));
  const named = [...'abcdefgh'].map((name) => `${name}.js: Mend it.`);
  expect(() => refuseUnexamined('Lint', files)).toThrow(
    ['Lint could not examine every file.', ...named, 'And 2 more.'].join('\n'),
  );
});
