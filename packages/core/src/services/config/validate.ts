import { win32 } from 'node:path';
import type { Check } from '@sentiness/check-sdk';
import { isRecord, issuePath, shorten } from '@sentiness/kit';
import { versionProblem } from '@sentiness/kit/stored';
import type * as z from 'zod/mini';
import { TIERS, TRIGGERS } from '../../model/vocabulary.js';
import { SentinessError, suggest } from '../../system/errors.js';
import { type Config, withDefaults } from './config.js';
import {
  type CheckEntry,
  COMMON_CHECK_KEYS,
  CONFIG_VERSION,
  ConfigSchema,
  optionsOf,
} from './schema.js';

const MAX_PROBLEMS = 5;
const CHECK_ID = /^[a-z0-9][a-z0-9-]{0,63}$/;

export function invalidConfig(file: string, problems: readonly string[]): SentinessError {
  const shown = problems.slice(0, MAX_PROBLEMS).map((problem) => shorten(problem, 400));
  const more =
    problems.length > MAX_PROBLEMS ? ` (and ${problems.length - MAX_PROBLEMS} more)` : '';
  return new SentinessError('CONFIG_INVALID', `Correct ${file}: ${shown.join(' ')}${more}`);
}

function unknownKey(path: readonly PropertyKey[], key: string, valid: readonly string[]): string {
  return `Unknown key "${[...path, key].join('.')}". ${suggest(key, valid)}`;
}

/** The keys that a Zod object allows at `path`, looking through `optional` and `default`. */
function keysAt(schema: unknown, path: readonly PropertyKey[]): readonly string[] {
  const def = isRecord(schema) && isRecord(schema.def) ? schema.def : {};
  if (def.innerType !== undefined) return keysAt(def.innerType, path);
  if (!isRecord(def.shape)) return [];
  const [step, ...rest] = path;
  return step === undefined ? Object.keys(def.shape) : keysAt(def.shape[String(step)], rest);
}

function describeIssue(issue: z.core.$ZodIssue): readonly string[] {
  if (issue.code !== 'unrecognized_keys') {
    return [`${issue.path.join('.') || 'The config'}: ${issue.message}.`];
  }
  const valid = keysAt(ConfigSchema, issue.path);
  return issue.keys.slice(0, MAX_PROBLEMS + 1).map((key) => unknownKey(issue.path, key, valid));
}

function contradictionsIn(config: Config): readonly string[] {
  const triggers = TRIGGERS.flatMap((trigger) => {
    const tiers = TIERS.filter((tier) => config.tiers[tier].triggers.includes(trigger));
    const keys = tiers.map((tier) => `tiers.${tier}.triggers`).join(' and ');
    return tiers.length > 1
      ? [`"${trigger}" is in ${keys}, defaults included. Keep it in one.`]
      : [];
  });
  const ids = [...config.checks.keys()]
    .filter((id) => !CHECK_ID.test(id))
    .map((id) => `checks.${id}: an id has only lower-case letters, digits and dashes.`);
  const paths = Object.entries({ baseline: config.baselinePath, pending: config.pendingPath })
    .filter(([, path]) => win32.isAbsolute(path) || !/^(?!\.\.\/).+\.json$/.test(path))
    .map(([key]) => `${key}.path: name a .json file inside the project, relative to its root.`);
  return [...triggers, ...ids, ...paths];
}

export function validateConfig(input: unknown, file: string): Config {
  const newer = versionProblem(input, CONFIG_VERSION);
  if (newer !== undefined) throw invalidConfig(file, [newer]);
  const parsed = ConfigSchema.safeParse(input);
  if (!parsed.success) throw invalidConfig(file, parsed.error.issues.flatMap(describeIssue));
  const config = withDefaults(parsed.data, file);
  const problems = contradictionsIn(config);
  if (problems.length > 0) throw invalidConfig(file, problems);
  return config;
}

/** What is wrong with a check's own options. A check that declares none accepts any. */
export async function optionProblems(
  id: string,
  entry: CheckEntry,
  check: Check,
): Promise<readonly string[]> {
  const [options, { metricSpecs = {} }] = [optionsOf(check), check];
  const unknownIn = (path: string[], given: object, valid: readonly string[]): string[] =>
    Object.keys(given)
      .filter((key) => !valid.includes(key))
      .map((key) => unknownKey(['checks', id, ...path], key, valid));
  const problems = unknownIn(['tolerances'], entry.tolerances ?? {}, Object.keys(metricSpecs));
  if (options === undefined) return problems;
  problems.push(...unknownIn([], entry, Object.keys({ ...COMMON_CHECK_KEYS, ...options })));
  for (const [key, schema] of Object.entries(options)) {
    const { issues = [] } = await schema['~standard'].validate(entry[key]);
    for (const issue of issues) {
      const path = issuePath(issue);
      const valid = keysAt(schema, path);
      const given = 'keys' in issue && Array.isArray(issue.keys) ? issue.keys[0] : undefined;
      problems.push(
        typeof given === 'string' && valid.length > 0
          ? unknownKey(['checks', id, key, ...path], given, valid)
          : `${['checks', id, key, ...path].join('.')}: ${issue.message}.`,
      );
    }
  }
  return problems;
}
