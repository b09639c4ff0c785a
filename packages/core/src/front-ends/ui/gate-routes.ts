// The gate's stored runs, jobs and debt. A run comes as the markup of the HTML report.
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { RUNS_FOLDER } from '../../model/own-paths.js';
import type { Report } from '../../model/report.js';
import { countOf } from '../../model/verdict.js';
import { dashboardSections } from '../../reporter/html/dashboard.js';
import { html } from '../../reporter/html/markup.js';
import { reportSections } from '../../reporter/html/page.js';
import { plotsSection } from '../../reporter/html/plots.js';
import { storedRun } from '../../reporter/store/find-report.js';
import { runsBefore } from '../../reporter/store/history.js';
import { gatherExtras } from '../../reporter/store/page-extras.js';
import { createLogger, type Host } from '../../system/host.js';
import { flagsFrom } from '../../system/own-command.js';
import { analyze } from '../../use-cases/analyze/analyze.js';
import { settle } from '../../use-cases/jobs/end-job.js';
import { JobStore } from '../../use-cases/jobs/job-store.js';
import { ask, body, type InProject, word } from './site.js';

const shares = z.array(z.object({ name: z.string(), count: z.int() }));
const reason = z.optional(z.string());

const DebtSchema = z.object({
  path: z.string(),
  entries: z.int(),
  byCheck: shares,
  byRule: shares,
  byFolder: shares,
  accepted: z.array(
    z.object({
      checkId: z.string(),
      ruleId: z.string(),
      fingerprint: z.string(),
      location: z.object({ file: z.string(), startLine: z.optional(z.int()) }),
      reason,
    }),
  ),
  metrics: z.record(z.string(), z.object({ value: z.number(), reason })),
});

const AcceptSchema = z.strictObject({ fingerprint: word, reason: word, base: z.optional(word) });

type ShownReport = { readonly markup: string; readonly base: string | undefined };

async function shown(host: Host, report: Report): Promise<ShownReport> {
  // Only what the working tree has can be accepted.
  const offersAccept = report.evidence.subject !== 'commit';
  const sections = reportSections(report, {
    extras: await gatherExtras(host, report),
    offersAccept,
  });
  return { markup: html`${sections}`.source, base: report.evidence.baseCommit ?? undefined };
}

export const gateRoutes = new Hono<InProject>()
  .get('/runs', (c) => {
    const all = runsBefore(c.var.project.folder, undefined, createLogger(c.var.host));
    const latest = all.at(-1);
    const runs = all.toReversed().map(({ runId, startedAt, summary, context }) => ({
      ...{ runId, startedAt, ...context },
      ...{ verdict: summary.verdict, found: countOf(summary.totals), fixed: summary.fixed },
    }));
    return c.json({
      runs,
      trends: html`${latest && plotsSection(latest, all.slice(0, -1))}`.source,
    });
  })
  .get('/runs/:run', async (c) =>
    c.json(await shown(c.var.host, storedRun(c.var.project.folder, c.req.param('run')))),
  )
  .get('/jobs', async (c) => {
    const store = await JobStore.open(c.var.host);
    const jobs = await Promise.all(store.list().map((job) => settle(store, job)));
    return c.json(
      jobs.reverse().map(({ jobId, status, tier, startedAt, exitCode, summary }) => ({
        jobId,
        status,
        tier,
        startedAt,
        exitCode,
        summary,
      })),
    );
  })
  .get('/jobs/:job', async (c) => {
    const store = await JobStore.open(c.var.host);
    const { jobId, status } = await settle(store, store.get(c.req.param('job')));
    const result = status === 'running' ? undefined : store.result(jobId);
    return c.json({
      status,
      problem: result && 'error' in result ? result.error.message : undefined,
      report: result && !('error' in result) ? await shown(c.var.host, result) : undefined,
    });
  })
  .get('/browser-tests', async (c) => {
    // Where tests write by themselves, and where the gate has them write.
    const analysis = await analyze(c.var.host, ['test-results/telemetry', RUNS_FOLDER]);
    return c.json({
      markup: html`${analysis.runs.length > 0 && dashboardSections(analysis)}`.source,
    });
  })
  .get('/debt', async (c) => c.json(await ask(c.var.host, ['baseline', 'show'], DebtSchema)))
  .post('/accept', body(AcceptSchema), async (c) => {
    const words = ['baseline', 'accept', ...flagsFrom(c.req.valid('json'))];
    return c.json(await ask(c.var.host, words, z.object({ path: z.string() })));
  });
