import { existsSync } from 'node:fs';
import type { HookAgent, HookInput } from '@sentiness/adapters/hooks';
import { sha256 } from '@sentiness/kit';
import type { Report } from '../../model/report.js';
import type { Trigger } from '../../model/vocabulary.js';
import type { Project } from '../../project/project.js';
import { findBase } from '../../project/sides.js';
import { commitSnapshot } from '../../project/snapshot/committed.js';
import { hashOf } from '../../project/snapshot/snapshot.js';
import { writtenConfig } from '../../services/config/load.js';
import { reasonFor, throwIfCancelled } from '../../system/errors.js';
import { checkChange } from '../../use-cases/check/check.js';
import { basesOfSession, originAt } from './session-base.js';
import { type Origin, type Session, SessionStore } from './session-store.js';

export type Judged = { readonly report: Report } | { readonly failure: string };

const NO_HISTORY = { releasedTree: null, isFinished: false, given: [], refusals: [] } as const;

/** Names the working tree, and the code in it that no snapshot holds. */
export async function nameOfTree({ workingTree, unseenFiles }: Project): Promise<string> {
  const unseen = (await unseenFiles()).filter(({ realPath }) => !workingTree.has(realPath));
  const tree = hashOf(workingTree);
  return unseen.length === 0 ? tree : sha256(tree + JSON.stringify(unseen));
}

/** One conversation with an agent, and the work done in it. */
export class AgentSession {
  readonly #project: Project;
  readonly #store: SessionStore;
  /** Names the working tree as it is now. */
  readonly tree: string;
  /** That of the last judgement. */
  verdict: string | undefined;

  constructor(project: Project, agent: HookAgent, { sessionId }: HookInput, tree: string) {
    this.#project = project;
    this.#store = new SessionStore(project.root, agent, sessionId);
    this.tree = tree;
  }

  /** Unfinished work keeps its base through a resume, and all work through a compaction. */
  async start(isCompaction: boolean): Promise<void> {
    await this.#store.update(async (stored) => {
      if (stored && (isCompaction || !stored.isFinished)) return { ...stored, given: [] };
      if (isCompaction) return this.#unannounced();
      const origin = await originAt(this.#project.repository);
      return { schemaVersion: 1, origin, startTree: this.tree, ...NO_HISTORY };
    });
  }

  update(change: (session: Session) => Session): Promise<Session> {
    return this.#store.update(async (stored) => change(stored ?? (await this.#unannounced())));
  }

  /** Adds to the other worktrees that hold its work, and gives those that still exist. */
  async noteWorktrees(roots: readonly string[]): Promise<readonly string[]> {
    const { worktrees = [] } = await this.update((stored) => {
      const added = roots.filter((root) => !stored.worktrees?.includes(root));
      return added.length > 0
        ? { ...stored, worktrees: [...(stored.worktrees ?? []), ...added] }
        : stored;
    });
    return worktrees.filter((root) => existsSync(root));
  }

  /** Judges what the session changed. `undefined` if it changed nothing. */
  async judge(trigger: Trigger, { isReleasedToo = false } = {}): Promise<Judged | undefined> {
    const { origin, startTree, releasedTree } = await this.update((session) => session);
    if (this.tree === startTree || (this.tree === releasedTree && !isReleasedToo)) return undefined;
    try {
      const [base, ...mergedIn] = await basesOfSession(this.#project.repository, origin);
      // HEAD moved by a pull or a switch of branch, and nothing else happened.
      if (base !== undefined && (await this.#isTreeOf(base))) return undefined;
      const judged = await checkChange(this.#project, {
        trigger,
        isDiff: base !== undefined,
        base,
        mergedIn,
      });
      this.verdict = judged.report.summary.verdict;
      return judged;
    } catch (error) {
      throwIfCancelled(this.#project.host.signal);
      this.verdict = 'error';
      return { failure: reasonFor(error) };
    }
  }

  async #isTreeOf(commit: string): Promise<boolean> {
    const { repository } = this.#project;
    if (repository === undefined || commit !== repository.head) return false;
    return hashOf(await commitSnapshot(this.#project, repository, commit)) === this.tree;
  }

  /** With no start event, the work is taken to begin at the base of `check --diff`. */
  async #unannounced(): Promise<Session> {
    const project = this.#project;
    const lookup = await findBase(project, {}, await writtenConfig(project));
    const commit = 'base' in lookup ? lookup.base.commit : null;
    const origin: Origin = { commit, reflogEntry: null, epochSeconds: 0 };
    return { schemaVersion: 1, origin, startTree: null, ...NO_HISTORY };
  }
}
