import { expect, it } from 'vitest';
import { fileBatches, shellCommand } from './paths.js';

it('splits a list that no command line could hold, and loses no file', () => {
  const files = Array.from({ length: 45_000 }, (_, index) => `-src/folder/file-${index}.js`);
  const batches = fileBatches(files);
  expect(batches.length).toBeGreaterThan(1);
  expect(batches.flat()).toEqual(files.map((file) => `./${file}`));
  expect(fileBatches([])).toEqual([]);
});

it('keeps an odd file name one word of a command', () => {
  expect(shellCommand('fix', './a.js', "./it's $(here).js")).toBe(
    "fix ./a.js './it'\\''s $(here).js'",
  );
});
