import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asCheckId, asRuleId, compareSeverity } from './finding.js';
import { computeFingerprint } from './fingerprint.js';

const input = {
  checkId: asCheckId('lint'),
  ruleId: asRuleId('eq'),
  relativeFilePath: 'a.js',
  lineContent: '\tif (a  ==  b) // why\r\n',
};

it('hashes the fields, joined by NUL, with the line trimmed and its comment kept', () => {
  const payload = ['lint', 'eq', 'a.js', 'if (a == b) // why', ''].join('\0');
  expect(computeFingerprint(input)).toBe(createHash('sha256').update(payload).digest('hex'));
  expect(computeFingerprint({ ...input, extraDiscriminator: '' })).toBe(computeFingerprint(input));
});

it('ignores the amount of white space, and no other change', () => {
  const words = fc.array(fc.stringMatching(/^[a-z=]{1,5}$/), { minLength: 1 });
  const of = (lineContent: string) => computeFingerprint({ ...input, lineContent });
  fc.assert(
    fc.property(words, fc.stringMatching(/^[ \t]{1,4}$/), (line, gap) => {
      expect(of(gap + line.join(gap) + gap)).toBe(of(line.join(' ')));
      expect(of(`${line.join(' ')}x`)).not.toBe(of(line.join(' ')));
    }),
    { seed: 1 },
  );
});

it('sorts the most severe first', () => {
  const severities = ['info', 'error', 'warning'] as const;
  expect(severities.toSorted(compareSeverity)).toEqual(['error', 'warning', 'info']);
});
