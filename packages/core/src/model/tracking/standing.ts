// Where a tool could not read the old code, only its text can say whether a finding is old.
import { groupBy, SourceText } from '@sentiness/kit';
import type { Anchor } from './anchor.js';
import { Places } from './fixed-in-place.js';
import { candidatesIn, type Item, pairClosest, type Standard } from './matcher.js';
import type { Code, Trackable } from './pair.js';

const IN_PLACE: Standard = { accepts: ({ overall }) => overall >= 0.45, bonus: 0 };

function itemAt(anchor: Anchor): Item {
  const unused = { index: 0, kind: '', file: '', fileName: '', fingerprint: '' };
  return { ...unused, anchor, isAboutLine: false, partner: undefined };
}

/**
 * The findings on lines whose words stood in `oldText`, among similar ones. An old line stands for
 * one line of today's, so a copy is left out.
 */
export function onOldLines<Next extends Trackable>(
  findings: readonly Next[],
  code: Code,
  oldText: string,
): readonly Next[] {
  const lines = [...groupBy(findings, ({ location }) => location.file)].flatMap(
    ([file, inFile]) => {
      const text = code.read(file) ?? '';
      const [source, places] = [new SourceText(text), new Places(text)];
      return [...groupBy(inFile, ({ location }) => location.startLine ?? 0)].map(
        ([line, onLine]) => {
          const { words, place } = places.line(line);
          return { words, item: itemAt(place), text: source.line(line), onLine };
        },
      );
    },
  );
  const old = new Places(oldText);
  for (const [words, alike] of groupBy(lines, ({ words }) => words)) {
    const pools = { olds: old.of(words).map(itemAt), news: alike.map(({ item }) => item) };
    pairClosest(candidatesIn(pools, IN_PLACE));
  }
  // White space and punctuation are no words, but they are all that these kinds are about.
  const isExact = ({ kind }: Next): boolean => kind === 'unformatted' || kind === 'syntax-error';
  const oldLines = new Set(oldText.replace(/^\uFEFF/, '').split(/\r\n?|\n/));
  return lines.flatMap(({ item, text, onLine }) =>
    onLine.filter((one) => item.partner !== undefined && (!isExact(one) || oldLines.has(text))),
  );
}
