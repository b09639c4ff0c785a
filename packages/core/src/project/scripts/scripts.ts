// The scripts with which a project checks its code.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ancestors, remember } from '@sentiness/kit';
import { type Checkout, hashOf, type Snapshot, type Tree, treeOf } from '../snapshot/snapshot.js';
import type { Followed, ScriptName, Step } from './follow.js';
import { isScriptSource, type Package, readPackages } from './packages.js';

export type Script = ScriptName & {
  readonly steps: readonly Step[];
  /** Whether its name says that it checks. If not, only what a check can follow in it counts. */
  readonly isNamedAsCheck: boolean;
};

export type Scripts = {
  readonly scripts: readonly Script[];
  /** Packages outside the workspace whose own dependencies are not installed here. */
  readonly uninstalled: readonly string[];
};

const CHECKS =
  /^(lint(s|ing)?|typecheck|types?|checks?|format(ting)?|fmt|tests?|build|compile|verify|validate|ci|qa)$/;
const TOOL = /lint|check$|^(prettier|biome|oxfmt|tsc|knip|jscpd|depcruise|cspell)$/;
const OTHER_WORK =
  /^(watch|dev|debug|inspect|start|serve|preview|open|clean|staged|update|bench|release|publish|deploy|prepare|prepack|(pre|post)?install|prepublish|(pre|post)?version|precommit)$/;
// Such a script may lack the targets that its callers give it.
const SHARED = /^(base|common|shared|)$/;

function says(name: string, pattern: RegExp): boolean {
  return name
    .split(/[^a-zA-Z\d]+|(?<=[a-z])(?=[A-Z])/)
    .some((word) => pattern.test(word.toLowerCase()));
}

function isInstalled(root: string, { folder, dependencies }: Package): boolean {
  const homes = ancestors(join(root, folder)).map((one) => join(one, 'node_modules'));
  const isFound = (name: string): boolean => homes.some((home) => existsSync(join(home, name)));
  return existsSync(join(root, folder, 'node_modules')) || dependencies.every(isFound);
}

type Candidate = ScriptName & Followed;

function keyOf({ folder, name }: ScriptName): string {
  return `${folder}\0${name}`;
}

/** `lint` always counts, and `eslint` unless another script runs it. Any other must be one plain call. */
function choose(candidates: readonly Candidate[]): readonly Script[] {
  const isNamedAsCheck = (name: string): boolean => says(name, CHECKS) || says(name, TOOL);
  const named = candidates.filter(({ name }) => isNamedAsCheck(name));
  const reached = new Set(named.flatMap((one) => one.reached).map(keyOf));
  const excluded = new Set(named.flatMap((one) => one.excluded).map(keyOf));
  const counts = (candidate: Candidate): boolean => {
    const { name, steps } = candidate;
    if (excluded.has(keyOf(candidate))) return false;
    if (says(name, CHECKS) && !says(name, SHARED)) return true;
    const isHook = /^(pre|post)/.test(name) && says(name.replace(/^(pre|post)/, ''), CHECKS);
    return !reached.has(keyOf(candidate)) && (isNamedAsCheck(name) || isHook || steps.length === 1);
  };
  return candidates.filter(counts).map(({ folder, name, steps }) => ({
    folder,
    name,
    steps,
    isNamedAsCheck:
      isNamedAsCheck(name) && !/^(pre|post)(?!ttier)/.test(name) && !says(name, /^(fix|write)$/),
  }));
}

export async function readScripts(root: string, tree: Tree): Promise<Scripts> {
  const packages = await readPackages(tree);
  const uninstalled = packages
    .filter((one) => /^(apart|sample)$/.test(one.kind) && !isInstalled(root, one))
    .map(({ folder }) => folder);
  const starts = packages
    .filter(({ kind }) => kind !== 'sample')
    .flatMap((of) => [...of.scripts.keys()].map((name) => ({ of, name })))
    .filter(({ name }) => !says(name, OTHER_WORK) && name !== 'test:ui');
  if (starts.length === 0) return { scripts: [], uninstalled };
  const { followScript } = await import('./follow.js');
  const candidates = starts.map(({ of, name }) => {
    const { steps, reached, excluded } = followScript(packages, tree.projectFiles, of, name);
    return { folder: of.folder, name, steps, reached, excluded };
  });
  return { scripts: choose(candidates), uninstalled };
}

export type ScriptReader = (snapshot: Snapshot) => Promise<Scripts>;

/** Reads each snapshot's scripts. The base's are nearly always today's, and are then not read again. */
export function scriptReader(checkout: Checkout): ScriptReader {
  const bySnapshot = new WeakMap<Snapshot, Promise<Scripts>>();
  const byContent = new Map<string, Promise<Scripts>>();
  return (snapshot) =>
    remember(bySnapshot, snapshot, () =>
      remember(byContent, hashOf(snapshot, [...snapshot.keys()].filter(isScriptSource)), () =>
        readScripts(checkout.root, treeOf(checkout, snapshot)),
      ),
    );
}
