import { win32 } from 'node:path';
import { type Change, type CheckContext, parseJson, readOptions } from '@sentiness/check-sdk';
import { parseValue } from '@sentiness/kit';
import * as z from 'zod/mini';
import { failAs } from './failure.js';
import type { Head } from './git.js';
import { CLI_NAMES, OPTIONS, type Settings } from './options.js';
import type { LinkedTree } from './tree.js';

type Override = {
  readonly option: keyof Settings;
  /** What the value is called in the help. */
  readonly value: string;
  readonly description: string;
  readonly read: (text: string) => unknown;
};

/** The text of a flag, if it was given. */
export type FlagReader = (name: string) => string | undefined;

/** A branch of a repository that the project depends on. */
export type Link = LinkedTree & {
  readonly folder: string;
  readonly head: Head;
  readonly baseRef: string;
  readonly change: Change;
};

/** How far a review has come. It is told before each call, and after the last. */
type Step = {
  readonly program: string;
  readonly pass: Pass;
  readonly hunksDone: number;
  readonly hunks: number;
  readonly findings: number;
};

/** What the `review` command asks for beyond the config. */
export type ReviewRequest = {
  readonly readFlag?: FlagReader;
  /** Files and folders, from the project root. By default, the whole change. */
  readonly paths?: readonly string[];
  /** Calls the model for content already reviewed, and past the limit on loops. */
  readonly isForced?: boolean;
  readonly head?: Head | undefined;
  readonly links?: readonly Link[];
  /** The arguments of `review` that would go on with this review. */
  readonly args?: readonly string[];
  readonly onStep?: (step: Step) => void;
};

export type Pass = 'senior' | 'architect';

export type CallSettings = Pick<Settings, 'model' | 'maxBudgetUsd' | 'callTimeoutMs'>;

const SWITCH_WORDS: ReadonlyMap<string, boolean> = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

/** A CLI's name, the path of a program, a command as a JSON list, or the config's own JSON. */
async function readBackend(text: string): Promise<unknown> {
  if (/^[[{]/.test(text)) {
    const value = await parseJson(z.unknown(), text, 'The backend');
    return Array.isArray(value) ? { command: value } : value;
  }
  if (!/[/\\]/.test(text)) return text;
  // Started as a plain command, an agent's CLI would have its hooks and be free to write.
  const cli = CLI_NAMES.find((name) => name === win32.parse(text).name);
  return cli === undefined ? { command: [text] } : { cli, path: text };
}

/** By flag. Each also has a variable: `--max-calls` is `SENTINESS_REVIEW_MAX_CALLS`. */
export const OVERRIDES: Readonly<Record<string, Override>> = {
  backend: {
    option: 'backend',
    value: 'backend',
    description: `${CLI_NAMES.join(', ')}, a program's path, or a command as a JSON list`,
    read: readBackend,
  },
  model: { option: 'model', value: 'name', description: 'The model to ask for', read: String },
  architect: {
    option: 'architect',
    value: 'true|false',
    description: 'Whether a second pass looks at how the files fit together',
    read: (text) => SWITCH_WORDS.get(text) ?? text,
  },
  rules: {
    option: 'rules',
    value: 'json',
    description: `The rules' switches, as in '{"tests": false}'`,
    read: (text) => parseJson(z.unknown(), text, 'The value'),
  },
  'max-calls': {
    option: 'maxCalls',
    value: 'count',
    description: 'The most calls in one run',
    read: Number,
  },
  'max-prompt-chars': {
    option: 'maxPromptChars',
    value: 'count',
    description: 'The longest prompt',
    read: Number,
  },
  'max-budget-usd': {
    option: 'maxBudgetUsd',
    value: 'dollars',
    description: 'The most that one call may cost (claude only)',
    read: Number,
  },
  'call-timeout-ms': {
    option: 'callTimeoutMs',
    value: 'ms',
    description: "Each call's time limit",
    read: Number,
  },
  'max-loops': {
    option: 'maxLoops',
    value: 'count',
    description: 'The most reviews in a row that may leave findings open',
    read: Number,
  },
};

/** Flags outrank variables, which outrank the config. */
export async function readSettings(
  { checkConfig, env }: Pick<CheckContext, 'checkConfig' | 'env'>,
  readFlag?: FlagReader,
): Promise<Settings> {
  const entry: Record<string, unknown> = { ...checkConfig };
  for (const [flag, { option, read }] of Object.entries(OVERRIDES)) {
    const variable = `SENTINESS_REVIEW_${flag.replaceAll('-', '_').toUpperCase()}`;
    const given = readFlag?.(flag);
    const text = given ?? env[variable];
    if (!text) continue;
    const source = given === undefined ? variable : `--${flag}`;
    const parse = async (): Promise<unknown> =>
      parseValue<unknown>(OPTIONS[option], await read(text), 'The value');
    const code = given === undefined ? 'CONFIG_INVALID' : 'USAGE';
    const value = await parse().catch(failAs(code, `Correct ${source}.`));
    // Switching on a pass that the config describes keeps its settings.
    if (value !== true || !entry[option]) entry[option] = value;
  }
  return readOptions(OPTIONS, entry);
}

/** The architect inherits whatever it does not set. */
export function callSettingsOf(settings: Settings, pass: Pass): CallSettings {
  const { architect } = settings;
  const own = pass === 'architect' && typeof architect === 'object' ? architect : {};
  return {
    model: own.model ?? settings.model,
    maxBudgetUsd: own.maxBudgetUsd ?? settings.maxBudgetUsd,
    callTimeoutMs: own.callTimeoutMs ?? settings.callTimeoutMs,
  };
}
