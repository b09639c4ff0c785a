import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { SentinessError } from '../errors.js';
import { OWN_FOLDER } from '../own-paths.js';
import { type Report, ReportSchema } from '../reporter/schema.js';
import { findProject, type Project } from '../snapshot/project.js';
import { makeIgnoredFolder } from '../system/files.js';
import type { Host } from '../system/host.js';
import { withLock } from '../system/lock.js';
import { createLogger } from '../system/logger.js';
import { type Failure, FailureSchema, JOB_ID, type Job, JobSchema } from './schema.js';
import { readStored, writeStored } from './stored-json.js';

const KEPT_JOBS = 50;
const DAMAGED = { errorCode: 'JOB_INVALID', remedy: "Delete that job's folder." };
const ResultSchema = z.union([ReportSchema, z.object({ error: FailureSchema })]);

/** `result.json`: what `check` would have printed. */
export type JobResult = Report | { readonly error: Failure };

/** A project's jobs, each in a folder named by its id. Anything else beside them is left alone. */
export class JobStore {
  readonly project: Project;
  readonly host: Host;
  readonly #folder: string;

  constructor(project: Project, host: Host) {
    this.project = project;
    this.host = host;
    this.#folder = join(project.root, OWN_FOLDER, 'jobs');
  }

  static async open(host: Host): Promise<JobStore> {
    return new JobStore(await findProject(host), host);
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
    const job = JOB_ID.test(jobId) ? this.#read(jobId) : undefined;
    if (job !== undefined) return job;
    const remedy = 'Give the id that `check --background` printed. Old jobs are pruned.';
    throw new SentinessError('JOB_NOT_FOUND', `There is no job "${jobId}". ${remedy}`);
  }

  /** Oldest first, with the damaged ones. */
  ids(): readonly string[] {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    return names.filter((id) => JOB_ID.test(id) && existsSync(this.#metaPath(id))).sort();
  }

  /** Oldest first. One damaged job does not put the others out of reach. */
  list(): readonly Job[] {
    return this.ids().flatMap((jobId) => {
      try {
        return this.#read(jobId) ?? [];
      } catch (error) {
        if (!(error instanceof SentinessError)) throw error;
        createLogger(this.host).warn(error.message);
        return [];
      }
    });
  }

  async save(job: Job): Promise<Job> {
    await writeStored(this.#metaPath(job.jobId), job);
    return job;
  }

  result(jobId: string): JobResult | undefined {
    return readStored(this.resultPath(jobId), { schema: ResultSchema, ...DAMAGED });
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
    return readStored(this.#metaPath(jobId), { schema, ...DAMAGED });
  }
}
