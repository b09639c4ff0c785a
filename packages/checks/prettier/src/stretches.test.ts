// Edits to code that was never formatted, through the real formatter and core's tracking.
import { computeFingerprint } from '@sentiness/check-sdk';
import fc from 'fast-check';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { joinFindings, track } from '../../../core/src/model/finding.js';
import { pairFindings } from '../../../core/src/model/tracking/pair.js';
import { joinPieces } from '../../../core/src/model/unformatted.js';
import { findPieces } from '../../../kit/src/formatting/pieces.js';

const IDS = { id: 'prettier:format', checkId: 'prettier', ruleId: 'format', severity: 'error' };
const FILE = 'a.js';

/** Statements, each as it is formatted and as it might be written. */
const SHAPES = [
  (n) => [`const v${n} = total + ${n};`, `const v${n}=total+${n}`],
  (n) => [`log("step ${n}", total);`, `log( 'step ${n}',total );`],
  (n) => [`if (total > ${n}) {\n  stop${n}();\n}`, `if (total > ${n})\n{\n    stop${n}();\n  }`],
  (n) => [`send(total, ${n});`, `send(\n  total,\n  ${n},\n);`],
  () => ['tick();', 'tick ();'],
];

const statements = fc
  .array(fc.tuple(fc.nat(SHAPES.length - 1), fc.nat(3)), { minLength: 2, maxLength: 25 })
  .map((picks) =>
    picks.map(([shape, dice], n) => {
      const [tidy, untidy] = SHAPES[shape](n);
      return { tidy, text: dice === 0 ? tidy : untidy };
    }),
  );

async function findingsIn(texts) {
  const source = `${texts.join('\n')}\n`;
  const pieces = findPieces(FILE, source, await format(source, { filepath: FILE }));
  const findings = pieces.map(({ wish, startLine, endLine }) => ({
    ...IDS,
    message: wish,
    location: { file: FILE, startLine, endLine },
    fingerprint: computeFingerprint({
      ...IDS,
      relativeFilePath: FILE,
      lineContent: source.split('\n')[startLine - 1],
    }),
  }));
  return {
    source,
    found: joinFindings([track(findings, () => source, { format: 'unformatted' })]),
  };
}

async function newStretches(before, after) {
  const [old, today] = [await findingsIn(before), await findingsIn(after)];
  const pairs = pairFindings(old.found, today.found, { has: () => true, read: () => today.source });
  const fresh = joinPieces(today.found.filter((one) => !pairs.has(one)));
  return fresh.map(({ location }) => [location.startLine, location.endLine]);
}

const lineOf = (texts, at) => texts.slice(0, at).flatMap((text) => text.split('\n')).length + 1;

/** Each edit gives the new statements, and the stretches that must be new. */
const EDITS = {
  'a tidy line passes': (texts, at) => [texts.toSpliced(at, 0, 'open(door);'), []],
  'a rename passes': (texts) => [texts.map((text) => text.replaceAll('total', 'sum')), []],
  'a rename beside a tidy line passes': (texts, at) => [
    texts.toSpliced(at, 0, 'const door = 1;').map((text) => text.replaceAll('total', 'sum')),
    [],
  ],
  'tidying a part does not pay for an untidy line': (texts, at, other, all) => {
    const tidied = texts.with(at, all[at].tidy);
    const line = lineOf(tidied, other);
    return [tidied.toSpliced(other, 0, 'open( door )'), [[line, line]]];
  },
  'a move passes': (texts, at, other) => [
    texts.toSpliced(at, 1).toSpliced(other, 0, texts[at]),
    [],
  ],
  'tidying a part passes': (texts, at, _, all) => [texts.with(at, all[at].tidy), []],
  'untidy lines block where they stand, as one stretch if they touch': (texts, at) => {
    const line = lineOf(texts, at);
    const added = ['open( door )', 'let key=1', 'turn(key);', 'shut( door )'];
    return [
      texts.toSpliced(at, 0, ...added),
      [
        [line, line + 1],
        [line + 3, line + 3],
      ],
    ];
  },
};

it.each(Object.entries(EDITS))('%s', async (_, edit) => {
  const property = fc.asyncProperty(statements, fc.nat(), fc.nat(), async (all, one, other) => {
    const texts = all.map(({ text }) => text);
    const [after, expected] = edit(texts, one % all.length, other % all.length, all);
    expect(await newStretches(texts, after)).toEqual(expected);
  });
  await fc.assert(property, { seed: 12, numRuns: 60 });
});
