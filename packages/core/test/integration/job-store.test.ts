import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, utimesSync } from 'node:fs';
import { startOf } from '@sentiness/kit/processes';
import type { TestProject } from '@sentiness/test-utils';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import { hasEnded, heldPids, projectWithHeldTool, release, until } from '../support/held-tool.js';
import { metaOf, metaPath, pendingIn, startJob, waitFor } from '../support/jobs.js';
import { biomeProject, CONFIG } from '../support/projects.js';

const PENDING = '.sentiness/pending-feedback.json';
const THIS_PROCESS = { pid: process.pid, birthmark: startOf(process.pid) };
const PASSED = { status: 'completed', exitCode: 0, isDelivered: true };

/** Stores a job as its launcher would. By default its process is gone, and nobody has noticed. */
function plantJob(project: TestProject, number: number, meta: object = {}, work: object = {}) {
  const jobId = `20200101T${String(number).padStart(9, '0')}Z-abcdef`;
  const how = { bypassesCache: false, isCompact: false };
  project.write({
    [metaPath(jobId)]: {
      ...{ schemaVersion: '1.0', jobId, status: 'running', tier: 'standard', startedAt: '2020' },
      ...{ jobDir: '', resultPath: '', command: 'node', args: [], pid: 2 ** 30 },
      work: { tier: 'standard', isDiff: false, isStaged: false, how, ...work },
      ...{ treeHash: '', changedDuringRun: false, pendingPath: PENDING },
      ...{ isCancelling: false, isDelivered: false, ...meta },
    },
  });
  return jobId;
}

async function startSleeper(script = 'echo $$; exec sleep 300') {
  const child = spawn('sh', ['-c', script], { detached: true });
  onTestFinished(() => void child.kill('SIGKILL'));
  return Number(String(await once(child.stdout, 'data')));
}

describe('a job whose process is gone', () => {
  it('is not taken for the process that now has its pid, which is left alone', async () => {
    const project = biomeProject();
    const pid = await startSleeper();
    const jobId = plantJob(project, 1, { pid, birthmark: 'an earlier process' });
    project.write({ [`.sentiness/jobs/${jobId}/tools/${pid}`]: 'an earlier process' });

    const { json } = await sentiness(project, ['cancel', jobId]);
    expect(json).toMatchObject({ status: 'failed', exitCode: -1, error: { code: 'JOB_KILLED' } });
    expect(hasEnded(pid)).toBe(false);
  });

  it('has its tools ended by the next reader', async () => {
    const project = biomeProject();
    const pid = await startSleeper();
    const jobId = plantJob(project, 1);
    project.write({ [`.sentiness/jobs/${jobId}/tools/${pid}`]: String(startOf(pid)) });

    expect(await pendingIn(project)).toMatchObject([{ jobId, status: 'failed' }]);
    expect(hasEnded(pid)).toBe(true);
  });

  it.each([process.platform, 'darwin'] as const)(
    'is so as a zombie too, asked as on %s',
    async (os) => {
      // `sleep` never reaps the child that it inherits from the shell.
      const pid = await startSleeper('sleep 300 & echo $!; exec sleep 300');
      const birthmark = startOf(pid, os);
      expect(birthmark).toMatch(/\d/);
      expect(startOf(pid, os)).toBe(birthmark);

      process.kill(pid, 'SIGKILL');
      await until(() => hasEnded(pid));
      expect(startOf(pid, os)).toBeUndefined();
    },
  );
});

describe("a job's own process", () => {
  it('notes its tools for as long as they run', async () => {
    const project = projectWithHeldTool();
    const jobId = plantJob(project, 1, THIS_PROCESS, { checks: ['held'] });
    const running = sentiness(project, ['check', `--job-id=${jobId}`]);
    const [pid] = await heldPids(project);
    expect(project.exists(`.sentiness/jobs/${jobId}/tools/${pid}`)).toBe(true);

    release(project);
    expect((await running).exitCode).toBe(0);
    expect(project.list(`.sentiness/jobs/${jobId}/tools/`)).toEqual([]);
    expect(metaOf(project, jobId)).toMatchObject({ ...PASSED, changedDuringRun: false });
  });

  it('corrects a reader that took it for dead', async () => {
    const project = biomeProject().commit();
    const jobId = plantJob(project, 1, { pid: process.pid });
    expect(await pendingIn(project)).toMatchObject([{ jobId, status: 'failed' }]);

    expect((await sentiness(project, ['check', `--job-id=${jobId}`])).exitCode).toBe(1);
    expect(await pendingIn(project)).toMatchObject([{ jobId, status: 'completed' }]);
  });

  it('leaves an item when the config has broken meanwhile', async () => {
    const project = biomeProject({ [CONFIG]: '{' });
    const jobId = plantJob(project, 1, THIS_PROCESS);

    expect((await sentiness(project, ['check', `--job-id=${jobId}`])).exitCode).toBe(3);
    expect((await sentiness(project, ['status'])).json.error.code).toBe('CONFIG_INVALID');
    expect(JSON.parse(project.read(PENDING)).items).toMatchObject([{ jobId, status: 'failed' }]);
  });

  it.each([
    ['failed', ['-e', 'process.kill(process.pid)'], undefined],
    ['timed_out', ['-e', 'setInterval(() => {}, 1000)'], 200],
  ])('ends as %s, with a report, when a check cannot judge', async (status, args, timeoutMs) => {
    const tool = { use: 'command', run: [process.execPath, ...args], format: 'exit-code' };
    const project = biomeProject({ [CONFIG]: { checks: { tool } } }).commit();
    const how = { timeoutMs, bypassesCache: false, isCompact: false };
    const jobId = plantJob(project, 1, THIS_PROCESS, { how });
    await sentiness(project, ['check', `--job-id=${jobId}`]);

    const { json } = await sentiness(project, ['status']);
    expect(json).toMatchObject({ status, exitCode: 3, report: { summary: { verdict: 'error' } } });
  });

  it('is the only one that may use --job-id', async () => {
    const project = biomeProject();
    const result = await sentiness(project, ['check', `--job-id=${plantJob(project, 1)}`]);

    expect(result).toMatchObject({ exitCode: 3, json: { error: { code: 'USAGE' } } });
  });
});

describe('the pending file', () => {
  it("loses nothing to twenty writers, nor to a dead owner's lock", async () => {
    const project = biomeProject().commit();
    const ids = Array.from({ length: 20 }, (_, n) =>
      plantJob(project, n, {}, { checks: [`c${n}`] }),
    );
    mkdirSync(project.path('.sentiness/jobs/state.lock'));
    utimesSync(project.path('.sentiness/jobs/state.lock'), 0, 0);
    const results = await Promise.all(ids.map((id) => runCli(project, ['status', id])));

    expect(results.map(({ stderr }) => stderr).join('')).toBe('');
    const { items } = JSON.parse(project.read(PENDING));
    expect(items.map(({ id }: { id: string }) => id).sort()).toEqual(ids);
    await Promise.all(ids.map((id) => sentiness(project, ['pending', 'ack', id])));
    expect(await pendingIn(project)).toEqual([]);
    expect(project.git('status', '--short')).toBe('');
  });

  const BLOCKED = { status: 'completed', exitCode: 1, summary: 'Blocked.' };
  it.each([
    ['the same work', true, PASSED, {}],
    ['a slower tier', true, PASSED, { tier: 'slow' }],
    ['a faster tier', false, PASSED, { tier: 'fast' }],
    ['fewer checks', false, PASSED, { checks: ['biome'] }],
    ['another meaning of old', false, PASSED, { isDiff: true }],
    ['no verdict', false, { ...PASSED, status: 'failed', exitCode: 3 }, {}],
    ['a cancel', false, { ...PASSED, status: 'cancelled', exitCode: 3 }, {}],
  ])('lets a newer job with %s supersede an item: %s', async (_, supersedes, meta, work) => {
    const project = biomeProject();
    plantJob(project, 1, BLOCKED);
    plantJob(project, 2, meta, work);

    expect(await pendingIn(project, '--all')).toMatchObject([{ acked: supersedes }]);
  });

  it('can be read during a merge conflict, which makes a staged result stale', async () => {
    const project = biomeProject().commit();
    project.git('checkout', '-q', '-b', 'other');
    project.write({ 'notes.md': 'theirs\n' }).commit().git('checkout', '-q', 'main');
    project.write({ 'notes.md': 'ours\n' }).commit();
    expect(() => project.git('merge', 'other')).toThrow();
    plantJob(project, 1, BLOCKED, { isStaged: true });

    expect(await pendingIn(project)).toMatchObject([{ stale: true }]);
  });

  it('shows a person each item on a line of plain text', async () => {
    const project = biomeProject();
    const text = async (...args: string[]) =>
      (await sentiness(project, ['pending', ...args], { isTerminal: true })).stdout;
    const id = plantJob(project, 1, { ...BLOCKED, summary: 'One\n\u001B[2Jline' });

    expect(await text()).toContain(`${id} (standard, stale) One \uFFFD[2Jline\n`);
    expect(await text('ack', id)).toBe(`Acknowledged ${id}.\n`);
    expect(await text()).toBe('Nothing is pending.\n');
    expect(await text('--all')).toContain('(standard, stale, acknowledged)');
  });

  it.each([
    ['{"items": [', 'Fix it'],
    ['{"name": "library"}', 'Fix it'],
    ['{"schemaVersion": "2.0"}', 'Upgrade Sentiness'],
  ])('is refused and kept when it holds %s', async (content, remedy) => {
    const project = biomeProject({ [PENDING]: content });
    for (const args of [['pending'], ['check', '--background']]) {
      expect((await sentiness(project, args)).json.error).toEqual({
        code: 'PENDING_INVALID',
        message: expect.stringContaining(remedy),
      });
    }
    expect(project.read(PENDING)).toBe(content);
  });

  it('cannot be a folder, which would hide code from git', async () => {
    const project = biomeProject({
      [CONFIG]: { checks: { biome: {} }, pending: { path: 'src.json' } },
      'src.json/a.js': '',
    });
    const { json } = await sentiness(project.commit(), ['check', '--background']);

    expect(json.error.message).toContain('it is a folder');
  });

  it('gets the result that came while it was damaged, once it is fixed', async () => {
    const project = projectWithHeldTool();
    const jobId = await startJob(project);
    await heldPids(project);
    release(project.write({ [PENDING]: '{' }));

    expect(await waitFor(project, jobId)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('not in the pending file yet'),
    });
    expect((await sentiness(project, ['pending'])).exitCode).toBe(3);
    expect(await pendingIn(project.remove(PENDING))).toMatchObject([{ jobId }]);
  });
});

describe('the jobs folder', () => {
  it('loses its oldest jobs, but none that runs or is unread, and nothing else', async () => {
    const project = biomeProject({ '.sentiness/jobs/hooks/session.json': {} });
    const unread = plantJob(project, 0, {}, { tier: 'slow' });
    const running = plantJob(project, 1, THIS_PROCESS);
    const passed = Array.from({ length: 52 }, (_, n) => plantJob(project, n + 2, PASSED));
    await pendingIn(project);

    expect([unread, running, ...passed].filter((id) => !project.exists(metaPath(id)))).toEqual(
      passed.slice(0, 2),
    );
    expect(project.exists('.sentiness/jobs/hooks/session.json')).toBe(true);
  });

  it('names a damaged job, and still serves the others', async () => {
    const project = biomeProject();
    const [sound, damaged] = [plantJob(project, 1), plantJob(project, 2, { pid: -1 })];

    expect((await sentiness(project, ['status'])).json.error.code).toBe('JOB_INVALID');
    expect(await sentiness(project, ['pending'])).toMatchObject({
      json: [{ jobId: sound }],
      stderr: expect.stringContaining(damaged),
    });
  });
});
