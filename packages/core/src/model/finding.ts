import type { Check, CheckResult, Finding, RuleKind } from '@sentiness/check-sdk';
import {
  groupBy,
  maskFile,
  maskSecrets,
  SourceText,
  sha256,
  shorten,
  unionBy,
} from '@sentiness/kit';
import { anchorsIn } from './tracking/anchor.js';
import { type Measure, outlinesIn } from './tracking/outline.js';
import { compareByPlace, isAboutLine, type Trackable } from './tracking/pair.js';

type Untracked = Omit<Finding, 'discriminator' | 'measure'>;

/** A finding as core keeps it: masked, cut to size, and anchored. */
export type TrackedFinding = Untracked & {
  readonly anchor: string;
  readonly measure?: (Finding['measure'] & Measure) | undefined;
  readonly kind?: RuleKind | undefined;
  /** Set on what the guard says about the change itself, which is no debt of the code's. */
  readonly isAboutChange?: boolean;
  /** The findings that an unformatted stretch was joined from. */
  readonly pieces?: readonly TrackedFinding[];
};

const MAX_MESSAGE = 1200;
const MAX_CODE_LINE = 200;
// Text is masked before it is cut, as half a secret would not be recognised.
const MAX_SECRET = 1000;

export function safeText(text: string): string {
  return shorten(maskSecrets(text.slice(0, MAX_MESSAGE + MAX_SECRET)), MAX_MESSAGE);
}

export function safeCode(file: string, line: string): string {
  return shorten(maskFile(file, line.slice(0, MAX_CODE_LINE + MAX_SECRET)), MAX_CODE_LINE);
}

function withSafeTexts(finding: Untracked): Untracked {
  const { message, snippet, suggestion, references, triage, forPeople } = finding;
  return {
    ...finding,
    message: safeText(message),
    ...(snippet && { snippet: safeCode(finding.location.file, snippet) }),
    ...(references && { references: references.map(safeText) }),
    ...(triage && { triage: { ...triage, evidence: triage.evidence.map(safeText) } }),
    ...(forPeople?.waiver && { forPeople: { ...forPeople, waiver: safeText(forPeople.waiver) } }),
    ...(suggestion && {
      suggestion: {
        ...suggestion,
        description: safeText(suggestion.description),
        command: suggestion.command && safeText(suggestion.command),
      },
    }),
  };
}

export function kindsOf(ruleKinds: Check['ruleKinds']): ReadonlyMap<string, RuleKind> {
  return new Map(Object.entries<RuleKind>({ ...ruleKinds, parse: 'syntax-error' }));
}

/** Prepares what a check found. No text of a check's gets further without passing here. */
export function track(
  findings: readonly Finding[],
  read: (file: string) => string,
  ruleKinds: Check['ruleKinds'],
): readonly TrackedFinding[] {
  const kinds = kindsOf(ruleKinds);
  const byFile = groupBy(findings.toSorted(compareByPlace), ({ location }) => location.file);
  return [...byFile].flatMap(([file, inFile]) => {
    const source = new SourceText(read(file));
    const anchorOf = anchorsIn(source);
    const outlineOf = outlinesIn(source);
    return inFile.map(({ discriminator, isAnnotation, measure, ...finding }) => {
      const { startLine, startColumn, endLine, endColumn = 1 } = finding.location;
      // With neither a line nor a discriminator, only its fingerprint tells a finding from others.
      const subject = discriminator ?? (startLine === undefined ? finding.fingerprint : '');
      const kind = kinds.get(finding.ruleId);
      return {
        ...withSafeTexts(finding),
        kind,
        ...(measure && { measure: { ...measure, outline: outlineOf(measure.of, startLine) } }),
        anchor: anchorOf({
          startLine,
          startColumn,
          annotationEnd: isAnnotation && endLine ? { line: endLine, column: endColumn } : undefined,
          isAboutLine: isAboutLine({ ...finding, kind }),
          discriminator: subject,
          message: finding.message,
        }),
      };
    });
  });
}

/**
 * The findings of all of a check's tasks, each with a fingerprint of its own. What two tasks both
 * found counts once, and no fingerprint depends on which task that was.
 */
export function joinFindings<One extends Trackable & Pick<Finding, 'message' | 'severity'>>(
  byTask: readonly (readonly One[])[],
): readonly One[] {
  const keyOf = ({ fingerprint, location, message }: One): string =>
    JSON.stringify([fingerprint, location, message]);
  // One task may forbid a warning that another allows.
  const errors = new Set(
    byTask.length > 1
      ? byTask
          .flat()
          .filter(({ severity }) => severity === 'error')
          .map(keyOf)
      : [],
  );
  const union = unionBy(byTask, keyOf).map(
    (one): One => (errors.size > 0 && errors.has(keyOf(one)) ? { ...one, severity: 'error' } : one),
  );
  const seen = new Map<string, number>();
  return (byTask.length > 1 ? union.toSorted(compareByPlace) : union).map((finding) => {
    const earlier = seen.get(finding.fingerprint) ?? 0;
    seen.set(finding.fingerprint, earlier + 1);
    return earlier === 0
      ? finding
      : { ...finding, fingerprint: sha256(`${finding.fingerprint}\0${earlier}`) };
  });
}

/** What became of a check's earlier findings. */
export type DebtCounts = {
  /** Whether the base told old from new, so that the new findings come from this change. */
  readonly isAgainstBase: boolean;
  readonly old: number;
  readonly fixed: number;
  /** Baseline entries whose finding is gone. */
  readonly prunable: number;
};

type Details = CheckResult['details'];

/** What two tasks say beside their findings. Each adds to a list. */
export function joinDetails(a: Details, b: Details): Details {
  if (a === undefined || b === undefined) return a ?? b;
  const lists = Object.entries(b).flatMap(([key, later]) => {
    const earlier = a[key];
    return Array.isArray(earlier) && Array.isArray(later)
      ? [[key, [...new Set([...earlier, ...later])]]]
      : [];
  });
  return { ...a, ...b, ...Object.fromEntries(lists) };
}
