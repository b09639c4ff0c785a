import type { Scope } from '@sentiness/check-sdk';
import { keyOf, policyKey } from '../cache/keys.js';
import { type Policy, readPolicy } from '../policy/policy.js';
import type { LoadedCheck } from '../registry/load-check.js';
import { type Checkout, manifestsOf, type Snapshot } from '../snapshot/snapshot.js';
import { callCheck } from './call-check.js';
import type { ReadyCheck } from './plan-check.js';
import type { Run } from './run-state.js';

/** A check, set to examine one snapshot. */
export type Setup = {
  readonly ready: ReadyCheck;
  readonly snapshot: Snapshot;
  readonly policy: Policy;
  /** Names everything that the results depend on, but the code. */
  readonly key: string;
};

export function policyOf(
  checkout: Checkout,
  snapshot: Snapshot,
  { check, entry, module }: LoadedCheck,
): Promise<Policy> {
  const declared = typeof check.policy === 'function' ? check.policy(entry) : (check.policy ?? []);
  // What git ignores decides which files there are to examine.
  const examinesFiles = check.scope && check.scope !== 'runtime' && check.scope !== 'change';
  const files = examinesFiles ? [...declared, '.gitignore'] : declared;
  return readPolicy(checkout, snapshot, { files, module });
}

export async function setUp(run: Run, ready: ReadyCheck, snapshot: Snapshot): Promise<Setup> {
  const policy = await policyOf(run.workspace, snapshot, ready);
  const { id, entry, toolVersion } = ready;
  const judge = { id, entry, toolVersion, tier: run.tier, installation: run.installationKey() };
  return { ready, snapshot, policy, key: policyKey(run.workspace, snapshot, policy, judge) };
}

/** A folder that holds `files` and their policy: all that a `file` check may depend on. */
export async function folderForFiles(
  { workspace }: Run,
  { ready, snapshot, policy }: Setup,
  files: readonly string[],
): Promise<string> {
  const { workingTree, root, layouts } = workspace;
  if (snapshot === workingTree) return root;
  const onDisk = await policyOf(workspace, workingTree, ready);
  const needed = [
    ...files,
    ...policy.files.keys(),
    ...policy.inputs,
    ...onDisk.files.keys(),
    ...manifestsOf(snapshot),
  ];
  if (layouts.standsInPlace(snapshot, needed)) return root;
  return policy.needsWholeTree ? layouts.whole(snapshot) : layouts.part(snapshot, needed);
}

/** `undefined` is the scope of a check that keeps only the plain contract. */
export async function scopeOf(
  run: Run,
  setup: Setup,
): Promise<{ readonly scope: Scope | undefined } | { readonly failure: string }> {
  const { ready, snapshot } = setup;
  const declared = ready.check.scope;
  if (typeof declared !== 'function') return { scope: declared };
  const key = keyOf(setup.key, 'scope');
  const known = run.cache.memo(key).scope;
  if (known !== undefined) return { scope: known };
  const place = { cwd: await folderForFiles(run, setup, []), snapshot, files: [] };
  const call = await run.workspace.timing.measure(`${ready.id}: ask its scope`, () =>
    callCheck(run, ready, place, (ctx) => declared.call(ready.check, ctx)),
  );
  if ('failure' in call) return call;
  run.cache.keepMemo(key, { scope: call.value });
  return { scope: call.value };
}
