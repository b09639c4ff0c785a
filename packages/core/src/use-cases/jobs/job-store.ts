import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hasErrorCode, messageOf } from '@sentiness/kit';
import { makeIgnoredFolder } from '@sentiness/kit/disk';
import { withLock } from '@sentiness/kit/lock';
import { isRunning } from '@sentiness/kit/processes';
import { readStored } from '@sentiness/kit/stored';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import { OWN_FOLDER } from '../../model/own-paths.js';
import { type Report, ReportSchema } from '../../model/report.js';
import { RUN_ID } from '../../model/vocabulary.js';
import { findRoot, type ProjectRoot } from '../../project/snapshot/root.js';
import { toJson } from '../../reporter/cut/fit-report.js';
import { SentinessError } from '../../system/errors.js';
import { createLogger, type Host } from '../../system/host.js';
import { type Job, type JobError, JobErrorSchema, JobSchema, SCHEMA_VERSION } from './schema.js';

const KEPT_JOBS = 50;
const DAMAGED = {
  version: SCHEMA_VERSION,
  code: 'JOB_INVALID',
  remedy: "Delete that job's folder.",
};
const ResultSchema = z.union([ReportSchema, z.object({ error: JobErrorSchema })]);

/** `result.json`: what `check` would have printed. */
export type JobResult = Report | { readonly error: JobError };

export function writeStored(file: string, value: object): Promise<void> {
  return writeFileAtomic(file, toJson(value));
}

/** A project's jobs, each in a folder named by its id. Anything else beside them is left alone. */
export class JobStore {
  readonly project: ProjectRoot;
  readonly host: Host;
  readonly #folder: string;

  constructor(project: ProjectRoot, host: Host) {
    this.project = project;
    this.host = host;
    this.#folder = join(project.root, OWN_FOLDER, 'jobs');
  }

  static async open(host: Host): Promise<JobStore> {
    return new JobStore(await findRoot(host), host);
  }

  pathOf(jobId: string, ...names: readonly string[]): string {
    return join(this.#folder, jobId, ...names);
  }

  resultPath(jobId: string): string {
    return this.pathOf(jobId, 'result.json');
  }

  /** One lock covers the jobs and the pending file, and lies where git never looks. */
  locked<Result>(action: () => Promise<Result>): Promise<Result> {
    makeIgnoredFolder(this.#folder);
    return withLock(join(this.#folder, 'state'), action);
  }

  get(jobId: string): Job {
    const job = RUN_ID.test(jobId) ? this.#read(jobId) : undefined;
    if (job !== undefined) return job;
    const remedy = 'Give the id that `check --background` printed. Old jobs are pruned.';
    throw new SentinessError('JOB_NOT_FOUND', `There is no job "${jobId}". ${remedy}`);
  }

  /** Oldest first, with the damaged ones. */
  ids(): readonly string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((id) => RUN_ID.test(id) && existsSync(this.#metaPath(id))).sort();
  }

  /** Oldest first. One damaged job does not put the others out of reach. */
  list(): readonly Job[] {
    return this.ids().flatMap((jobId) => {
      try {
        return this.#read(jobId) ?? [];
      } catch (error) {
        if (!hasErrorCode(error, DAMAGED.code)) throw error;
        createLogger(this.host).warn(messageOf(error));
        return [];
      }
    });
  }

  async save(job: Job): Promise<Job> {
    await writeStored(this.#metaPath(job.jobId), job);
    return job;
  }

  result(jobId: string): JobResult | undefined {
    return readStored({ schema: ResultSchema, ...DAMAGED }, this.resultPath(jobId));
  }

  saveResult(jobId: string, result: JobResult): Promise<void> {
    return writeStored(this.resultPath(jobId), result);
  }

  /** Removes the oldest jobs, but none that is under way or `isNeeded`. */
  prune(isNeeded: (jobId: string) => boolean): void {
    for (const { jobId, isDelivered } of this.list().slice(0, -KEPT_JOBS)) {
      if (!isDelivered || isNeeded(jobId)) continue;
      rmSync(this.pathOf(jobId), { recursive: true, force: true, maxRetries: 3 });
    }
  }

  #metaPath(jobId: string): string {
    return this.pathOf(jobId, 'meta.json');
  }

  #read(jobId: string): Job | undefined {
    const schema = JobSchema.check(z.property('jobId', z.literal(jobId)));
    return readStored({ schema, ...DAMAGED }, this.#metaPath(jobId));
  }
}

export function hasProcess({ pid, birthmark: start }: Job): boolean {
  return isRunning(pid, start);
}
