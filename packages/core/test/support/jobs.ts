import type { TestProject } from '@sentiness/test-utils';
import { expect } from 'vitest';
import { sentiness } from './cli.js';

export async function startJob(project: TestProject, ...flags: string[]): Promise<string> {
  const result = await sentiness(project, ['check', '--background', ...flags]);
  expect(result).toMatchObject({ exitCode: 0, stderr: '' });
  return result.json.jobId;
}

export function waitFor(project: TestProject, jobId: string) {
  return sentiness(project, ['status', jobId, '--wait']);
}

export async function runJob(project: TestProject, ...flags: string[]) {
  return waitFor(project, await startJob(project, ...flags));
}

export async function pendingIn(project: TestProject, ...flags: string[]) {
  const result = await sentiness(project, ['pending', ...flags]);
  expect(result.exitCode).toBe(0);
  return result.json;
}

export function metaPath(jobId: string): string {
  return `.sentiness/jobs/${jobId}/meta.json`;
}

export function metaOf(project: TestProject, jobId: string) {
  return JSON.parse(project.read(metaPath(jobId)));
}
