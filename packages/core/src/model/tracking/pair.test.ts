import { asCheckId, asRuleId, computeFingerprint } from '@sentiness/check-sdk';
import { SourceText } from '@sentiness/kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anchorsIn } from './anchor.js';
import { pairFindings } from './pair.js';

type Tree = Record<string, string>;

/** A linter that flags every `==`. */
function lint(tree: Tree) {
  return Object.entries(tree).flatMap(([file, text]) => {
    const source = new SourceText(text);
    const anchorOf = anchorsIn(source);
    return Array.from(text.matchAll(/ ==\s/g), ({ index }) => {
      const { line: startLine, column: startColumn } = source.positionAt(index + 1);
      const ids = { checkId: asCheckId('lint'), ruleId: asRuleId('eq') };
      const lineContent = source.line(startLine);
      return {
        ruleId: 'eq',
        location: { file, startLine, startColumn },
        fingerprint: computeFingerprint({ ...ids, relativeFilePath: file, lineContent }),
        anchor: anchorOf({ startLine, startColumn, discriminator: '', message: '' }),
      };
    });
  });
}

function unpaired(olds: ReturnType<typeof lint>, news: typeof olds, today: Tree): string[] {
  const pairs = pairFindings(olds, news, {
    has: (file) => file in today,
    read: (file) => today[file],
  });
  expect(new Set(pairs.values()).size).toBe(pairs.size);
  return news
    .filter((finding) => !pairs.has(finding))
    .map(({ location }) => `${location.file}:${location.startLine}`)
    .sort();
}

const newIn = (before: Tree, after: Tree) => unpaired(lint(before), lint(after), after);

const word = fc.stringMatching(/^[a-z]{3,7}$/);
const flaggedFunction = fc
  .tuple(word, word, word, word, word, word)
  .map(
    ([name, a, b, c, d, e]) =>
      `function ${name}(${a}, ${b}) {\n  const ${c} = ${a}.${d}('${e}');\n  if (${c} == ${b}.${e}) {\n    return ${a}.${c};\n  }\n}\n`,
  );
const modules = fc.array(fc.array(flaggedFunction, { minLength: 1, maxLength: 6 }), {
  minLength: 1,
  maxLength: 5,
});
const treeOf = (files: string[][], folder = 'src'): Tree =>
  Object.fromEntries(
    files.map((parts, index) => [`${folder}/${folder}${index}.js`, parts.join('\n')]),
  );
const restyle = (code: string) =>
  code
    .replaceAll("'", '"')
    .replaceAll(';', '')
    .replaceAll(' == ', ' ==\n\t')
    .replaceAll('\n', '\r\n');
const shuffled = <Item>(items: Item[]) => fc.shuffledSubarray(items, { minLength: items.length });
const SEEDED = { seed: 20, numRuns: 150 };

describe('for any code', () => {
  it('adds no finding by reformatting and renaming', () => {
    fc.assert(
      fc.property(modules, (files) => {
        const restyled = files.map((parts) => parts.map(restyle));
        expect(newIn(treeOf(files), treeOf(restyled))).toEqual([]);
        expect(newIn(treeOf(files), treeOf(restyled, 'lib'))).toEqual([]);
      }),
      SEEDED,
    );
  });

  it('adds no finding by reordering functions and moving them between files', () => {
    const moved = modules.chain((files) => fc.tuple(fc.constant(files), shuffled(files.flat())));
    fc.assert(
      fc.property(moved, fc.boolean(), ([files, parts], isRestyled) => {
        const styled = isRestyled ? parts.map(restyle) : parts;
        expect(newIn(treeOf(files), treeOf([styled.slice(0, 2), styled.slice(2)]))).toEqual([]);
      }),
      SEEDED,
    );
  });

  it('gives exactly k new findings for k copies', () => {
    const copies = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { maxLength: 6 });
    fc.assert(
      fc.property(modules, copies, fc.constantFrom('src', 'lib'), (files, picks, folder) => {
        const [all, grown] = [files.flat(), [...files.map((parts) => [...parts]), []]];
        for (const [source, file, place] of picks) {
          const parts = grown[file % grown.length];
          parts.splice(place % (parts.length + 1), 0, all[source % all.length]);
        }
        expect(newIn(treeOf(files), treeOf(grown, folder))).toHaveLength(picks.length);
      }),
      SEEDED,
    );
  });

  it('gives the same answer whatever the order of the findings', () => {
    const sides = modules.chain((files) => {
      const today = treeOf(
        [...files, files[0]].map((parts) => parts.map(restyle)),
        'lib',
      );
      const [olds, news] = [lint(treeOf(files)), lint(today)];
      return fc.tuple(fc.constant({ olds, news, today }), shuffled(olds), shuffled(news));
    });
    fc.assert(
      fc.property(sides, ([{ olds, news, today }, mixedOlds, mixedNews]) => {
        expect(unpaired(mixedOlds, mixedNews, today)).toEqual(unpaired(olds, news, today));
      }),
      SEEDED,
    );
  });
});

describe('an edit near old debt', () => {
  const overdue = 'export function isOverdue(loan, today) {\n  return loan.dueDate == today;\n}\n';
  const other = 'export function fine(loan) {\n  return loan.daysLate * 25;\n}\n';
  const before = { 'a.js': overdue + other };

  it.each([
    ['a renamed variable', (overdue + other).replaceAll('loan', 'item')],
    [
      'a comment on the line',
      overdue.replace('today;', 'today; // dates are strings here') + other,
    ],
    ['a longer condition', overdue.replace('return ', 'return loan.isOpen && ') + other],
    [
      'a statement above',
      overdue.replace('  return', '  audit.record(loan.id, today);\n  return') + other,
    ],
  ])('stays old with %s', (_, text) => {
    expect(newIn(before, { 'a.js': text })).toEqual([]);
    expect(newIn(before, { 'lib/a.js': text })).toEqual([]);
  });

  it('is new when one finding is fixed and a look-alike is added', () => {
    const added = 'export function isGuest(member, site) {\n  return member.home == site;\n}\n';
    const after = { 'a.js': overdue.replace('==', '===') + other + added };
    expect(newIn(before, after)).toEqual(['a.js:8']);
  });

  it('is new when one finding is fixed and the very same line is added elsewhere', () => {
    const added =
      'function remind(mailer, loan, today) {\n  mailer.open();\n  return loan.dueDate == today;\n}\n';
    const fixed = overdue.replace('==', '===') + other;
    expect(newIn(before, { 'a.js': fixed + added })).toEqual(['a.js:9']);
    expect(newIn(before, { 'a.js': fixed, 'b.js': overdue.replace('isOverdue', 'isDue') })).toEqual(
      ['b.js:2'],
    );
  });

  it('blames the copy, and not the original', () => {
    const copy = 'function again(loan, today) {\n  return loan.dueDate == today;\n}\n';
    expect(newIn(before, { 'a.js': copy + overdue + other })).toEqual(['a.js:2']);
    expect(newIn(before, { ...before, '0.js': overdue + other })).toEqual(['0.js:2']);
  });
});

it('follows thousands of identical lines through a rename and a reformat', () => {
  const line = "if (a == 'b') run();\n";
  const after = { 'b.js': restyle(line.repeat(5001)) };
  expect(newIn({ 'a.js': line.repeat(5000) }, after)).toHaveLength(1);
});

it('keeps the anchor format that baselines store', () => {
  const [finding] = lint({ 'a.js': 'const isSame = (a, b) => a == b;\n' });
  expect(finding.anchor).toMatchInlineSnapshot(`"8_ZHBu8tv8_.0EL29P0Ex1XkL1.m09P"`);
});
