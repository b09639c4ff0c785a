// Runs jobs in one copy, each after those that it needs, and keeps what became of each.
import { type CheckContext, CheckFailure, type ExecFileResult } from '@sentiness/check-sdk';
import { excerpt } from '@sentiness/kit';
import { explanationIn, linesIn, runScript } from '@sentiness/kit/packages';
import { missingDependency } from './installed.js';
import { buildsAllItLeads, type Job, type Jobs } from './jobs.js';

export type Failed = { readonly exitCode: number; readonly lines: readonly string[] };

export type Fate = 'running' | 'built' | Failed | { readonly blockedBy: Job };

const NOT_FOUND = 127;
const MISSING_MANAGER = /\b(npm|pnpm|yarn|bun)(: (command )?not found|' is not recognized| ENOENT)/;
const DOWNLOAD = /ENOTCACHED|ERR_PNPM_NO_OFFLINE|Network access disabled|npx canceled/;

export function hasFailed(fate: Fate | undefined): fate is Failed {
  return typeof fate === 'object' && 'exitCode' in fate;
}

export function titleOf({ of, name }: Job): string {
  return of.folder === '.' ? `"${name}"` : `"${name}" in ${of.folder}`;
}

/** A shell gives 128 and the number of the signal that ended its command. */
function wasKilled({ exitCode }: ExecFileResult): boolean {
  return exitCode < 0 || (exitCode > 128 && exitCode <= 128 + 15);
}

function isMentioned({ of }: Job, { lines }: Failed): boolean {
  const words = new Set(lines.join(' ').match(/(?<=['"/])(@[\w.-]+\/)?[\w.-]+(?=['"/])/g));
  return words.has(of.name ?? '') || lines.some((line) => line.includes(`${of.folder}/`));
}

/** Whether a script failed because one that it runs did. Times differ from run to run. */
function repeats(outer: Failed, inner: Failed): boolean {
  const plain = (line = ''): string => line.replace(/\d+/g, '');
  const cause = plain(explanationIn(inner.lines)[0]);
  return outer.lines.some((line) => plain(line).includes(cause));
}

export class Builder {
  readonly fates = new Map<Job, Fate>();
  readonly #ctx: CheckContext;
  readonly #root: string;
  readonly #jobs: Jobs;
  readonly #candidates: readonly Job[];

  constructor(ctx: CheckContext, root: string, jobs: Jobs, candidates: readonly Job[]) {
    this.#ctx = ctx;
    this.#root = root;
    this.#jobs = jobs;
    this.#candidates = candidates;
  }

  async build(job: Job): Promise<void> {
    for (const leader of this.#candidates.filter(({ leads }) => leads.has(job)))
      await this.build(leader);
    if (this.fates.has(job)) return;
    this.fates.set(job, 'running');
    this.fates.set(job, await this.#fateOf(job));
  }

  async #fateOf(job: Job): Promise<Fate> {
    for (const needed of this.#jobs.neededBy(job).filter((one) => !job.leads.has(one))) {
      await this.build(needed);
      const fate = this.fates.get(needed);
      if (typeof fate === 'object') return 'blockedBy' in fate ? fate : { blockedBy: needed };
    }
    const failed = await this.#run(job);
    if (job.leads.size > 0) return this.#shareOut(job, failed);
    if (failed === undefined) return 'built';

    // A workspace lets a package import another that it does not declare.
    const undeclared = this.#candidates.filter(
      (other) => !this.fates.has(other) && other.of.folder !== '.' && isMentioned(other, failed),
    );
    for (const other of undeclared) await this.build(other);
    const isWorthRetrying = undeclared.some((other) => this.fates.get(other) === 'built');
    return isWorthRetrying ? ((await this.#run(job)) ?? 'built') : failed;
  }

  /** After a leader has failed, its packages are built one by one, to find whose fault that is. */
  async #shareOut(leader: Job, failed: Failed | undefined): Promise<Fate> {
    const led = [...leader.leads];
    if (failed === undefined) {
      if (buildsAllItLeads(leader)) for (const job of led) this.fates.set(job, 'built');
      return 'built';
    }
    for (const job of led) await this.build(job);
    const culprit = led.find((job) => {
      const fate = this.fates.get(job);
      return hasFailed(fate) && repeats(failed, fate);
    });
    if (culprit !== undefined) return { blockedBy: culprit };
    for (const job of led.filter((one) => this.fates.get(one) !== 'built'))
      this.fates.set(job, { blockedBy: leader });
    return failed;
  }

  async #run(job: Job): Promise<Failed | undefined> {
    const result = await runScript(this.#ctx, this.#root, job.of, job.name);
    const { exitCode, signal } = result;
    if (exitCode === 0) return undefined;
    const lines = linesIn(result, this.#root);
    const end = lines.slice(-3).join('\n');
    const stop = (why: string): CheckFailure =>
      new CheckFailure(`The script ${titleOf(job)} ${why}\n${excerpt(end, 400)}`.trim());
    if (wasKilled(result))
      throw stop(`was killed (${signal ?? `exit code ${exitCode}`}). It may need more memory.`);
    const manager = MISSING_MANAGER.exec(end)?.[1];
    if (manager) throw stop(`needs ${manager}, which is not on the PATH. Install it.`);
    const download = lines.find((line) => DOWNLOAD.test(line));
    if (download) throw stop(`would download a package. Install that first. ${download}`);
    const missing = exitCode === NOT_FOUND && (await missingDependency(this.#ctx, job.of));
    if (missing) throw stop(`cannot start, as ${missing} is missing. Install the dependencies.`);
    return { exitCode, lines };
  }
}
