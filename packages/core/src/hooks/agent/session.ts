import type { HookAgent, HookInput } from '@sentiness/adapters/hooks';
import { loadConfig } from '../../config/load.js';
import type { Trigger } from '../../config/vocabulary.js';
import { throwIfCancelled } from '../../errors.js';
import type { Report } from '../../reporter/schema.js';
import { runGate } from '../../runner/run-gate.js';
import { findBase } from '../../runner/sides.js';
import { commitSnapshot } from '../../snapshot/committed.js';
import { hashOf } from '../../snapshot/snapshot.js';
import type { Workspace } from '../../workspace.js';
import { reasonFor } from './respond.js';
import { baseOfSession, originAt } from './session-base.js';
import { type Origin, type Session, SessionStore } from './session-store.js';

export type Judged = { readonly report: Report } | { readonly failure: string };

const NO_HISTORY = { releasedTree: null, isFinished: false, given: [], refusals: [] } as const;

/** One conversation with an agent, and the work done in it. */
export class AgentSession {
  readonly #workspace: Workspace;
  readonly #store: SessionStore;
  /** Names the working tree as it is now. */
  readonly tree: string;

  constructor(workspace: Workspace, agent: HookAgent, { sessionId }: HookInput) {
    this.#workspace = workspace;
    this.#store = new SessionStore(workspace.root, agent, sessionId);
    this.tree = hashOf(workspace.workingTree);
  }

  /** Unfinished work keeps its base through a resume, and all work through a compaction. */
  async start(isCompaction: boolean): Promise<void> {
    await this.#store.update(async (stored) => {
      if (stored && (isCompaction || !stored.isFinished)) return { ...stored, given: [] };
      if (isCompaction) return this.#unannounced();
      const origin = await originAt(this.#workspace.repository);
      return { schemaVersion: 1, origin, startTree: this.tree, ...NO_HISTORY };
    });
  }

  update(change: (session: Session) => Session): Promise<Session> {
    return this.#store.update(async (stored) => change(stored ?? (await this.#unannounced())));
  }

  /** Judges what the session changed. `undefined` if it changed nothing. */
  async judge(trigger: Trigger): Promise<Judged | undefined> {
    const { origin, startTree, releasedTree } = await this.update((session) => session);
    if (this.tree === startTree || this.tree === releasedTree) return undefined;
    try {
      const base = await baseOfSession(this.#workspace.repository, origin);
      // HEAD moved by a pull or a switch of branch, and nothing else happened.
      if (base !== undefined && (await this.#isTreeOf(base))) return undefined;
      return await runGate(this.#workspace, { trigger, isDiff: base !== undefined, base });
    } catch (error) {
      throwIfCancelled(this.#workspace.host.signal);
      return { failure: reasonFor(error) };
    }
  }

  async #isTreeOf(commit: string): Promise<boolean> {
    const { repository } = this.#workspace;
    if (repository === undefined || commit !== repository.head) return false;
    return hashOf(await commitSnapshot(this.#workspace, repository, commit)) === this.tree;
  }

  /** With no start event, the work is taken to begin at the base of `check --diff`. */
  async #unannounced(): Promise<Session> {
    const workspace = this.#workspace;
    const lookup = await findBase(
      workspace,
      {},
      await loadConfig(workspace, workspace.workingTree),
    );
    const commit = 'base' in lookup ? lookup.base.commit : null;
    const origin: Origin = { commit, reflogEntry: null, epochSeconds: 0 };
    return { schemaVersion: 1, origin, startTree: null, ...NO_HISTORY };
  }
}
