import { ConfigCommentParser } from '@eslint/plugin-kit';
import { commaList, type Directive, type Syntax } from './suppression.js';

const BIOME = /^[\s*]*?(biome-ignore(?:-all|-start|-end)?)([^:\n]+):(.*)/gm;
const BIOME_REACH: Readonly<Record<string, Directive['reach']>> = {
  'biome-ignore-all': 'file',
  'biome-ignore-start': 'start',
  'biome-ignore-end': 'end',
};
// `format` is left out: a hand-made layout hides no defect.
const BIOME_CATEGORY = /^(?:lint|assist|syntax|plugin)\b/;

export const biome: Syntax = {
  tool: 'biome',
  ruleId: 'lint-suppression',
  everything: 'every rule',
  read: ({ body }) =>
    [...body.matchAll(BIOME)].flatMap(([, name = '', categories = '', reason = '']) => {
      const rules = categories.split(/\s+/).filter((word) => BIOME_CATEGORY.test(word));
      return rules.length > 0 ? [{ name, reach: BIOME_REACH[name] ?? 'line', rules, reason }] : [];
    }),
};

// ESLint wants ` -- ` before a reason and a block comment for a range. oxlint is less strict.
const ESLINT_SWITCH = /^\s*((?:es|ox)lint-(?:enable|disable(?:-next-line|-line)?))(?=\s|$)(.*)/s;
const ESLINT_CONFIG = /^\s*eslint\s(.*)/s;

function splitReason(text: string): { readonly value: string; readonly reason: string } {
  const [value = '', ...reason] = text.split(/--|\s-\s/);
  return { value, reason: reason.join(' ') };
}

function readSwitch(body: string): Directive[] {
  const [, name, rest = ''] = ESLINT_SWITCH.exec(body) ?? [];
  if (name === undefined) return [];
  const { value, reason } = splitReason(rest);
  const rangeSide = name.endsWith('enable') ? 'end' : 'start';
  const reach = name.endsWith('line') ? 'line' : rangeSide;
  return [{ name, reach, rules: commaList(value), reason }];
}

/** A rule with its inline setting, unless that only turns it on. Options may well loosen it. */
function loosenedRule(rule: string, setting: unknown): string[] {
  const [level, ...options]: readonly unknown[] = Array.isArray(setting) ? setting : [setting];
  if (level === 0 || level === 'off') return [rule];
  if (options.length > 0) return [`${rule} (set to ${JSON.stringify(setting)})`];
  return level === 1 || level === 'warn' ? [`${rule} (set to warn)`] : [];
}

function readInlineConfig(body: string): Directive[] {
  const [, rest] = ESLINT_CONFIG.exec(body) ?? [];
  if (rest === undefined) return [];
  const [value = '', reason = ''] = rest.split(/\s-{2,}\s/);
  const parsed = new ConfigCommentParser().parseJSONLikeConfig(value);
  // ESLint reports a comment that it cannot read, and applies none of it.
  if (!parsed.ok) return [];
  const rules = Object.entries(parsed.config).flatMap((entry) => loosenedRule(...entry));
  return rules.length > 0 ? [{ name: 'Inline ESLint config', reach: 'file', rules, reason }] : [];
}

export const eslint: Syntax = {
  tool: 'eslint',
  ruleId: 'lint-suppression',
  everything: 'every rule',
  read: ({ body, style }) => [
    ...readSwitch(body),
    ...(style === 'block' ? readInlineConfig(body) : []),
  ],
};
