import { addDebt, emptyBaseline } from '../baseline/edits.js';
import { parseBaseline } from '../baseline/read.js';
import type { SurveyResult } from '../baseline/survey.js';
import { editBaseline } from '../baseline/write.js';
import { blocksUnder } from '../runner/judgement.js';
import { plural } from '../text/plain-text.js';
import { ok, type Remark, warning } from './remark.js';

/** Some findings never count as old debt, such as changed lines that no test runs. */
function warnOfLastingFindings(found: SurveyResult): readonly Remark[] {
  const blocks = blocksUnder(found.plan.config);
  return found.judgements.flatMap((judgement) => {
    const blocking = judgement.fresh.filter(blocks);
    const alone = { ...found, judgements: [{ ...judgement, found: blocking }] };
    const lasting = blocking.length - addDebt(emptyBaseline(found.now, undefined), alone).added;
    if (lasting === 0) return [];
    const message = `${judgement.id} still blocks, with ${plural(lasting, 'finding')} that cannot be old debt.`;
    return [warning('baseline', message, `Run \`sentiness check --checks=${judgement.id}\`.`)];
  });
}

/** Adds what the completed checks found to the baseline. */
export async function recordDebt(found: SurveyResult): Promise<readonly Remark[]> {
  if (found.failures.length > 0 && found.judgements.length === 0) return [];
  const { workspace, config } = found.plan;
  const path = config.baselinePath;
  const added = await editBaseline(workspace, path, (text) => {
    const before =
      text === undefined
        ? emptyBaseline(found.now, workspace.repository?.head)
        : parseBaseline(text, path);
    const edited = addDebt(before, found);
    return { baseline: edited.baseline, summary: edited.added };
  });
  const recorded = ok('baseline', `Recorded ${plural(added, 'finding')} as old debt in ${path}.`);
  return [recorded, ...warnOfLastingFindings(found)];
}
