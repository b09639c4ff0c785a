import { commaList, type Directive, type Syntax } from './suppression.js';

// In a block comment, tsc reads only the last line.
const TS_LINE = /(?:^|\n)[ \t/*]*(@ts-(?:ignore|expect-error))(.*)$/;
const TS_FILE = /^\/?\s*(@ts-nocheck)(?=[\s:]|$)(.*)/i;

export const typescript: Syntax = {
  tool: 'typescript',
  ruleId: 'type-suppression',
  everything: 'type errors',
  read({ body, style }) {
    const forFile = style === 'line' ? TS_FILE.exec(body) : null;
    const [, name, reason = ''] = forFile ?? TS_LINE.exec(body) ?? [];
    return name ? [{ name, reach: forFile ? 'file' : 'line', rules: [], reason }] : [];
  },
};

// The hints that count lines are obeyed anywhere in a comment; the others only at its start.
const COVERAGE_HINTS = [
  /((?:istanbul|[cv]8|node:coverage)\s+ignore)\s+(start|stop|next\s+\d+)\b(.*)/s,
  /^\s*(node:coverage)\s+(disable|enable)\b(.*)/s,
  /^[\s*]*((?:istanbul|[cv]8|node:coverage)\s+ignore)\s+(if|else|next|file)\b(.*)/s,
];

function coverageReach(hint: string): Directive['reach'] {
  if (hint === 'if' || hint === 'else' || hint === 'file') return hint;
  if (hint === 'start' || hint === 'disable') return 'start';
  if (hint === 'stop' || hint === 'enable') return 'end';
  const lines = Number(hint.slice('next'.length));
  return lines > 1 ? `${lines} lines` : 'statement';
}

/** One tool for all, so that a move from istanbul to v8 keeps old hints old. */
export const coverage: Syntax = {
  tool: 'coverage',
  ruleId: 'coverage-suppression',
  everything: 'missing coverage',
  read({ body }) {
    const match = COVERAGE_HINTS.map((pattern) => pattern.exec(body)).find(Boolean);
    const [, name, hint = '', reason = ''] = match ?? [];
    return name ? [{ name, reach: coverageReach(hint), rules: [], reason }] : [];
  },
};

const STRYKER = /^\s?(Stryker (?:disable|restore))( next-line)? ([a-zA-Z, ]+)(?::(.*))?/;

export const stryker: Syntax = {
  tool: 'stryker',
  ruleId: 'mutation-suppression',
  everything: 'every mutant',
  read({ body }) {
    const [, name, nextLine, list = '', reason = ''] = STRYKER.exec(body) ?? [];
    if (name === undefined) return [];
    const mutators = commaList(list.toLowerCase());
    const rules = mutators.includes('all') ? [] : mutators;
    if (name.endsWith('restore')) return nextLine ? [] : [{ name, reach: 'end', rules, reason }];
    return [{ name, reach: nextLine ? 'line' : 'start', rules, reason }];
  },
};

const JSCPD = /(jscpd:ignore-(start|end))(.*)/s;

export const jscpd: Syntax = {
  tool: 'jscpd',
  ruleId: 'duplication-suppression',
  everything: 'duplicated code',
  read({ body }) {
    const [, name, side, reason = ''] = JSCPD.exec(body) ?? [];
    return name ? [{ name, reach: side === 'end' ? 'end' : 'start', rules: [], reason }] : [];
  },
};

const SEMGREP = /^(.*?)\b(nosem(?:grep)?)\b(?:[:=]\s*([^\s,]+(?:\s*,\s*[^\s,]+)*))?(.*)/im;

export const semgrep: Syntax = {
  tool: 'semgrep',
  ruleId: 'security-suppression',
  everything: 'every rule',
  read({ body }, followsCode) {
    const [, before = '', name, list = '', reason = ''] = SEMGREP.exec(body) ?? [];
    // On a line of its own, semgrep takes the word only if no other comes before it.
    if (name === undefined || (!followsCode && /[a-z\d]/i.test(before))) return [];
    return [{ name, reach: 'line', rules: commaList(list), reason }];
  },
};
