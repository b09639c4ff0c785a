import { expect, it } from 'vitest';
import { parseRules } from './parse-rules.js';

it.each([
  ['## SEC-1: Title', 'SEC-1'],
  ['### SEC-1 Title', 'SEC-1'],
  ['# R12. Title', 'R12'],
  ['## [money] Title', 'money'],
  ['## `no-floats` Title', 'no-floats'],
  ['## **A1:** Title', 'A1'],
  ['## money - Title', 'money'],
  ['## no-floats', 'no-floats'],
  ['SEC-1: Title\n---', 'SEC-1'],
  ['# Our rules', undefined],
  ['```\n## SEC-1: Title\n```', undefined],
])('reads the code of %j as %s', (markdown, code) => {
  expect(parseRules(markdown)).toEqual([{ code, markdown }]);
});

it('keeps subheadings with their rule, and other text as guidance', () => {
  expect(parseRules('Be brief.\n\n## A1 One\n### For example\nx\n## In general\ny\n')).toEqual([
    { code: undefined, markdown: 'Be brief.' },
    { code: 'A1', markdown: '## A1 One\n### For example\nx' },
    { code: undefined, markdown: '## In general\ny' },
  ]);
});
