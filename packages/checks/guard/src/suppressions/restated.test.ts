import { changeSinceCommit, makeContext, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import guard from '../index.js';

const next = (rules = '') => `// eslint-disable-next-line ${rules}\n`;
const biome = (rule) => `// biome-ignore lint${rule}: why\n`;
const whole = (rules = '') => `/* eslint-disable ${rules} */\n`;
const [RUN, STOP] = ['run("x");\n', 'stop();\n'];

/** What the suppressions that restate none of `before` cover. */
async function unexcused(before, after) {
  const project = new TestProject({ 'a.ts': before }).commit().write({ 'a.ts': after });
  const ctx = makeContext(guard, project, { change: changeSinceCommit(project) });
  const { findings } = await guard.run(ctx);
  expect(findings).not.toEqual([]);
  const restated = await guard.findRestated(ctx, findings);
  return findings.filter((one) => !restated.includes(one)).map((one) => one.discriminator);
}

it.each([
  ['a blanket to named rules', next() + RUN, next('a, b') + RUN],
  ['a file to lines', whole('a') + RUN + STOP, next('a') + RUN + next('a') + STOP],
  ['@ts-nocheck to a line', `// @ts-nocheck\n${RUN}${STOP}`, `${RUN}// @ts-expect-error\n${STOP}`],
  ["Biome's group to a rule", biome('/style') + RUN, biome('/style/a') + RUN],
  ['ESLint to Biome', 'run("x"); // eslint-disable-line a\n', `${biome('/s/a')}run('x')\n`],
  ['a list to stacked comments', next('a, b') + RUN, biome('/s/a') + biome('/s/b') + RUN],
  ['a blanket to Biome', whole() + RUN, biome('/s/a') + RUN],
])('excuses going from %s', async (_, before, after) => {
  expect(await unexcused(before, after)).toEqual([]);
});

it.each([
  ['a rule to a blanket', next('a') + RUN, next() + RUN, 'eslint line *'],
  ['a line to the file', next('a') + RUN, whole('a') + RUN, 'eslint file a'],
  ['one rule to another', next('a') + RUN, next('b') + RUN, 'eslint line b'],
  ['a file to another rule', whole('a') + RUN, next('b') + RUN, 'eslint line b'],
  ['a file to new code', whole('a') + RUN, RUN + next('a') + STOP, 'eslint line a'],
  ['a file to code above it', RUN + whole('a') + STOP, next('a') + RUN + STOP, 'eslint line a'],
  ['a blanket to its copy', next() + RUN, next('a') + RUN + next('b') + RUN, 'eslint line b'],
  ['a rule to a group', next('a') + RUN, biome('/s') + RUN, 'biome line lint/s'],
  ['one to two', next('a') + RUN, biome('/s/a') + biome('/s/b') + RUN, 'biome line lint/s/b'],
  ['here to there', next('a') + RUN + STOP, RUN + biome('/s/a') + STOP, 'biome line lint/s/a'],
  ['lint to types', whole() + RUN, `// @ts-ignore\n${RUN}`, 'typescript line *'],
])('does not excuse going from %s', async (_, before, after, expected) => {
  expect(await unexcused(before, after)).toEqual([expected]);
});

it('excuses nothing by a comment that stays', async () => {
  expect(await unexcused(whole() + RUN, whole() + biome('/s/a') + RUN)).toContain(
    'biome line lint/s/a',
  );
});
