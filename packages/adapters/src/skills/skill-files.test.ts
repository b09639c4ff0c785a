import { describe, expect, it } from 'vitest';
import { SKILL_FILES, type SkillAgent, withSkill } from './skill-files.js';

const START = '<!-- sentiness:start -->';
const END = '<!-- sentiness:end -->';
const AGENTS = Object.keys(SKILL_FILES) as SkillAgent[];
const OPTIONS = {
  command: 'pnpm exec sentiness',
  configPath: 'sentiness.config.json',
  baselinePath: 'quality/$&debt.json',
  pendingPath: '.sentiness/pending-feedback.json',
};

function edit(text = '', agent: SkillAgent = 'codex', lineBreak = '\n', others: string[] = []) {
  return withSkill(agent, { text, lineBreak, exists: (path) => others.includes(path) }, OPTIONS);
}

function textOf(...args: Parameters<typeof edit>): string {
  const result = edit(...args);
  if ('problem' in result) throw new Error(result.problem);
  return result.text;
}

describe.each(AGENTS)('the skill for %s', (agent) => {
  it('has its eight topics in under 5 KB, with the paths of the project', () => {
    const text = textOf(undefined, agent);
    expect(text.match(/(?<=^##+ ).*/gm)).toEqual([
      'Sentiness',
      'When to run it',
      'Reading the result',
      'Pending feedback',
      'Hard rules',
      'Background jobs',
      'Dependencies',
      'Visual verification',
    ]);
    expect(Buffer.byteLength(text)).toBeLessThan(5000);
    expect(text).toContain('`quality/$&debt.json`');
    expect(text).not.toContain('baseline accept');
  });

  it.each(['\n', '\r\n'])('is the same when installed again, with %j', (lineBreak) => {
    const text = textOf(undefined, agent, lineBreak);
    expect(new Set(text.match(/\r?\n/g))).toEqual(new Set([lineBreak]));
    expect(edit(text, agent, lineBreak)).toEqual({ text, wasInstalled: true });
  });
});

describe('a shared file', () => {
  const section = textOf().trimEnd();

  it.each([
    ['# Notes', '\n\n'],
    ['# Notes\n', '\n'],
    ['# Notes  \n\n\n', ''],
  ])('keeps %j and gets the section after a blank line', (notes, gap) => {
    expect(edit(notes)).toEqual({ text: `${notes}${gap}${section}\n`, wasInstalled: false });
  });

  it('keeps every byte around the markers', () => {
    const [before, after] = ['# Café 🎉\r\n\n\ttabbed \n\n  ', ' \r\nMore text, no line end'];
    expect(textOf(`${before}${START}\nOld words\n${END}${after}`)).toBe(before + section + after);
  });

  it.each([
    ['a fence', `\`\`\`md\n${START}\nmine\n${END}\n\`\`\`\n`],
    ['a fence within a longer one', `~~~~\n~~~\n${START}\nmine\n${END}\n~~~\n~~~~\n`],
    ['an indented block', `    ${START}\n    mine\n    ${END}\n`],
    ['inline code', `From \`${START}\` mine to \`${END}\`.\n`],
    ['a quote', `> ${START}\n> mine\n> ${END}\n`],
    ['a list', `- Like so:\n  \`\`\`\n  ${START}\n  mine\n  ${END}\n  \`\`\`\n`],
  ])('takes markers in %s for text', (_, notes) => {
    const text = textOf(notes);
    expect(text).toBe(`${notes}\n${section}\n`);
    expect(textOf(text)).toBe(text);
  });

  it.each([
    [`${START}\nmine\n`, `${START} on line 1.`],
    [`mine\n\n${END}\n`, `${END} on line 3.`],
    [`${END}\nmine\n${START}\n`, `${END} on line 1, ${START} on line 3.`],
    [`${START}\nmine\n${START}\nours\n${END}\n`, `on line 3, ${END} on line 5.`],
    [`${START}\nmine\n\`\`\`\n${END}\n\`\`\`\n`, `${START} on line 1.`],
    ['```\nnever closed\n', 'ends inside a code block'],
  ])('refuses %j', (text, cause) => {
    expect(edit(text)).toEqual({ problem: expect.stringContaining(cause) });
  });

  it('imports the AGENTS.md that a new CLAUDE.md would hide', () => {
    expect(textOf(undefined, 'claude-code', '\n', ['AGENTS.md'])).toBe(
      `@AGENTS.md\n\n${section}\n`,
    );
    expect(textOf('Mine\n', 'claude-code', '\n', ['AGENTS.md'])).toBe(`Mine\n\n${section}\n`);
  });
});

describe('a file of our own', () => {
  it('starts with the front matter that its agent needs', () => {
    expect(textOf(undefined, 'claude-code-skill')).toMatch(
      /^---\nname: sentiness\ndescription: [^:\n]{1,1024}\n---\n/,
    );
    expect(textOf(undefined, 'cursor')).toMatch(/^---\ndescription: .+\nalwaysApply: true\n---\n/);
  });

  it('does not replace one that somebody else wrote', () => {
    expect(edit('My own skill\n', 'claude-code-skill')).toEqual({
      problem: expect.stringContaining('did not write it'),
    });
  });
});
