import { diagnose } from '../../setup/doctor.js';
import { isProblem, remarkLine } from '../../setup/remark.js';
import { plural } from '../../text/plain-text.js';
import { withWorkspace } from '../../workspace.js';
import type { Command } from '../command.js';
import { ANSWER_FLAGS, answerPrinter } from '../output.js';

export const doctor: Command = {
  flags: ANSWER_FLAGS,
  async run(input, host) {
    const print = answerPrinter(input, host);
    const remarks = await withWorkspace(host, diagnose);
    const problems = remarks.filter(isProblem).length;
    const warnings = remarks.filter(({ status }) => status === 'warning').length;
    const tally = `${plural(problems, 'problem')}, ${plural(warnings, 'warning')}.`;
    await print({ ok: problems === 0, remarks }, [...remarks.map(remarkLine), '', tally]);
    return problems === 0 ? 0 : 1;
  },
};
