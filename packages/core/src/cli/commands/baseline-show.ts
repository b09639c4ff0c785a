import { readBaseline } from '../../baseline/read.js';
import { debtLines, summarizeDebt } from '../../baseline/show.js';
import { loadConfig } from '../../config/load.js';
import { SentinessError } from '../../errors.js';
import { withWorkspace } from '../../workspace.js';
import type { Command } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

export const show: Command = {
  flags: ANSWER_FLAGS,
  async run(input, host) {
    const print = answerPrinter(input, host);
    return withWorkspace(host, async (workspace) => {
      const path = (await loadConfig(workspace, workspace.workingTree)).baselinePath;
      const baseline = await readBaseline(workspace, workspace.workingTree, path);
      if (baseline === undefined) {
        const message = `There is no ${path} to show. \`sentiness baseline init\` records today's debt.`;
        throw new SentinessError('BASELINE_MISSING', message);
      }
      const debt = summarizeDebt(baseline, path);
      await print(debt, debtLines(debt));
      return 0;
    });
  },
};
