// The scripts with which a project checks its code.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ancestors, groupBy, remember } from '@sentiness/kit';
import { type Checkout, hashOf, type Snapshot, type Tree, treeOf } from '../snapshot/snapshot.js';
import type { Followed } from './follow.js';
import { isEntryPoint, isOtherWork, namesTool, type Purpose, purposeOf } from './names.js';
import { isScriptSource, type Package, readPackages } from './packages.js';
import { deadEnd, type ScriptName, type Step } from './step.js';

export type Script = ScriptName & { readonly purpose: Purpose; readonly steps: readonly Step[] };

export type Scripts = {
  readonly scripts: readonly Script[];
  /** Packages outside the workspace whose own dependencies are not installed here. */
  readonly uninstalled: readonly string[];
};

function isInstalled(root: string, { folder, dependencies }: Package): boolean {
  const homes = ancestors(join(root, folder)).map((one) => join(one, 'node_modules'));
  const isFound = (name: string): boolean => homes.some((home) => existsSync(join(home, name)));
  return existsSync(join(root, folder, 'node_modules')) || dependencies.every(isFound);
}

type Candidate = ScriptName & Followed;

function keyOf({ folder, name }: ScriptName): string {
  return `${folder}\0${name}`;
}

/** Of a script whose name says nothing, the tools that it starts with. Later ones may need what it makes. */
function leadingTools(steps: readonly Step[]): readonly Step[] {
  const end = steps.findIndex((step) => !namesTool(step.call?.program ?? ''));
  return end < 0 ? steps : steps.slice(0, end);
}

function choose(candidates: readonly Candidate[]): readonly Script[] {
  const named = candidates.filter(({ name }) => purposeOf(name) !== 'unknown');
  const reached = groupBy(
    named.flatMap((one) => one.reached),
    keyOf,
  );
  const excluded = named.flatMap((one) => one.excluded);
  return candidates.flatMap((candidate): readonly Script[] => {
    const { folder, name } = candidate;
    const callers = reached.get(keyOf(candidate)) ?? [];
    // `lint:js` may lack the targets that `lint` gives it.
    const isPart = isEntryPoint(name)
      ? name.includes(':') && callers.some(({ isGivenTargets }) => isGivenTargets)
      : callers.length > 0;
    if (isPart) return [];
    const purpose = purposeOf(name);
    const isLeftOut = excluded.some(
      (one) => one.folder === folder && `${name}:`.startsWith(`${one.name}:`),
    );
    const own = purpose === 'unknown' ? leadingTools(candidate.steps) : candidate.steps;
    const leftOut = deadEnd([{ folder, name }], "is left out by the root's scripts", false);
    return own.length === 0 ? [] : [{ folder, name, purpose, steps: isLeftOut ? [leftOut] : own }];
  });
}

export async function readScripts(root: string, tree: Tree): Promise<Scripts> {
  const packages = await readPackages(tree);
  const uninstalled = packages
    .filter((one) => /^(apart|sample)$/.test(one.kind) && !isInstalled(root, one))
    .map(({ folder }) => folder);
  const starts = packages
    .filter(({ kind }) => kind !== 'sample')
    .flatMap((of) => [...of.scripts.keys()].map((name) => ({ of, name })))
    .filter(({ name }) => !isOtherWork(name));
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
