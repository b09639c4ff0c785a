import { expect, it } from 'vitest';
import { isFormattingOnly } from './formatting.js';

it.each([
  ['a.ts', "f(a, 'b');", 'f(\n  a,\n  "b",\n);\n'],
  ['a.json', '{"a":[1]}', '{\n  "a": [1]\n}\n'],
  ['a.py', 'if a:\n  b()\n', '\uFEFFif a:  \r\n  b()\r\n\r\n'],
])('sees only formatting in %s from %j to %j', (path, before, after) => {
  expect(isFormattingOnly(path, before, after)).toBe(true);
});

it.each([
  ['a.ts', "f('a b')", "f('ab')"],
  ['a.ts', 'f(`a b`)', 'f(`a  b`)'],
  ['a.ts', 'f(/a b/)', 'f(/ab/)'],
  ['a.ts', 'return a;', 'return\na;'],
  ['a.ts', 'a++\nb', 'a\n++b'],
  ['a.ts', '// a\nb()', '// a b()'],
  ['a.ts', 'f([,])', 'f([])'],
  ['a.ts', 'if (a) b();', 'if (a); b();'],
  ['a.tsx', 'f(<p>a b</p>)', 'f(<p>ab</p>)'],
  ['a.py', 'if a:\n  b()\n  c()', 'if a:\n  b()\nc()'],
])('sees a real change in %s from %j to %j', (path, before, after) => {
  expect(isFormattingOnly(path, before, after)).toBe(false);
});
