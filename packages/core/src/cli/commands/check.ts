import { exitCodeFor } from '../../reporter/verdict.js';
import { runGate } from '../../runner/run-gate.js';
import { withWorkspace } from '../../workspace.js';
import type { Command } from '../command.js';
import { REPORT_FLAGS, reportPrinter } from '../output.js';
import { withProgress } from '../progress.js';
import { RUN_FLAGS, requestFrom, SELECTION_FLAGS } from '../selection.js';

export const check: Command = {
  flags: {
    ...SELECTION_FLAGS,
    ...REPORT_FLAGS,
    ...RUN_FLAGS,
    timing: { description: "Print where the run's time went, on stderr" },
  },
  async run(input, host) {
    const request = requestFrom(input);
    const print = reportPrinter(input, host);
    return withWorkspace(host, async (workspace) => {
      const { plan, report } = await withProgress(host, (progress) =>
        runGate(workspace, request, progress),
      );
      await print(report, plan.config);
      if (input.has('timing')) await host.stderr.write(workspace.timing.table());
      return exitCodeFor(report);
    });
  },
};
