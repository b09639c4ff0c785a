import { withProject } from '../../../project/project.js';
import type { Timing } from '../../../system/timing.js';
import { checkChange } from '../../../use-cases/check/check.js';
import type { Command } from '../io/command.js';
import { REPORT_FLAGS } from '../io/output.js';
import { EVENTS_FLAG, printRun } from '../io/progress.js';
import { RUN_FLAGS, requestFrom, SELECTION_FLAGS } from '../io/selection.js';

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
    if (jobId !== undefined)
      return (await import('../../../use-cases/jobs/run-job.js')).runJob(host, jobId);
    if (input.has('background')) return (await import('./jobs.js')).checkInBackground(input, host);
    let timing: Timing | undefined;
    const exitCode = await printRun(input, host, (progress) => {
      const request = requestFrom(input);
      return withProject(host, (project) => {
        timing = project.timing;
        return checkChange(project, request, progress);
      });
    });
    if (timing && input.has('timing')) await host.stderr.write(timing.table());
    return exitCode;
  },
};
