// Edits to a project's JSON config, which keep its comments and are checked before they are written.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '@sentiness/kit';
import { JsonDocument, writeText } from '@sentiness/kit/editing';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import { CLI_NAMES, OPTIONS } from '@sentiness/review';
import * as z from 'zod/mini';
import { CONFIG_FILES, JSON_CONFIG } from '../../model/own-paths.js';
import { SEVERITIES } from '../../model/vocabulary.js';
import { invalidConfig, validateConfig } from '../../services/config/validate.js';
import { SentinessError, suggest } from '../../system/errors.js';
import type { ListedProject } from './project-list.js';

const ReviewOptionsSchema = z.object(OPTIONS);
const REVIEW = ['checks', 'review'];

export type SettingValue = string | number | boolean;

type Setting = {
  readonly label: string;
  readonly hint: string;
  readonly kind: 'text' | 'number' | 'choice';
  readonly choices?: readonly SettingValue[];
};

const text = (label: string, hint: string): Setting => ({ label, hint, kind: 'text' });
const number = (label: string, hint: string): Setting => ({ label, hint, kind: 'number' });
const choice = (
  label: string,
  hint: string,
  choices: readonly SettingValue[] = [true, false],
): Setting => ({ label, hint, kind: 'choice', choices });

/** The keys that can be set here, by their place in the config. None of them names a program. */
const SETTINGS: Readonly<Record<string, Setting>> = {
  base: text('Base branch', 'What a change is compared with. By default, the default branch.'),
  concurrency: number('Tasks at once', 'By default, one less than there are cores.'),
  workers: choice('Keep tools loaded', 'Workers make typed checks quick. On by default.'),
  'reporting.warningsAreErrors': choice('Warnings block', 'Off by default.'),
  'checks.review.enabled': choice('Review on every slow run', 'Each such run may then cost money.'),
  'checks.review.backend': choice('Backend', 'The program that asks a model.', CLI_NAMES),
  'checks.review.model': text('Model', "By default, the backend's own."),
  'checks.review.architect': choice(
    'Architect pass',
    'A second look, at how the files fit together.',
  ),
  'checks.review.blockOn': choice(
    'Undecided findings block from',
    'By default, only confirmed ones block.',
    SEVERITIES,
  ),
  'checks.review.maxCalls': number(
    'Calls in one run',
    'By default 20. A resumed run goes on from there.',
  ),
  'checks.review.maxBudgetUsd': number(
    'Dollars for one call',
    'By default 2. Only claude obeys it.',
  ),
  'checks.review.maxPromptChars': number('Characters in one prompt', 'By default 120,000.'),
  'checks.review.callTimeoutMs': number('Milliseconds for one call', 'By default 300,000.'),
  'checks.review.maxLoops': number(
    'Reviews in a row',
    'That may leave findings open. By default 10.',
  ),
};

export type WrittenSettings = {
  readonly file: string | undefined;
  /** Why nothing can be changed here, if that is so. */
  readonly obstacle: string | undefined;
  /** What is wrong with the values. The defaults then stand in for `base` and `review`. */
  readonly problem?: string;
  readonly base: string | undefined;
  readonly review: z.infer<typeof ReviewOptionsSchema>;
  /** `value` is `null` if it is not set, and JSON text if it is more than a control can show. */
  readonly settings: readonly (Setting & {
    readonly key: string;
    readonly value: SettingValue | null;
  })[];
};

function valueAt(input: unknown, path: readonly string[]): unknown {
  return path.reduce((at, key) => (isRecord(at) ? at[key] : undefined), input);
}

function shown(value: unknown): SettingValue | null {
  if (value === undefined) return null;
  const isPlain =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isPlain ? value : JSON.stringify(value);
}

function checked(input: unknown, file: string): Pick<WrittenSettings, 'base' | 'review'> {
  const { base } = validateConfig(input, file);
  const review = ReviewOptionsSchema.safeParse(valueAt(input, REVIEW) ?? {});
  if (review.success) return { base, review: review.data };
  const problems = review.error.issues.map(
    ({ path, message }) => `${[...REVIEW, ...path].join('.')}: ${message}.`,
  );
  throw invalidConfig(file, problems);
}

/** A config that is a script is not loaded, so that listing a project runs none of its code. */
function openConfig({
  folder,
  url,
}: ListedProject): { readonly file: string | undefined } & (
  | { readonly document: JsonDocument }
  | { readonly obstacle: string }
) {
  const file = CONFIG_FILES.find((name) => existsSync(join(folder, name)));
  if (file?.endsWith('.js'))
    return {
      file,
      obstacle: `${file} is a script, which the page neither reads nor edits. Change it by hand.`,
    };
  // A new config would end the detection of checks, which matters in any checkout but our own clone.
  if (file === undefined && url === undefined)
    return { file, obstacle: 'This project has no config yet. Run `sentiness init` in it.' };
  return { file, document: new JsonDocument(join(folder, file ?? JSON_CONFIG)) };
}

/** A wrong value must not hide the form in which it can be corrected. */
function checkedOrDefaults(
  input: unknown,
  file: string,
): Pick<WrittenSettings, 'base' | 'review' | 'problem'> {
  try {
    return checked(input, file);
  } catch (error) {
    if (!(error instanceof SentinessError)) throw error;
    return { ...checked({}, file), problem: error.message };
  }
}

export function readSettings(project: ListedProject): WrittenSettings {
  const config = openConfig(project);
  const input = 'document' in config ? jsonObjectIn(config.document.text) : {};
  return {
    file: config.file,
    obstacle: 'obstacle' in config ? config.obstacle : undefined,
    ...checkedOrDefaults(input, config.file ?? JSON_CONFIG),
    settings: Object.entries(SETTINGS).map(([key, setting]) => ({
      ...setting,
      key,
      value: shown(valueAt(input, key.split('.'))),
    })),
  };
}

function edit(project: ListedProject, change: (document: JsonDocument) => void): void {
  const config = openConfig(project);
  if ('obstacle' in config) throw new SentinessError('FILE_NOT_EDITABLE', config.obstacle);
  const { document } = config;
  const isEnabledUnsaid = (): boolean =>
    document.nodeAt(REVIEW) !== undefined && document.nodeAt([...REVIEW, 'enabled']) === undefined;
  const wasEnabledUnsaid = isEnabledUnsaid();
  change(document);
  // An entry is enabled unless it says otherwise, and only a person's own choice may start paid runs.
  if (isEnabledUnsaid() && !wasEnabledUnsaid) document.set([...REVIEW, 'enabled'], false);
  checked(jsonObjectIn(document.text), config.file ?? JSON_CONFIG);
  writeText(document.file, document.text);
}

/** `null` brings back a key's default. */
export function changeSettings(
  project: ListedProject,
  values: Readonly<Record<string, SettingValue | null>>,
): void {
  const keys = Object.keys(SETTINGS);
  const unknown = Object.keys(values).find((key) => !keys.includes(key));
  if (unknown !== undefined)
    throw new SentinessError('USAGE', `"${unknown}" cannot be set here. ${suggest(unknown, keys)}`);
  edit(project, (document) => {
    for (const [key, value] of Object.entries(values)) {
      if (value === null) document.remove(key.split('.'));
      else document.set(key.split('.'), value);
    }
  });
}

export function switchRule(project: ListedProject, code: string, isOn: boolean): void {
  const path = [...REVIEW, 'rules', code];
  edit(project, (document) => (isOn ? document.remove(path) : document.set(path, false)));
}

/** With no `repository`, the package's link is removed. */
export function setLink(
  project: ListedProject,
  name: string,
  repository: string | undefined,
): void {
  const path = [...REVIEW, 'links'];
  const index = readSettings(project).review.links.findIndex((link) => link.package === name);
  edit(project, (document) => {
    if (repository === undefined && index < 0) return;
    if (repository === undefined) document.remove([...path, index]);
    else if (index < 0) document.push(path, { package: name, repository });
    else document.set([...path, index, 'repository'], repository);
  });
}
