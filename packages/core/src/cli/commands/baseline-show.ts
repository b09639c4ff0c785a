import { debtLines, readDebt } from '../../baseline/show.js';
import { withWorkspace } from '../../workspace.js';
import type { Command } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

export const show: Command = {
  flags: ANSWER_FLAGS,
  async run(input, host) {
    const print = answerPrinter(input, host);
    const debt = await withWorkspace(host, readDebt);
    await print(debt, debtLines(debt));
    return 0;
  },
};
