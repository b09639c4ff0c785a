// Sets a project's checking scripts against its checks.
import { posix } from 'node:path';
import type { Check, ScriptCall } from '@sentiness/check-sdk';
import { firstPartyChecks } from '@sentiness/checks';
import { isUnder, shorten } from '@sentiness/kit';
import {
  nameOfScript,
  type ScriptCoverage,
  type ScriptEntry,
} from '../../model/script-coverage.js';
import { readStack } from '../../project/packages.js';
import type { Project } from '../../project/project.js';
import type { Script, Scripts } from '../../project/scripts/scripts.js';
import type { Step } from '../../project/scripts/step.js';
import type { Snapshot } from '../../project/snapshot/snapshot.js';
import type { Config } from '../config/config.js';
import { type LoadedCheck, loadCheck } from './load-check.js';
import { isRequested, readableScripts, taskOfStep } from './requested.js';

type Judges = Pick<Scripts, 'uninstalled'> & {
  readonly enabled: readonly LoadedCheck[];
  readonly firstParty: readonly Check[];
};

/** What becomes of one step of a script. */
type Fate = {
  readonly coveredBy?: string;
  readonly enable?: string;
  /** A program that no check stands in for. */
  readonly program?: string;
  readonly gap?: string;
  readonly needsCommand?: boolean;
};

const WRITING_FLAG = /^--(fix|write|apply)/;
const RUNTIME = /^(node|tsx|ts-node|bun|deno|npm|pnpm|yarn|(ba|z)?sh)$/;

/** Whether the entry is a command that runs one of the step's scripts, or its program. */
function isRunBy({ entry: { run, folder = '.' } }: LoadedCheck, step: Step): boolean {
  if (!Array.isArray(run) || typeof folder !== 'string') return false;
  const own = step.call ? [{ folder: step.call.folder, name: step.call.program }] : [];
  const isManager = /^(npm|pnpm|yarn|bun)$/.test(run[0]);
  return [...(isManager ? step.via : []), ...own].some(
    (one) => posix.join(folder, '.') === one.folder && run.includes(one.name),
  );
}

/** Of a runtime such as `node`, the file that it runs says more than its name. */
function nameOfProgram({ program, args }: ScriptCall): string {
  const file = RUNTIME.test(program) && args.find((arg) => !arg.startsWith('-'));
  return file ? `${program} ${shorten(file, 60)}` : program;
}

function fateOf(step: Step, { enabled, firstParty, uninstalled }: Judges): Fate {
  const command = enabled.find((loaded) => isRunBy(loaded, step));
  if (command !== undefined) return { coveredBy: command.id };
  if (step.isExcused && !('trouble' in step))
    return { gap: `ignores a failure of ${step.call.program}` };
  for (const { id, check, entry, requested } of enabled) {
    const task = taskOfStep(check, entry, step);
    if (task === undefined) continue;
    const lacking = uninstalled.find((folder) => isUnder(folder, step.call?.folder ?? '.'));
    if (lacking) return { gap: `needs the dependencies of ${lacking} installed` };
    if (isRequested(requested, task)) return { coveredBy: id };
    // Without that option, only a call that writes is passed over, and it checks nothing.
    return entry.tasks === undefined ? {} : { gap: `differs from the "tasks" of ${id}` };
  }
  const able = firstParty.find((check) => taskOfStep(check, {}, step));
  const leftOutBy = enabled.find(({ check }) => check === able);
  if (leftOutBy) {
    const folder = step.call?.folder;
    const where = folder === step.via[0]?.folder ? '' : ` in ${folder}`;
    return { gap: `is left out${where} by the "scripts" of ${leftOutBy.id}` };
  }
  const what = 'trouble' in step ? { gap: step.trouble } : { program: nameOfProgram(step.call) };
  return { ...what, needsCommand: true, ...(able && { enable: able.id }) };
}

function mayWrite({ purpose, steps }: Script, { firstParty }: Judges): boolean {
  const writes = (call: ScriptCall): boolean =>
    call.args.some((arg) => WRITING_FLAG.test(arg)) ||
    firstParty.some((check) => check.followScript?.(call)?.writes);
  const isChecking = (call: ScriptCall): boolean => call.args.some((arg) => /^-*check$/.test(arg));
  const calls = steps.flatMap((step) => step.call ?? []);
  return calls.some(writes) || (purpose === 'format' && !calls.some(isChecking));
}

function isSlow({ name, purpose }: Script): boolean {
  return purpose === 'build' || /e2e|integration/i.test(name);
}

function commandEntry(script: Script, manager: string): ScriptEntry['entry'] {
  const { folder, name } = script;
  return {
    use: 'command',
    run: [manager, 'run', name],
    format: 'exit-code',
    ...(folder !== '.' && { folder }),
    ...(isSlow(script) && { tier: 'slow' }),
  };
}

/** A check that follows a slow script once it is named tells old failures from new, unlike a command. */
function namingEntry(
  script: Script,
  step: Step,
  { firstParty }: Judges,
): ScriptEntry['entry'] | undefined {
  const { folder, name } = script;
  const scripts = [folder === '.' ? name : `${folder}#${name}`];
  const needsName = (check: Check): boolean =>
    taskOfStep(check, {}, step) === undefined && taskOfStep(check, { scripts }, step) !== undefined;
  const able = isSlow(script) ? firstParty.find(needsName) : undefined;
  return able && { use: able.id, tier: 'slow', scripts };
}

function idOf({ folder, name }: Script): string {
  const words = `script ${folder} ${name}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.join('-').slice(0, 64);
}

function distinct(
  fates: readonly Fate[],
  key: 'coveredBy' | 'enable' | 'program' | 'gap',
): string[] {
  return [...new Set(fates.flatMap((fate) => fate[key] ?? []))];
}

function coverageOf(
  script: Script,
  listed: ReadonlySet<string>,
  judges: Judges,
  manager: string,
): ScriptCoverage {
  const { folder, name, steps } = script;
  const fates = steps.map((step) => ({ ...fateOf(step, judges), step }));
  // A script that only runs others leaves the entry to them.
  const isOwn = ({ via }: Step): boolean =>
    !via.slice(1).some((inner) => listed.has(nameOfScript(inner)));
  const open = fates.findLast((fate) => fate.needsCommand && isOwn(fate.step));
  const named = open && namingEntry(script, open.step, judges);
  const needsCommand = open !== undefined && named === undefined;
  const writes = needsCommand && mayWrite(script, judges);
  const isEndless = steps.some((step) => 'trouble' in step && step.isEndless);
  const entry = needsCommand && !writes && !isEndless ? commandEntry(script, manager) : named;
  const programs = distinct(fates, 'program');
  return {
    folder,
    name,
    coveredBy: distinct(fates, 'coveredBy'),
    gaps: [
      ...(programs.length > 0 ? [`runs ${programs.join(', ')}`] : []),
      ...distinct(fates, 'gap'),
      ...(writes ? ['may change files, which a check must not'] : []),
    ],
    enable: distinct(fates, 'enable'),
    asCommand: entry && { id: idOf(script), entry },
  };
}

/** A root script such as `turbo run test` speaks for those that it runs in other packages. */
function listedOf(scripts: readonly Script[]): readonly Script[] {
  const named = scripts.filter(
    (one) => one.purpose !== 'fix' && !/^(pre|post)(lint|test|build)/.test(one.name),
  );
  const spokenFor = new Set(
    named
      .filter(({ folder }) => folder === '.')
      .flatMap(({ steps }) =>
        steps.flatMap(({ via }) => via.filter(({ folder }) => folder !== '.')),
      )
      .map(nameOfScript),
  );
  return named.filter((one) => !spokenFor.has(nameOfScript(one)));
}

export async function scriptCoverage(
  project: Project,
  snapshot: Snapshot,
  config: Config,
): Promise<readonly ScriptCoverage[]> {
  const { scripts, uninstalled } = await readableScripts(project, snapshot);
  if (scripts.length === 0) return [];
  const loaded = await Promise.all(
    [...config.checks.keys()].map((id) => loadCheck(project, snapshot, config, id)),
  );
  const enabled = loaded.filter((one) => 'check' in one);
  const judges = { enabled, firstParty: await firstPartyChecks(), uninstalled };
  const manager = (readStack(project).packageManager ?? 'npm').replace('-berry', '');
  const listed = listedOf(scripts);
  const names = new Set(listed.map(nameOfScript));
  const judged = listed.map(
    (script) => [script, coverageOf(script, names, judges, manager)] as const,
  );
  // A check that runs `build` has run `build:cjs` too, though it would not take that by itself.
  const runByOthers = new Set(
    judged
      .filter(([, { coveredBy, gaps }]) => coveredBy.length > 0 && gaps.length === 0)
      .flatMap(([{ steps }]) => steps.flatMap(({ via }) => via.slice(1).map(nameOfScript))),
  );
  return judged
    .map(([, coverage]) => coverage)
    .filter(
      (one) =>
        one.coveredBy.length > 0 || (one.gaps.length > 0 && !runByOthers.has(nameOfScript(one))),
    );
}
