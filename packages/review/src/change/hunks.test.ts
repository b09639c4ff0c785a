import { expect, it } from 'vitest';
import { hunksOf } from './hunks.js';

const LINES = Array.from({ length: 200 }, (_, index) => `line ${index + 1}\n`).join('');

it('numbers lines as they are today, whatever the line endings', () => {
  expect(hunksOf('a.js', 'a\nb\nc\n', '\uFEFFa\r\nB\r\nB\r\nc\r\n')).toEqual([
    { startLine: 2, endLine: 3, text: ' 1| a\n-| b\n+2| B\n+3| B\n 4| c' },
  ]);
});

it('gives distant edits a hunk each, with twenty lines around them', () => {
  const hunks = hunksOf(
    'a.js',
    LINES,
    LINES.replace('line 50\n', 'new\n').replace('line 150\n', ''),
  );
  expect(hunks.map(({ startLine }) => startLine)).toEqual([50, 150]);
  expect(hunks[0]?.text).toMatch(/^ 30\| line 30\n.* 70\| line 70$/s);
});

it('shows that a secret changed, and neither of its values', () => {
  const [hunk] = hunksOf('a.js', 'password = "first-secret"', 'password = "second-secret"');
  expect(hunk?.text).toBe('-| password = "[masked]"\n+1| password = "[masked]"');
});

it('loses no line of a file that was rewritten', () => {
  const file = (word: string) =>
    Array.from({ length: 2000 }, (_, index) => `${word} ${index}`).join('\n');
  const text = hunksOf('a.js', file('old'), file('new'))
    .map((hunk) => hunk.text)
    .join('\n');
  expect([text.match(/^-\| old/gm)?.length, text.match(/^\+\d+\| new/gm)?.length]).toEqual([
    2000, 2000,
  ]);
});
