import { exitCodeFor } from '../../reporter/verdict.js';
import type { Progress } from '../../runner/execute.js';
import { type GateResult, runGate } from '../../runner/run-gate.js';
import type { Host } from '../../system/host.js';
import { withWorkspace } from '../../workspace.js';
import type { Command, Input } from '../command.js';
import { REPORT_FLAGS, reportPrinter } from '../output.js';
import { EVENTS_FLAG, withProgress } from '../progress.js';
import { RUN_FLAGS, requestFrom, SELECTION_FLAGS } from '../selection.js';

function judge(input: Input, host: Host, progress: Progress): Promise<GateResult> {
  const request = requestFrom(input);
  return withWorkspace(host, (workspace) => runGate(workspace, request, progress));
}

async function printTiming(input: Input, host: Host, { plan }: GateResult): Promise<void> {
  if (input.has('timing')) await host.stderr.write(plan.workspace.timing.table());
}

async function checkWithEvents(input: Input, host: Host): Promise<number> {
  const { streamEvents } = await import('../events.js');
  return streamEvents(input, host, async (progress) => {
    const result = await judge(input, host, progress);
    await printTiming(input, host, result);
    return result;
  });
}

export const check: Command = {
  flags: {
    ...SELECTION_FLAGS,
    ...REPORT_FLAGS,
    ...EVENTS_FLAG,
    ...RUN_FLAGS,
    timing: { description: "Print where the run's time went, on stderr" },
    background: { description: 'Start a job, and print its id at once' },
    'job-id': { value: 'id', description: 'Be the process of this job', isHidden: true },
  },
  async run(input, host) {
    const jobId = input.text('job-id');
    if (jobId !== undefined) return (await import('../../jobs/run-job.js')).runJob(host, jobId);
    if (input.has('background')) {
      return (await import('./check-background.js')).checkInBackground(input, host);
    }
    if (input.has('events')) return checkWithEvents(input, host);
    const print = reportPrinter(input, host);
    const result = await withProgress(host, (progress) => judge(input, host, progress));
    await print(result.report, result.plan.config);
    await printTiming(input, host, result);
    return exitCodeFor(result.report);
  },
};
