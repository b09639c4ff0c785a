import type { CheckContext, Finding } from '@sentiness/check-sdk';
import { SourceText } from '@sentiness/kit';
import type { Comment } from '../source/comment.js';
import { codeBeside, withoutLayout } from '../source/comment.js';
import { parseFile } from '../source/parse-file.js';
import { describeSuppression, findSuppressions } from './find.js';
import type { Suppression } from './suppression.js';

/** A suppression, with the code that it stands beside. */
type Placed = Suppression & ReturnType<typeof codeBeside>;

type Revision = { readonly bareCode: SourceText; readonly suppressions: readonly Placed[] };

function blankOut(text: string, comments: readonly Comment[]): string {
  const characters = text.split('');
  for (const { start, end } of comments) {
    for (let at = start; at < end; at += 1) if (/\S/.test(text.charAt(at))) characters[at] = ' ';
  }
  return characters.join('');
}

function readRevision(file: string, content: string): Revision {
  const { text } = new SourceText(content);
  const { comments } = parseFile(file, text);
  const bareCode = new SourceText(blankOut(text, comments));
  const suppressions = findSuppressions(comments, text).map((suppression) => ({
    ...suppression,
    ...codeBeside(bareCode, suppression.comment),
  }));
  return { bareCode, suppressions };
}

function isAtSamePlace(old: Placed, next: Placed): boolean {
  return old.reach === next.reach && (old.reach === 'file' || old.code === next.code);
}

/** Biome names a rule by a path, and a start of that path stands for a whole group. */
function coversRuleOf(old: Placed, next: Placed): boolean {
  if (old.rule === undefined) return true;
  return old.tool === next.tool && `${next.rule}/`.startsWith(`${old.rule}/`);
}

function namesOneRule({ tool, rule }: Placed): boolean {
  return rule !== undefined && (tool !== 'biome' || rule.split('/').length > 2);
}

function isTranslation(old: Placed, next: Placed): boolean {
  return old.tool !== next.tool && namesOneRule(old) && namesOneRule(next);
}

/** Leaves out the suppressions that both sides have. */
function differences(
  before: readonly Placed[],
  after: readonly Placed[],
): { readonly removed: readonly Placed[]; readonly added: readonly Placed[] } {
  const removed = new Set(before);
  const added = after.filter((next) => {
    const twin = [...removed].find(
      (old) => old.tool === next.tool && old.rule === next.rule && isAtSamePlace(old, next),
    );
    return twin === undefined || !removed.delete(twin);
  });
  return { removed: [...removed], added };
}

/** Today's suppressions that take the place of one on the base, and hide no more than it did. */
function restatements(base: Revision, today: Revision): readonly Placed[] {
  const { removed, added } = differences(base.suppressions, today.suppressions);
  const wasWithin = (old: Placed, { code }: Placed): boolean =>
    old.reach === 'file' && withoutLayout(base.bareCode.text.slice(old.comment.end)).includes(code);
  const successors = new Map<Placed, Placed>();
  const givesWayTo = (old: Placed, next: Placed): boolean => {
    if (old.ruleId !== next.ruleId) return false;
    const successor = successors.get(old);
    if (!coversRuleOf(old, next)) {
      return successor === undefined && isTranslation(old, next) && isAtSamePlace(old, next);
    }
    // A blanket may give way to several rules, but not on a look-alike line as well.
    const isFree = successor === undefined || successor.line === next.line;
    return wasWithin(old, next) || (isFree && isAtSamePlace(old, next));
  };
  return added.filter((next) => {
    const old = removed.find((candidate) => givesWayTo(candidate, next));
    if (old !== undefined) successors.set(old, next);
    return old !== undefined;
  });
}

function reports({ location, message }: Finding, source: SourceText, found: Placed): boolean {
  const { line, column } = source.positionAt(found.comment.start);
  const isThere = location.startLine === line && location.startColumn === column;
  return isThere && message === describeSuppression(found);
}

/**
 * The findings of suppressions that narrow or translate an old one. Pairing cannot tell: it works
 * alike in both directions, and widening must stay new.
 */
export async function findRestated(
  { change, fs }: CheckContext,
  findings: readonly Finding[],
): Promise<readonly Finding[]> {
  if (change === null) return [];
  const restated: Finding[] = [];
  for (const { path, status } of change.files) {
    const inFile = findings.filter(({ location }) => location.file === path);
    if (status !== 'modified' || inFile.length === 0) continue;
    const base = readRevision(path, (await change.readBase(path)) ?? '');
    const today = readRevision(path, await fs.readFile(path));
    for (const found of restatements(base, today)) {
      restated.push(...inFile.filter((finding) => reports(finding, today.bareCode, found)));
    }
  }
  return restated;
}
