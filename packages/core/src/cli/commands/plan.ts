import { planLines, summarizePlan } from '../../reporter/plan-summary.js';
import { makePlan } from '../../runner/plan.js';
import { withWorkspace } from '../../workspace.js';
import type { Command } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';
import { requestFrom, SELECTION_FLAGS } from '../selection.js';

export const plan: Command = {
  flags: { ...SELECTION_FLAGS, ...ANSWER_FLAGS },
  async run(input, host) {
    const [request, print] = [requestFrom(input), answerPrinter(input, host)];
    return withWorkspace(host, async (workspace) => {
      const summary = summarizePlan(await makePlan(workspace, request));
      await print(summary, planLines(summary));
      return summary.runnable ? 0 : 3;
    });
  },
};
