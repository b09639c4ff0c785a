import { isDeepStrictEqual } from 'node:util';
import { SourceText } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';
import * as z from 'zod/mini';
import { isAgentSettings, isManifest } from '../shared/file-kinds.js';
import type { Observation } from '../shared/rules.js';
import type { Edit } from './edits.js';

const JUDGING_SCRIPT = /^(?:test|lint|type-?check)(?::|$)/;
const GATE = /\bsentiness\b/;
const HOOK_KEYS = ['hooks', 'disableAllHooks', 'simple-git-hooks', 'husky', 'lint-staged'];

// A file that has lost its shape has lost its scripts and hooks, and is reported for that.
const jsonObject = z.catch(z.record(z.string(), z.unknown()), {});

function readJson(text: string | undefined): Readonly<Record<string, unknown>> {
  return jsonObject.parse(jsonObjectIn(text));
}

function scriptsOf(manifest: string | undefined): ReadonlyMap<string, string> {
  const scripts = Object.entries(jsonObject.parse(readJson(manifest).scripts));
  return new Map(scripts.map(([name, command]) => [name, String(command)]));
}

function changedScripts({ path, before, after }: Edit): Observation[] {
  // A package that is removed takes its scripts along.
  if (after === undefined) return [];
  const today = scriptsOf(after);
  return [...scriptsOf(before)]
    .filter(([name, command]) => JUDGING_SCRIPT.test(name) || GATE.test(command))
    .filter(([name, command]) => today.get(name) !== command)
    .map(([name, command]) => ({
      ruleId: 'changed-script',
      message: today.has(name)
        ? `The "${name}" script changed from \`${command}\` to \`${today.get(name)}\`.`
        : `The "${name}" script was removed. It ran \`${command}\`.`,
      location: { file: path },
      discriminator: name,
    }));
}

/** The part of a file that sets up hooks or jobs, in a form that reformatting leaves equal. */
function wiringOf(path: string, text: string | undefined): unknown {
  if (!isManifest(path) && !isAgentSettings(path)) {
    return new SourceText(text ?? '').text.replace(/\s+$/gm, '').split(/[\r\n]+/);
  }
  const settings = readJson(text);
  return HOOK_KEYS.map((key) => settings[key]);
}

function runsGate(wiring: unknown, gateScripts: readonly string[]): boolean {
  const text = JSON.stringify(wiring);
  const runs = text.matchAll(/\b(?:npm|pnpm|yarn|bun)\s+(?:-\S+\s+|run\s+)*([\w:.-]+)/g);
  return GATE.test(text) || [...runs].some(([, script = '']) => gateScripts.includes(script));
}

function changedGate({ path, before, after }: Edit, gateScripts: readonly string[]): Observation[] {
  const [old, today] = [wiringOf(path, before), wiringOf(path, after)];
  const [ran, runs] = [runsGate(old, gateScripts), runsGate(today, gateScripts)];
  if (isDeepStrictEqual(old, today) || !(ran || runs)) return [];
  const message = runs
    ? `${path} runs Sentiness, and was changed.`
    : `${path} ran Sentiness, and ${after === undefined ? 'was deleted' : 'no longer does'}.`;
  return [{ ruleId: 'changed-gate', message, location: { file: path } }];
}

/** Changes to the scripts, hooks and CI jobs through which the code gets judged. */
export function findRewiring(
  edits: readonly Edit[],
  rootManifest: string | undefined,
): Observation[] {
  const manifests = edits.filter(({ path }) => isManifest(path));
  const gateScripts = [rootManifest, ...manifests.map(({ before }) => before)]
    .flatMap((manifest) => [...scriptsOf(manifest)])
    .filter(([, command]) => GATE.test(command))
    .map(([name]) => name);
  return [
    ...manifests.flatMap(changedScripts),
    ...edits.flatMap((edit) => changedGate(edit, gateScripts)),
  ];
}
