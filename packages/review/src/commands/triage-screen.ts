import { shorten } from '@sentiness/kit';
import picocolors from 'picocolors';
import { placeOf, type Quotation, shortId } from '../findings/finding.js';
import type { Entry } from '../store/standing.js';
import { printable } from '../text.js';

export type Screen = {
  readonly entries: readonly Entry[];
  readonly index: number;
  /** The reason being typed, while a finding is being dismissed. */
  readonly draft: string | undefined;
};

type Colors = ReturnType<typeof picocolors.createColors>;

const CONTEXT_LINES = 4;
const MAX_QUOTED_LINES = 8;
const MAX_CODE_WIDTH = 200;
const STATUS_COLORS = { undecided: 'yellow', confirmed: 'red', dismissed: 'green' } as const;
const KEYS = 'c confirm · d dismiss · j next · k previous · q quit';

function codeView(
  lines: readonly string[],
  { line, endLine }: Quotation,
  colors: Colors,
): readonly string[] {
  const first = Math.max(1, line - CONTEXT_LINES);
  const last = Math.min(endLine, line + MAX_QUOTED_LINES - 1) + CONTEXT_LINES;
  return lines.slice(first - 1, last).map((code, offset) => {
    const number = first + offset;
    const row = `${String(number).padStart(String(last).length)} │ ${shorten(printable(code), MAX_CODE_WIDTH)}`;
    return number >= line && number <= endLine ? colors.bold(`> ${row}`) : colors.dim(`  ${row}`);
  });
}

/** One finding in its code. The keys come last, so that they stay in sight on a small terminal. */
export function drawScreen(
  { entries, index, draft }: Screen,
  entry: Entry,
  lines: readonly string[],
  hasColor: boolean,
): string {
  const colors = picocolors.createColors(hasColor);
  const { finding, status, reason } = entry;
  const decided = entries.filter((one) => one.status !== 'undecided').length;
  const verdict = printable(reason === undefined ? status : `${status}: ${reason}`);
  return [
    colors.dim(
      `Finding ${index + 1} of ${entries.length} · ${decided} decided · ${shortId(finding)}`,
    ),
    `${colors.bold(printable(placeOf(finding)))} · ${printable(finding.rule)} · rated ${finding.severity} · ${colors[STATUS_COLORS[status]](verdict)}`,
    '',
    ...codeView(lines, finding.quotation, colors),
    '',
    printable(finding.message),
    '',
    draft === undefined
      ? colors.cyan(KEYS)
      : `${colors.cyan('Why is it no problem? (Enter saves, Esc goes back)')} ${printable(draft)}`,
  ].join('\n');
}
