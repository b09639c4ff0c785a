import { expect, it } from 'vitest';
import { importersOf, publicNames, usesOf } from './uses.js';

const treeOf = (files) => ({ files: Object.keys(files), read: async (path) => files[path] });

it.each([
  ["import { price } from '@a/b';\nprice();\npriceless();", 'price', [1, 2]],
  ["import {\n  price as cost,\n} from '@a/b';\ncost();\nprice();", 'price', [2, 4]],
  ["import type { Price } from '@a/b/types';\nlet p: Price;", 'Price', [1, 2]],
  ["import * as b from '@a/b';\nb.price();\nb.other();", 'price', [2]],
  ["import cost, { other } from '@a/b';\ncost();\nother();", 'default', [1, 2]],
  ["const { price: cost } = require('@a/b');\ncost();", 'price', [1, 2]],
  ["const b = await import('@a/b');\nb.price();", 'price', [2]],
  ["export { price } from '@a/b';", 'price', [1]],
  ["import { other } from '@a/b';\nprice();", '*', [1]],
  ["import { other } from '@a/b';\nprice();", 'price', []],
  ["import { price } from '@a/bc';\nprice();", 'price', []],
  ["import { $ } from '@a/b';\n$();\n$$();", '$', [1, 2]],
])('finds in %j the uses of %s', async (code, name, lines) => {
  const importers = await importersOf(treeOf({ 'a.vue': code, 'a.txt': code }), '@a/b');
  expect(usesOf(importers, '@a/b', [name]).map(({ line }) => line)).toEqual(lines);
});

it('knows an export by the name that an index gives it', async () => {
  const index =
    "export { default as Till, sum as total } from './till.js';\nexport { default as Other } from './other';";
  const namesOf = await publicNames(treeOf({ 'src/index.ts': index }));
  expect(namesOf('src/till.ts', 'default')).toEqual(['default', 'Till']);
  expect(namesOf('src/till.ts', 'sum')).toEqual(['sum', 'total']);
});
