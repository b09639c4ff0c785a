import { expect, it } from 'vitest';
import { highlight } from './highlight.js';

it('colours a line by all that stands above it', () => {
  const lines = ['/*', ...Array(400).fill(' * `'), ' * ` */', 'return;'];
  expect(highlight('a.ts', lines, 402)).toEqual([
    [['hljs-comment', ' * ` */']],
    [
      ['hljs-keyword', 'return'],
      ['', ';'],
    ],
  ]);
});

it('leaves a file of an unknown kind plain', () => {
  expect(highlight('NOTES', ['return <b>'], 1)).toEqual([[['', 'return <b>']]]);
});
