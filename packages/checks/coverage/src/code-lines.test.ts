import { expect, it } from 'vitest';
import { codeLines } from './code-lines.js';

it.each([
  "export * from './a.js';\nexport { b as default } from './b.js';",
  "'use client';\nimport a from './a.js';\nexport { a };\nexport default a;",
  '/** A price. */\nexport type Price = {\n  cents: number;\n};\nexport default interface A {}',
  "declare const a: 1;\nexport declare function b(): void;\ndeclare module 'c';",
  'export namespace Shop {\n  export type Id = string;\n}',
  '',
])('finds no code in %j', (text) => {
  expect(codeLines('a.ts', text)).toEqual([]);
});

it.each([
  ['a.ts', "import a from 'a';\nexport const b = <number>a;", [2]],
  ['a.ts', 'export enum Size {\n  Small,\n}', [1, 2]],
  ['a.ts', 'namespace Shop {\n  open();\n}', [1, 2]],
  ['a.ts', 'type A = 1;\n@sealed\nexport class B {}', [2, 3]],
  ['a.tsx', '// 😀😀\nexport default () => (\n  <a>// text</a>\n);', [2, 3]],
  ['a.js', '\uFEFF/* one\r\ntwo */ run();\r\n', [2]],
  ['a.py', 'def total(prices):\n\n    return sum(prices)', [1, 3]],
])('finds the code of %s in %j', (path, text, lines) => {
  expect(codeLines(path, text)).toEqual(lines);
});
