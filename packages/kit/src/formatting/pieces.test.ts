import { expect, it } from 'vitest';
import { findPieces } from './pieces.js';

const piecesOf = (source, formatted) =>
  findPieces('a.js', source, formatted).map(({ startLine, endLine, trait, wish }) => {
    const lines = startLine === endLine ? startLine : `${startLine}-${endLine}`;
    return `${trait ?? lines}: ${wish}`;
  });

it.each([
  ['nothing', 'a();\n', 'a();\n', []],
  [
    'spaces',
    'a( 1 )\nb();\nc(2 );\n',
    'a(1);\nb();\nc(2);\n',
    ['1: write `a(1);`', '3: write `c(2);`'],
  ],
  ['quotes beside tidy ones', '[\n\'a\'\n,"b",\n]\n', '[\n"a"\n,"b",\n]\n', ['2: write `"a"`']],
  ['indentation', '{\n{\n  }\n}\n', '{\n  {\n  }\n}\n', ['2: indent this line by 2 spaces']],
  ['tabs', '{\n  a;\n}\n', '{\n\ta;\n}\n', ['2: indent this line by 1 tab']],
  ['trailing spaces', 'a;  \nb;\n', 'a;\nb;\n', ['1: remove the spaces at the end of this line']],
  ['a long line', 'f(a, b);\nc;\n', 'f(\n  a,\n  b,\n);\nc;\n', ['1: break this line']],
  ['a short call', 'c;\nf(\n  a,\n  b,\n);\n', 'c;\nf(a, b);\n', ['2-5: join these lines']],
  [
    'a fault inside lines to join',
    'f(\n  a( 1),\n);\n',
    'f(a(1));\n',
    ['1-3: join these lines', '2: write `f(a(1));`'],
  ],
  ['blank lines', 'a;\n\n\n  b;\n', 'a;\n\n  b;\n', ['3: remove this blank line']],
  ['a missing blank line', '# A\nb\n', '# A\n\nb\n', ['2: add a line above this one']],
  [
    'sorted lines',
    'use d;\nuse a;\nuse b;\nuse c;\n',
    'use a;\nuse b;\nuse c;\nuse d;\n',
    ['1: move or rewrite this line'],
  ],
  ['a pragma', 'a;\n', '/** @format */\na;\n', ['1: write `/** @format */`']],
  ['CRLF', 'a;\r\nb;\r\n', 'a;\nb;\n', ['line-endings: end every line with LF']],
  ['one LF among CRLF', 'a;\r\nb;\n', 'a;\r\nb;\r\n', ['line-endings: end every line with CRLF']],
  ['a BOM', '\uFEFFa;\n', 'a;\n', ['bom: remove the byte order mark']],
  ['no last line break', 'a;\nb;', 'a;\nb;\n', ['last-line: add a line break at the end']],
  ['only a blank line', '\n', '', ['1: remove this blank line']],
  [
    'a fault in a CRLF file',
    'a;\r\nb ;\r\n',
    'a;\nb;\n',
    ['line-endings: end every line with LF', '2: write `b;`'],
  ],
])('finds %s', (_, source, formatted, expected) => {
  expect(piecesOf(source, formatted)).toEqual(expected);
});

it('masks a secret before it cuts the line', () => {
  const line = `f("${'x'.repeat(70)}", "ghp_${'a1B2'.repeat(9)}")`;
  expect(piecesOf(`${line}\n`, `${line};\n`)[0]).not.toContain('a1B2');
});

it('takes a minified file for one line', () => {
  const source = `${'f(a,1);'.repeat(50_000)}\n`;
  expect(piecesOf(source, 'f(a, 1);\n'.repeat(50_000))).toEqual(['1: write `f(a, 1);`']);
});

it('spares the tidy lines where there are too many edits to align', () => {
  const pieces = findPieces(
    'a.js',
    '[[],[]],\n[],\n'.repeat(2000),
    '[[], []];\n[],\n'.repeat(2000),
  );
  expect(pieces.map(({ startLine }) => startLine)).toEqual(
    Array.from({ length: 2000 }, (_, index) => 2 * index + 1),
  );
});
