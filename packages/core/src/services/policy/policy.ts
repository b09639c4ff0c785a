import { join, posix } from 'node:path';
import type { PolicyFile } from '@sentiness/check-sdk';
import { findPackage, isUnder } from '@sentiness/kit';
import { decode, diskAt, lstatIfPresent, readBytesIfPresent } from '@sentiness/kit/disk';
import picomatch from 'picomatch';
import { ignoredPaths, NEVER_BORROWED } from '../../project/snapshot/ignored.js';
import { isInsideProject, toGitPath, workspaceFolderOf } from '../../project/snapshot/root.js';
import {
  type Checkout,
  linkTarget,
  MODES,
  readFrom,
  type Snapshot,
} from '../../project/snapshot/snapshot.js';
import { candidatesFor, isScript, loadedByKeys, referencesIn, stringsIn } from './references.js';

/** What loading a check's configs was seen to consult. Paths start at the project root. */
export type Consulted = {
  readonly read: readonly string[];
  /** It asked whether these exist. */
  readonly probed: readonly string[];
  readonly listed: readonly string[];
  readonly variables: readonly string[];
  /** False if they failed to load, or asked something that cannot be watched, such as a program. */
  readonly isComplete: boolean;
};

/** `state` tells whether it still holds, and `key` names the answers that they got. */
export type Observation = Consulted & {
  readonly state: string;
  readonly key: string;
  /** True if it found more than the files that it read, so that a copy of those would not do. */
  readonly looksAround: boolean;
};

export type PolicyDeclaration = {
  readonly files?: readonly PolicyFile[];
  /** Code that does the judging, as a specifier from the project root. */
  readonly module?: string | undefined;
  /** Loads those of the files found so far that are programs. */
  readonly observe?: (policy: Policy) => Promise<Observation | undefined>;
};

/** The files that say what counts as a finding for one check, in one snapshot. */
export type Policy = {
  /** Each file, with the declaration that led to it. */
  readonly files: ReadonlyMap<string, PolicyFile>;
  readonly isDeclared: (path: string) => boolean;
  /** Whether a change to this path could change the policy. */
  readonly isTouchedBy: (path: string) => boolean;
  /** Other files that policy names. They belong in a cache key, and are never swapped. */
  readonly inputs: readonly string[];
  /** Policy that git ignores, such as a generated config. */
  readonly ignored: readonly string[];
  /** The files that a config in JSON or YAML extends by their path. */
  readonly extended: readonly string[];
  readonly observation: Observation | undefined;
  /** The packages that it loads, as `name@version`. */
  readonly packages: readonly string[];
  /** True if it reaches into a workspace package or an ignored file. */
  readonly needsWholeTree: boolean;
};

/** Stands in for a declaration, for the files that make up a check or a config script. */
const CHECK_CODE = '';

type PolicyMatcher = (path: string) => PolicyFile | undefined;

const IN_A_PARENT_FOLDER = /^(\.\.\/)+[^/]+$/;

/** Finds the declaration that makes a path policy. Names also match in the folders above. */
function policyMatcher(declared: readonly PolicyFile[]): PolicyMatcher {
  const patterns = declared.map((rule) => {
    const glob = typeof rule === 'string' ? rule : rule.file;
    const pattern = picomatch.makeRe(glob, { dot: true, windows: false });
    return { rule, isName: !glob.includes('/'), pattern };
  });
  return (path) => {
    const name = path.slice(path.lastIndexOf('/') + 1);
    for (const { rule, isName, pattern } of patterns) {
      if (!pattern.test(isName ? name : path)) continue;
      if (!isName || isInsideProject(path) || IN_A_PARENT_FOLDER.test(path)) return rule;
    }
    return undefined;
  };
}

/** Follows what policy files import and extend, as far as the repository reaches. */
class PolicyWalk {
  readonly files = new Map<string, PolicyFile>();
  readonly ignored = new Set<string>();
  readonly extended = new Set<string>();
  readonly inputs = new Set<string>();
  readonly packages = new Set<string>();
  readonly unresolved: string[] = [];
  hasWorkspacePackage = false;
  readonly #checkout: Checkout;
  readonly #snapshot: Snapshot;

  constructor(checkout: Checkout, snapshot: Snapshot) {
    this.#checkout = checkout;
    this.#snapshot = snapshot;
  }

  isIgnoredFile(path: string): boolean {
    if (this.#checkout.workingTree.has(path) || path.includes('node_modules/')) return false;
    if (this.#snapshot.withheld?.includes(path)) return false;
    return lstatIfPresent(join(this.#checkout.root, path))?.isFile() ?? false;
  }

  async visit(path: string, rule: PolicyFile): Promise<void> {
    if (this.files.has(path) || this.ignored.has(path)) return;
    const isTracked = this.#snapshot.has(path);
    if (isTracked) this.files.set(path, rule);
    else this.ignored.add(path);
    if (this.#snapshot.get(path)?.mode === MODES.link) {
      const target = await linkTarget(this.#checkout, this.#snapshot, path);
      return void (await this.follow(posix.dirname(path), `./${target}`, rule));
    }
    const bytes = isTracked
      ? await readFrom(this.#checkout, this.#snapshot, path)
      : readBytesIfPresent(join(this.#checkout.root, path));
    const folder = posix.dirname(path);
    const { loaded, read, named } = await referencesIn(path, bytes ? decode(bytes) : '');
    const specifiers = rule === CHECK_CODE ? loaded : [...loaded, ...read];
    for (const specifier of specifiers) {
      const target = await this.follow(folder, specifier, rule);
      if (target !== undefined && !isScript(path)) this.extended.add(target);
    }
    if (bytes && typeof rule !== 'string' && posix.basename(path) === 'package.json') {
      // All of what is loaded is policy, and not only the manifest's keys.
      for (const name of loadedByKeys(decode(bytes), rule.keys))
        await this.follow(folder, name, rule.file);
    }
    for (const name of named) {
      const input = posix.join(folder, name);
      if (this.#snapshot.has(input)) this.inputs.add(input);
    }
  }

  /** Gives the file that a relative specifier led to. */
  async follow(folder: string, specifier: string, rule: PolicyFile): Promise<string | undefined> {
    if (!/^\.\.?(\/|$)/.test(specifier))
      return void (await this.#followPackage(folder, specifier, rule));
    const path = posix.join(folder, specifier);
    const candidates = candidatesFor(path);
    const target =
      candidates.find((candidate) => this.#snapshot.has(candidate)) ??
      candidates.find((candidate) => this.isIgnoredFile(candidate));
    if (target === undefined) this.unresolved.push(...candidates);
    else await this.visit(target, rule);
    return target;
  }

  async #followPackage(folder: string, specifier: string, rule: PolicyFile): Promise<void> {
    const [, name, subpath] = /^((?:@[\w.-]+\/)?[\w.-]+)(\/.*)?$/.exec(specifier) ?? [];
    const { root } = this.#checkout;
    const installed = name && (await findPackage(diskAt(root), join(root, folder), name));
    if (!installed) return;
    this.packages.add(`${name}@${installed.version}`);
    const home = workspaceFolderOf(this.#checkout, installed.folder);
    if (home === undefined) return;
    // A shared config that lives in this repository is as much policy as the file that loads it.
    this.hasWorkspacePackage = true;
    const { exports, main = 'index' } = installed.manifest;
    const entries = stringsIn([exports, main, subpath && `.${subpath}`]);
    for (const entry of entries) await this.follow(home, `./${entry}`, rule);
  }
}

async function visitDeclared(
  walk: PolicyWalk,
  paths: Iterable<string>,
  match: PolicyMatcher,
): Promise<void> {
  const declared: [string, PolicyFile][] = [];
  for (const path of paths) {
    const rule = match(path);
    if (rule !== undefined) declared.push([path, rule]);
  }
  for (const [path, rule] of declared) await walk.visit(path, rule);
}

/** A config that git ignores has a say in the folders that hold code. */
function isBesideCode(snapshot: Snapshot, path: string): boolean {
  const folder = posix.dirname(path);
  return /^[./]+$/.test(folder) || [...snapshot.keys()].some((file) => isUnder(folder, file));
}

/** Tools read these for their own ends. To swap one would change the code, and not only its judge. */
const DESCRIBES_CODE =
  /(^|\/)(package\.json|[jt]sconfig[^/]*\.json|pnpm-workspace\.yaml|[^/]*lock[^/]*)$/;

function policyFrom(
  walk: PolicyWalk,
  snapshot: Snapshot,
  match: PolicyMatcher,
  observation?: Observation,
): Policy {
  const { read = [], probed = [], listed = [] } = observation ?? {};
  const isDeclared = (path: string): boolean => match(path) !== undefined;
  const isAwaited = (path: string): boolean =>
    walk.unresolved.includes(path) ||
    (!snapshot.has(path) &&
      (read.includes(path) || probed.includes(path) || listed.includes(posix.dirname(path))));
  return {
    files: walk.files,
    isDeclared,
    isTouchedBy: (path) => walk.files.has(path) || isDeclared(path) || isAwaited(path),
    inputs: [...walk.inputs],
    ignored: [...walk.ignored],
    extended: [...walk.extended],
    observation,
    packages: [...walk.packages].sort(),
    needsWholeTree:
      walk.hasWorkspacePackage || walk.ignored.size > 0 || observation?.looksAround === true,
  };
}

export async function readPolicy(
  checkout: Checkout,
  snapshot: Snapshot,
  { files = [], module, observe }: PolicyDeclaration,
): Promise<Policy> {
  const match = policyMatcher(files);
  const walk = new PolicyWalk(checkout, snapshot);
  if (files.length > 0) {
    await visitDeclared(walk, snapshot.keys(), match);
    const ignored = (await ignoredPaths(checkout)).filter(
      (path) => match(path) && walk.isIgnoredFile(path) && isBesideCode(snapshot, path),
    );
    await visitDeclared(walk, ignored, match);
  }
  if (module !== undefined) await walk.follow('.', module, CHECK_CODE);
  const observation = await observe?.(policyFrom(walk, snapshot, match));
  for (const path of observation?.read ?? []) {
    const isOutside = NEVER_BORROWED.test(path) || !isInsideProject(toGitPath(checkout, path));
    if (isOutside || walk.files.has(path)) continue;
    if (snapshot.has(path) && DESCRIBES_CODE.test(path)) walk.inputs.add(path);
    else if (snapshot.has(path) || walk.isIgnoredFile(path)) await walk.visit(path, path);
  }
  return policyFrom(walk, snapshot, match, observation);
}
