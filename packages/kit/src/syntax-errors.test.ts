import { expect, it } from 'vitest';
import { syntaxErrors } from './syntax-errors.js';

const errorsIn = (files) =>
  syntaxErrors({ readFile: async (path) => files[path] }, Object.keys(files), 'knip');

it('accepts every dialect, and leaves fixtures and other languages alone', async () => {
  const errors = await errorsIn({
    'a.ts':
      '@sealed class A { constructor(@inject() private b: B) {} accessor c = <number>1; }\nusing d = open();',
    'b.tsx': 'export const b = <T,>(c: T) => <p>{c}</p>;',
    'c.js': '// @flow\nexport const c = (d: string) => <p />;\nawait c;',
    'd.cjs': '#!/usr/bin/env node\nwith (a) {}\nreturn;',
    'e.d.ts': 'export const e: number;\nexport = e;',
    'f.mjs': "import f from './f.json' assert { type: 'json' };",
    'test/fixtures/g.js': 'const = ;',
    'h.py': 'def h(): pass',
  });
  expect(errors).toEqual([]);
});

it('places the first error of each file, without counting a BOM', async () => {
  expect(await errorsIn({ 'a.ts': '\uFEFFconst a = ;', 'b.js': '\r\nlet b c;' })).toMatchObject([
    {
      message: 'Unexpected token. Until it parses, knip cannot judge this file.',
      location: { file: 'a.ts', startLine: 1, startColumn: 11 },
    },
    { location: { file: 'b.js', startLine: 2, startColumn: 6 } },
  ]);
});
