import { describe, expect, it } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import { hasEnded, heldPids, projectWithHeldTool, release, until } from '../support/held-tool.js';
import { metaOf, pendingIn, runJob, startJob, waitFor } from '../support/jobs.js';
import { biomeConfig, biomeProject, CONFIG, LIBRARY, NEW_BUG } from '../support/projects.js';

const PENDING = '.sentiness/pending-feedback.json';

describe('a background job', () => {
  it('leaves an item when it is blocked, which goes stale and is then superseded', async () => {
    const project = biomeProject().commit().write({ 'src/renew.js': NEW_BUG });
    const blocked = await runJob(project, '--diff');
    const { jobId, report, resultPath } = blocked.json;

    expect(blocked.exitCode).toBe(1);
    expect(blocked.json).toMatchObject({ status: 'completed', exitCode: 1, stale: false });
    expect(blocked.json.treeHash).toBe(report.evidence.treeHash);
    expect(await pendingIn(project)).toEqual([
      {
        id: jobId,
        jobId,
        createdAt: blocked.json.completedAt,
        tier: 'standard',
        status: 'completed',
        summary: expect.stringMatching(/^Blocked: 1 new error\. First: src\/renew\.js:2/),
        reportPath: resultPath,
        acked: false,
        treeHash: report.evidence.treeHash,
        stale: false,
      },
    ]);
    expect(project.git('status', '--short', '-uall')).toBe('?? src/renew.js');

    project.remove('src/renew.js');
    const text = await sentiness(project, ['status'], { isTerminal: true });
    expect(text.exitCode).toBe(0);
    expect(text.stdout).toMatch(/completed\nStale: .*src\/renew\.js/s);
    expect(await pendingIn(project)).toMatchObject([{ jobId, stale: true }]);

    const passed = await runJob(project, '--diff', '--tier=slow');
    expect(passed.exitCode).toBe(0);
    expect(await pendingIn(project)).toEqual([]);
    expect(await pendingIn(project, '--all')).toMatchObject([
      { jobId, acked: true, supersededBy: passed.json.jobId },
    ]);
  });

  it('is joined by requests for the same work on the same code, and by no other', async () => {
    const project = projectWithHeldTool();
    const answers = await Promise.all(
      ['--tier=slow', '--trigger=pre-push'].map((flag) =>
        runCli(project, ['check', '--background', '--checks=held', flag]),
      ),
    );
    const { jobId } = answers[0]?.json ?? {};
    expect(answers.map(({ json }) => json)).toEqual([{ jobId }, { jobId }]);
    await heldPids(project);
    expect((await sentiness(project, ['status'])).json).toMatchObject({ jobId, status: 'running' });

    const otherWork = await startJob(project, '--checks=held');
    project.write({ 'notes.md': 'An edit.\n' });
    const otherCode = await startJob(project, '--checks=held', '--tier=slow');
    expect(new Set([jobId, otherWork, otherCode]).size).toBe(3);

    release(project);
    await waitFor(project, otherWork);
    expect((await waitFor(project, jobId)).json).toMatchObject({ exitCode: 0, stale: true });
    expect((await waitFor(project, otherCode)).json).toMatchObject({ exitCode: 0, stale: false });
  });

  it('is stale after an edit that was undone while it ran', async () => {
    const project = projectWithHeldTool();
    const jobId = await startJob(project, '--checks=held');
    await heldPids(project);
    project.write({ 'src/loans.js': NEW_BUG }).write({ 'src/loans.js': LIBRARY });
    release(project);

    expect((await waitFor(project, jobId)).json).toMatchObject({ exitCode: 0, stale: true });
  });

  it('follows the index with --staged, and exits 2 for promoted warnings', async () => {
    const project = biomeProject({
      'biome.json': biomeConfig('warn'),
      [CONFIG]: { checks: { biome: {} }, reporting: { warningsAreErrors: true } },
    }).commit();
    project.write({ 'src/renew.js': NEW_BUG }).git('add', '.');
    expect((await runJob(project, '--staged')).exitCode).toBe(2);

    project.remove('src/renew.js');
    expect(await pendingIn(project)).toMatchObject([{ stale: false }]);
    project.git('add', '.');
    expect(await pendingIn(project)).toMatchObject([{ stale: true }]);
  });

  it('leaves no process and no item when it is cancelled', async () => {
    const project = projectWithHeldTool();
    const jobId = await startJob(project, '--checks=held');
    const pids = [...(await heldPids(project)), metaOf(project, jobId).pid];

    const interrupted = await sentiness(project, ['status', '--wait'], {
      signal: AbortSignal.abort(),
    });
    expect(interrupted.json.error.code).toBe('CANCELLED');
    expect(pids.filter(hasEnded)).toEqual([]);

    const cancelled = await sentiness(project, ['cancel', jobId]);
    expect(cancelled).toMatchObject({ exitCode: 0, json: { status: 'cancelled' } });
    expect(pids.filter(hasEnded)).toEqual(pids);
    expect((await waitFor(project, jobId)).exitCode).toBe(3);
    expect(await pendingIn(project, '--all')).toEqual([]);
  });

  it.each([
    ['SIGKILL', 'JOB_KILLED', {}],
    ['SIGKILL', 'JOB_KILLED', { 'signals/speak': '' }],
    ['SIGTERM', 'CANCELLED', {}],
  ])('leaves an item and no process after %s, unasked (%s %j)', async (signal, code, files) => {
    const project = projectWithHeldTool().write(files);
    const jobId = await startJob(project, '--checks=held');
    const pids = await heldPids(project);
    process.kill(metaOf(project, jobId).pid, signal);

    await until(() => project.exists(PENDING) && pids.every(hasEnded));
    expect(await pendingIn(project)).toMatchObject([
      { jobId, status: 'failed', summary: expect.stringMatching(/start it again/i) },
    ]);
    expect(await waitFor(project, jobId)).toMatchObject({ exitCode: 3, json: { error: { code } } });
  });

  it('leaves an item when a check times out', async () => {
    const project = projectWithHeldTool();
    const result = await runJob(project, '--checks=held', '--timeout=0.5');

    expect(result).toMatchObject({ exitCode: 3, json: { status: 'timed_out' } });
    expect(await pendingIn(project)).toMatchObject([
      { status: 'timed_out', summary: expect.stringContaining('held timed out after 0.5 s') },
    ]);
  });

  it.each([
    ['in git', true],
    ['without git', false],
  ])('does not count a pending file of any name as a change, %s', async (_, hasGit) => {
    const path = 'my notes/[todo].json';
    const project = biomeProject({ [CONFIG]: { checks: { biome: {} }, pending: { path } } });
    if (hasGit) project.commit();
    await runJob(project);

    expect(JSON.parse(project.read(path)).items).toHaveLength(1);
    expect(await pendingIn(project)).toMatchObject([{ stale: false }]);
    if (hasGit) expect(project.git('status', '--short')).toBe('');
  });
});

describe('a wrong request', () => {
  it.each([
    [['check', '--background', '--checks=biom'], 'USAGE', 'Did you mean "biome"'],
    [['check', '--background', '--base=nowhere'], 'BASE_NOT_FOUND', 'nowhere'],
    [['check', '--background', '--output=out.json'], 'USAGE', 'does not go with --background'],
    [['status'], 'JOB_NOT_FOUND', 'There is no job yet'],
    [['status', '../..', '--wait'], 'JOB_NOT_FOUND', 'There is no job "../.."'],
    [['cancel', '20260101T000000000Z-abcdef'], 'JOB_NOT_FOUND', 'There is no job'],
    [['cancel'], 'USAGE', 'needs the id'],
    [['pending', 'ack'], 'USAGE', 'needs the id'],
    [['pending', 'ack', '../x'], 'PENDING_NOT_FOUND', 'There is no pending item'],
  ])('%j is refused at once, and writes nothing', async (args, code, words) => {
    const project = biomeProject().commit();
    const result = await sentiness(project, args);

    expect(result.exitCode).toBe(3);
    expect(result.json.error).toEqual({ code, message: expect.stringContaining(words) });
    expect(project.exists('.sentiness')).toBe(false);
  });
});
