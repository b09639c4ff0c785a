import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckResult, Scope } from '@sentiness/check-sdk';
import { messageOf, quickHash, remember } from '@sentiness/kit';
import { makeIgnoredFolder } from '@sentiness/kit/disk';
import type { Baseline, BaselineEntry } from '../../model/baseline.js';
import type { DebtCounts, TrackedFinding } from '../../model/finding.js';
import { CACHE_FOLDER } from '../../model/own-paths.js';
import type { Project } from '../../project/project.js';
import type { Observation } from '../policy/policy.js';
import { type Bounds, SealedStore, trimFolder } from './sealed-store.js';

type Findings = readonly TrackedFinding[];
/** A file's results by content id, most recently used first. */
type Versions = readonly (readonly [id: string, findings: Findings])[];
type Shard = Map<string, Versions>;

/** A task's result, which holds for as long as what it depends on is in this state. */
export type LastResult = Pick<
  CheckResult,
  'metrics' | 'details' | 'incompleteReason' | 'inputs' | 'lookups'
> & { readonly state: string; readonly installedState: string; readonly findings: Findings };

/** Results that belong to a key as a whole. */
export type Memo = {
  readonly scope?: Scope;
  readonly observations?: readonly Observation[];
  readonly lastResults?: readonly LastResult[];
  readonly lastPass?: { readonly inputs: string; readonly counts: DebtCounts };
  readonly baselineIndex?: Pick<Baseline, 'metrics'> & { readonly files: readonly string[] };
  readonly entries?: readonly BaselineEntry[];
};

// An edit rewrites one shard, and a whole run reads them all.
const SHARDS = 32;
const VERSIONS_PER_FILE = 3;
const BOUNDS: Bounds = { entries: 64, bytes: 256 * 2 ** 20 };

/** Results by content. A failure to read or write it costs time, never the verdict. */
export class Cache {
  readonly #project: Project;
  readonly #isEnabled: boolean;
  readonly #folder: string;
  readonly #shardStore: SealedStore<readonly (readonly [path: string, Versions])[]>;
  readonly #memoStore: SealedStore<Memo>;
  readonly #shards = new Map<string, Shard>();
  readonly #changedShards = new Set<string>();
  readonly #memos = new Map<string, Memo>();
  readonly #newMemos = new Map<string, Memo>();

  constructor(project: Project, isEnabled: boolean) {
    this.#project = project;
    this.#isEnabled = isEnabled && !project.isCacheCommitted;
    this.#folder = join(project.root, CACHE_FOLDER);
    this.#shardStore = new SealedStore(join(this.#folder, 'results'), project.logger);
    this.#memoStore = new SealedStore(join(this.#folder, 'results'), project.logger);
  }

  get isEnabled(): boolean {
    return this.#isEnabled;
  }

  findingsOf(key: string, path: string, id: string): Findings | undefined {
    const shard = this.#shard(shardName(key, path));
    const versions = shard.get(path);
    const hit = versions?.find(([known]) => known === id);
    // The base's version is read on every edit, and so must outlive the edits.
    if (hit && versions && hit !== versions[0]) {
      shard.set(path, [hit, ...versions.filter((version) => version !== hit)]);
    }
    return hit?.[1];
  }

  idsOf(key: string, path: string): readonly string[] {
    return (this.#shard(shardName(key, path)).get(path) ?? []).map(([id]) => id);
  }

  keepFindings(key: string, path: string, id: string, findings: Findings): void {
    const name = shardName(key, path);
    const shard = this.#shard(name);
    shard.set(path, [[id, findings], ...(shard.get(path) ?? [])]);
    this.#changedShards.add(name);
  }

  memo(key: string): Memo {
    const read = (): Memo => (this.#isEnabled && this.#memoStore.read(key)) || {};
    return this.#newMemos.get(key) ?? remember(this.#memos, key, read);
  }

  keepMemo(key: string, memo: Memo): void {
    this.#newMemos.set(key, memo);
  }

  /** Makes its folder, and says whether anything can be kept there. */
  open(): boolean {
    return this.#attempt(() => true) ?? false;
  }

  /** A folder for a tool's own incremental state, if one can be kept. */
  stateFolder(checkId: string): string | undefined {
    const folder = join(this.#folder, 'state', checkId);
    return this.#attempt(() => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      return folder;
    });
  }

  /** Writes what this run learned. `isWanted` says which paths are still worth remembering. */
  save(isWanted: (path: string) => boolean): void {
    const names = [...this.#changedShards, ...this.#newMemos.keys()];
    if (names.length === 0) return;
    const results = join(this.#folder, 'results');
    const isGrowing = names.some((name) => !existsSync(join(results, name)));
    this.#attempt(() => {
      for (const name of this.#changedShards) {
        const files = [...this.#shard(name)].filter(([path]) => isWanted(path));
        const kept = files.map(([path, all]) => [path, all.slice(0, VERSIONS_PER_FILE)] as const);
        this.#shardStore.write(name, kept);
      }
      for (const [key, memo] of this.#newMemos) this.#memoStore.write(key, memo);
      if (isGrowing) trimFolder(results, BOUNDS);
    });
  }

  #shard(name: string): Shard {
    const read = (): Shard => new Map(this.#isEnabled ? this.#shardStore.read(name) : undefined);
    return remember(this.#shards, name, read);
  }

  #attempt<Result>(write: () => Result): Result | undefined {
    if (!this.#isEnabled) return undefined;
    try {
      makeIgnoredFolder(this.#folder);
      return write();
    } catch (error) {
      this.#project.logger.debug(`The cache could not be written: ${messageOf(error)}`);
      return undefined;
    }
  }
}

/** `key` is a folder and a name in it. The cache is trimmed folder by folder. */
export function shardName(key: string, path: string): string {
  return `${key}.${quickHash(path) % SHARDS}`;
}
