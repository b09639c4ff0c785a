import { assert, expect, it } from 'vitest';
import { QuotableFile } from './quotable-file.js';

const CODE = 'first();\nreturn a + b\nsecond();\nreturn a + b\nthird();\n';

function lineAfter(edited: string): number | undefined {
  const quotation = new QuotableFile('a.js', CODE).check('a + b', 4);
  assert(quotation);
  return new QuotableFile('a.js', edited).follow(quotation)?.line;
}

it('widens a quote to whole lines, at the copy nearest to the line named', () => {
  const file = new QuotableFile('a.js', `\uFEFF${CODE.replaceAll('\n', '\r\n')}`);
  expect(file.check('a+b', 5)).toMatchObject({ line: 4, code: 'return a + b', copies: 2 });
  expect(file.check('+1| first();\n+2| return a', 9)).toMatchObject({ line: 1, endLine: 2 });
  expect(file.check('a - b', 2)).toBeUndefined();
  expect(file.check('  ', 2)).toBeUndefined();
});

it('follows code through edits around it, a reformat and an added comment', () => {
  expect(lineAfter(`x();\ny();\n${CODE}`)).toBe(6);
  expect(lineAfter(CODE.replace('third', 'other'))).toBe(4);
  expect(lineAfter(CODE.replace('+ b\nthird', '+\n  b // fine\nthird'))).toBe(4);
});

it('lets go of code that changed, though a copy of it is left', () => {
  expect(lineAfter(CODE.replace('b\nthird', 'b + 1\nthird'))).toBeUndefined();
  expect(lineAfter(CODE.replace('second();\n', 'second();\n// '))).toBeUndefined();
});
