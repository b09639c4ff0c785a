import { join } from 'node:path';
import { compareText } from '@sentiness/kit';
import { withLock } from '@sentiness/kit/lock';
import writeFileAtomic from 'write-file-atomic';
import { type Baseline, entryKey, versionFor } from '../../model/baseline.js';
import type { Checkout } from '../../project/snapshot/snapshot.js';
import { readBaselineText } from './read.js';

function block(open: string, lines: readonly string[], close: string): string {
  return lines.length === 0 ? open + close : `${open}\n    ${lines.join(',\n    ')}\n  ${close}`;
}

/** Sorted by file, one entry to a line, so that two branches seldom touch the same lines. */
function formatBaseline(baseline: Baseline): string {
  const json = JSON.stringify;
  const entries = baseline.suppressed
    .map((entry) => ({ key: entryKey(entry), line: json(entry) }))
    .sort((a, b) => compareText(a.key, b.key) || compareText(a.line, b.line))
    .map(({ line }) => line);
  const metrics = Object.entries(baseline.metrics)
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, metric]) => `${json(name)}: ${json(metric)}`);
  const fields = [
    `"schemaVersion": ${json(versionFor(baseline))}`,
    `"createdAt": ${json(baseline.createdAt)}`,
    `"createdAtCommit": ${json(baseline.createdAtCommit)}`,
    `"metrics": ${block('{', metrics, '}')}`,
    `"suppressed": ${block('[', entries, ']')}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

type Edit<Summary> = {
  /** `undefined` leaves the file as it is. */
  readonly baseline: Baseline | undefined;
  readonly summary: Summary;
};

/** Reads, edits and replaces the baseline under a lock. The file is whole at every moment. */
export function editBaseline<Summary>(
  checkout: Checkout,
  path: string,
  edit: (text: string | undefined) => Edit<Summary> | Promise<Edit<Summary>>,
): Promise<Summary> {
  const file = join(checkout.root, path);
  return withLock(file, async () => {
    const text = await readBaselineText(checkout, checkout.workingTree, path);
    const { baseline, summary } = await edit(text);
    if (baseline === undefined) return summary;
    const lineBreak = text?.includes('\r\n') ? '\r\n' : '\n';
    const edited = formatBaseline(baseline).replaceAll('\n', lineBreak);
    if (edited !== text) await writeFileAtomic(file, edited);
    return summary;
  });
}
