import { computeFingerprint } from '@sentiness/check-sdk';
import { describe, expect, it } from 'vitest';
import { joinFindings, track } from '../finding.js';
import { withoutWorse } from './measures.js';
import { pairFindings } from './pair.js';

/** A linter that finds `/*<of> <value>*\/`, and reports that measure there. */
function lint(tree) {
  const findings = Object.entries(tree).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) =>
      Array.from(line.matchAll(/\/\*(\w+) (\d+)\*\//g), ([, of, value]) => ({
        ruleId: of,
        message: `It is ${value}.`,
        measure: { of, value: Number(value) },
        location: { file, startLine: index + 1 },
        fingerprint: computeFingerprint({
          ruleId: of,
          relativeFilePath: file,
          lineContent: line.replace(/\/\*.*/, ''),
        }),
      })),
    ),
  );
  return joinFindings([track(findings, (file) => tree[file].replace(/\/\*.*?\*\//g, ''), {})]);
}

/** The numbers of the findings that are new. */
function blamed(before, after) {
  const news = lint(after);
  const code = { has: (file) => file in after, read: (file) => after[file] };
  const old = withoutWorse(pairFindings(lint(before), news, code));
  return news.filter((one) => !old.has(one)).map(({ measure }) => measure.value);
}

const steps = (topic, from, to, indent = '  ') =>
  Array.from(
    { length: to - from },
    (_, at) => `${indent}${topic}${from + at}.add(${topic}Rate${from + at});\n`,
  ).join('');
const fn = (head, value, body) => `${head} { /*function ${value}*/\n${body}}\n`;

describe("a function's measure", () => {
  const price = (value, head = 'function price(order)', body = steps('fee', 0, 20)) =>
    fn(head, value, body);
  const tax = (value) => fn('function tax(order)', value, steps('levy', 0, 20));
  const arrow = `export const price = async (\n  order,\n): Total => { /*function 20*/\n${steps('cost', 0, 9)}};\n`;

  it.each([
    ['is lower', { 'a.js': price(19) + tax(10) }, []],
    ['is higher, though another is lower', { 'a.js': price(10) + tax(11) }, [11]],
    ['is rewritten under its name', { 'a.js': tax(10) + arrow }, []],
    [
      'is renamed, moved and cut',
      { 'a.js': tax(10), 'b.js': price(15, 'function cost(cart)', steps('fee', 5, 20)) },
      [],
    ],
    ['is renamed and higher', { 'a.js': price(21, 'function cost(cart)') + tax(10) }, [21]],
    [
      'gives its start to a helper',
      {
        'a.js': `function head(order) {\n${steps('fee', 0, 9)}}\n${price(12, undefined, steps('fee', 9, 20))}`,
      },
      [],
    ],
    ['is copied', { 'a.js': price(19, 'function cost(order)') + price(20) + tax(10) }, [19]],
    [
      'goes, and another comes',
      { 'a.js': tax(10), 'b.js': price(5, 'function ship(box)', steps('mile', 0, 20)) },
      [5],
    ],
  ])('%s', (_, after, expected) => {
    expect(blamed({ 'a.js': price(20) + tax(10) }, after)).toEqual(expected);
  });

  it('is told from that of a namesake', () => {
    const [a, b] = [
      ['fee', 20],
      ['levy', 10],
    ].map(([topic, value]) => fn('use((order) =>', value, steps(topic, 0, 9)));
    expect(blamed({ 'a.js': a + b }, { 'a.js': b + a.replace('fee3', 'due') })).toEqual([]);
  });
});

describe("a file's measure", () => {
  const file = (value, body) => `import { add } from './add.js'; /*file ${value}*/\n${body}`;

  it.each([
    ['is rewritten', { 'a.js': file(40, steps('levy', 0, 40)) }, []],
    ['is renamed and cut', { 'lib/b.js': file(30, steps('fee', 10, 40)) }, []],
    ['is renamed and longer', { 'b.js': file(41, steps('fee', 0, 41)) }, [41]],
    [
      'goes, and another starts alike',
      { 'b.js': file(39, steps('fee', 0, 4) + steps('mile', 0, 35)) },
      [39],
    ],
  ])('%s', (_, after, expected) => {
    expect(blamed({ 'a.js': file(40, steps('fee', 0, 40)) }, after)).toEqual(expected);
  });
});

describe('a depth', () => {
  const method = (name, topic, ...depths) =>
    `  ${name}(grid) {\n${depths.map((depth) => `    if (${topic}${depth}) { /*nesting ${depth}*/\n${steps(topic, 0, 6, '      ')}    }\n`).join('')}  }\n`;
  const walker = (...methods) => ({ 'a.js': `class Walker {\n${methods.join('')}}\n` });

  it.each([
    ['is rewritten, and no deeper', [method('walk', 'cell', 7, 5)], []],
    ['is deeper', [method('walk', 'row', 6, 9)], [9]],
    ['is reached once more', [method('walk', 'row', 6, 8, 5)], [5]],
    [
      'is fixed, and reached in another method',
      [method('walk', 'row'), method('scan', 'mile', 6)],
      [6],
    ],
  ])('%s', (_, after, expected) => {
    expect(blamed(walker(method('walk', 'row', 6, 8)), walker(...after))).toEqual(expected);
  });
});

it('follows the measure of a line with that line', () => {
  const line = (value) => ({
    'a.js': `${steps('fee', 0, 3)}send(order, ${value}); /*line ${value}*/\n`,
  });
  expect([blamed(line(130), line(125)), blamed(line(130), line(131))]).toEqual([[], [131]]);
});
