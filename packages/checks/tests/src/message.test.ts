import fc from 'fast-check';
import { expect, it } from 'vitest';
import { messageOf } from './message.js';

const say = (fault: object, names = ['cart', 'totals'], frame = 'src/cart.ts:9') =>
  messageOf({ type: 'test-failed', names, fault }, frame, '/home/a/shop');

it('shows long values from where they part', () => {
  const same = 'x'.repeat(500);
  const [line] = say({ message: 'differs', expected: `${same}A`, received: `${same}B` }).split(
    '\n',
  );
  expect(line).toMatch(/^"cart > totals": expected …x+A, received …x+B \(at src\/cart.ts:9\)$/);
});

it('keeps the words of an assertion that is no equality', () => {
  const message = 'expected 3 to be greater than 5';
  expect(say({ message, expected: '5', received: '3' })).toContain(`: ${message} (at`);
});

it('has no colours, no secret and no path of the machine', () => {
  const message = `\u001b[31mno /home/a/shop/.env\u001b[39m for ghp_${'a1B2'.repeat(9)}`;
  expect(say({ message })).toBe('"cart > totals": no .env for [masked] (at src/cart.ts:9)');
});

it("fits the name, both values and the frame in an agent's one line", () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 300, size: 'max' });
  const fits = fc.property(text, text, text, (name, expected, folder) => {
    const fault = { message: 'differs', expected: `a${expected}`, received: `b${expected}` };
    const [line] = say(fault, [name], `${folder}/cart.ts:9`).split('\n');
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(240);
    expect(line).toMatch(/: expected a.*, received b.*cart\.ts:9\)$/s);
  });
  fc.assert(fits, { seed: 13, numRuns: 200 });
});
