// What a one-line suppression hides, told from what a check finds when the comment does nothing.

import type { Check } from '@sentiness/check-sdk';
import { groupBy } from '@sentiness/kit';
import type { TrackedFinding } from '../../model/finding.js';

/** A comment that is `unsure` counts like one that hides something, but is never blamed anew. */
export type Effect = 'hiding' | 'unsure' | 'idle';

export function obeys({ suppressedBy = [] }: Check, { suppression }: TrackedFinding): boolean {
  return suppressedBy.some((word) => suppression?.directive.startsWith(word));
}

/** Each comment stays a comment of the same length, so that no finding moves. */
export function disarm({ suppressedBy = [] }: Check, text: string): string {
  return suppressedBy.reduce((rest, word) => rest.replaceAll(word, `X${word.slice(1)}`), text);
}

export function filesWithSyntaxErrors(findings: readonly TrackedFinding[]): ReadonlySet<string> {
  const errors = findings.filter(({ kind }) => kind === 'syntax-error');
  return new Set(errors.map(({ location }) => location.file));
}

/** Linters spell each other's rules in their own way, but for the last word. Biome has groups too. */
function namesRuleOf({ suppression }: TrackedFinding, { ruleId }: TrackedFinding): boolean {
  const lastWord = (name: string): string | undefined => /([\w-]+)\)?$/.exec(name)?.[1];
  const rule = suppression?.rule;
  return rule === undefined || lastWord(rule) === lastWord(ruleId) || ruleId.startsWith(`${rule}/`);
}

function covers({ location, suppression }: TrackedFinding, start = 0, end = start): boolean {
  return (location.startLine ?? 0) <= end && start <= (suppression?.line ?? 0);
}

function hides(comment: TrackedFinding, finding: TrackedFinding): boolean {
  return namesRuleOf(comment, finding) && covers(comment, finding.location.startLine);
}

/** Tools differ in how far a comment reaches and in what they call a rule, so one sign leaves a doubt. */
function signsOfHiding(comment: TrackedFinding, finding: TrackedFinding): number {
  const { startLine, endLine } = finding.location;
  return Number(namesRuleOf(comment, finding)) + Number(covers(comment, startLine, endLine));
}

/**
 * The effect of each comment, given the findings with the comments disarmed. Those that are
 * `visible` anyway are needed only to settle what is `unsure` without them.
 */
export function effectsOf(
  comments: readonly TrackedFinding[],
  disarmed: readonly TrackedFinding[],
  visible?: readonly TrackedFinding[],
): ReadonlyMap<TrackedFinding, Effect> {
  const placeOf = ({
    ruleId,
    location: { file, startLine, startColumn },
  }: TrackedFinding): string => [ruleId, file, startLine, startColumn].join('\0');
  const fileOf = ({ location }: TrackedFinding): string => location.file;
  const shown = new Set(visible?.map(placeOf));
  const revealed = groupBy(
    disarmed.filter((one) => one.kind !== 'unformatted' && !shown.has(placeOf(one))),
    fileOf,
  );
  const unreadable = filesWithSyntaxErrors(disarmed);
  const effects = new Map<TrackedFinding, Effect>();
  for (const [file, inFile] of groupBy(comments, fileOf)) {
    const findings = revealed.get(file) ?? [];
    const strays = findings.filter((one) => !inFile.some((comment) => hides(comment, one)));
    const effectOf = (comment: TrackedFinding): Effect => {
      if (unreadable.has(file)) return 'unsure';
      if (findings.some((one) => hides(comment, one))) return 'hiding';
      const signs = new Set(strays.map((one) => signsOfHiding(comment, one)));
      if (signs.has(2)) return visible ? 'hiding' : 'unsure';
      return signs.has(1) ? 'unsure' : 'idle';
    };
    for (const comment of inFile) effects.set(comment, effectOf(comment));
  }
  return effects;
}

/** A comment is idle only if every check that obeys it and reads its file says so, and one does. */
export function jointEffect(effects: readonly (Effect | undefined)[]): Effect {
  if (effects.includes('hiding')) return 'hiding';
  return effects.includes('idle') && !effects.includes('unsure') ? 'idle' : 'unsure';
}
