import { join } from 'node:path';
import { type Finding, maskFile, maskSecrets, SourceText } from '@sentiness/check-sdk';
import { groupBy } from '../system/collections.js';
import { sha256 } from '../system/digest.js';
import { readBytesIfPresent } from '../system/files.js';
import { shorten } from '../text/plain-text.js';
import { anchorsIn } from '../tracking/anchor.js';
import { compareByPlace } from '../tracking/pair.js';

/** A finding as core keeps it: masked, cut to size, anchored, with a fingerprint of its own. */
export type TrackedFinding = Omit<Finding, 'discriminator'> & {
  readonly anchor: string;
  /** Set on what the guard says about the change itself, which is no debt of the code's. */
  readonly isAboutChange?: boolean;
};

const MAX_MESSAGE = 1200;
const MAX_CODE_LINE = 200;
// Text is masked before it is cut, as half a secret would not be recognised.
const MAX_SECRET = 1000;

function safeText(text: string): string {
  return shorten(maskSecrets(text.slice(0, MAX_MESSAGE + MAX_SECRET)), MAX_MESSAGE);
}

export function safeCode(file: string, line: string): string {
  return shorten(maskFile(file, line.slice(0, MAX_CODE_LINE + MAX_SECRET)), MAX_CODE_LINE);
}

function withSafeTexts(finding: Omit<Finding, 'discriminator'>): Omit<Finding, 'discriminator'> {
  const { message, snippet, suggestion, references, triage } = finding;
  return {
    ...finding,
    message: safeText(message),
    ...(snippet && { snippet: safeCode(finding.location.file, snippet) }),
    ...(references && { references: references.map(safeText) }),
    ...(triage && { triage: { ...triage, evidence: triage.evidence.map(safeText) } }),
    ...(suggestion && {
      suggestion: {
        ...suggestion,
        description: safeText(suggestion.description),
        command: suggestion.command && safeText(suggestion.command),
      },
    }),
  };
}

/** Prepares what a check found in `folder`. No text of a check's gets further without passing here. */
export function track(findings: readonly Finding[], folder: string): readonly TrackedFinding[] {
  const seen = new Map<string, number>();
  const numbered = (fingerprint: string): string => {
    const earlier = seen.get(fingerprint) ?? 0;
    seen.set(fingerprint, earlier + 1);
    return earlier === 0 ? fingerprint : sha256(`${fingerprint}\0${earlier}`);
  };
  const byFile = groupBy(findings.toSorted(compareByPlace), ({ location }) => location.file);
  return [...byFile].flatMap(([file, inFile]) => {
    const source = new SourceText(readBytesIfPresent(join(folder, file))?.toString() ?? '');
    const anchorOf = anchorsIn(source);
    return inFile.map(({ discriminator, isAnnotation, ...finding }) => {
      const { startLine, startColumn, endLine, endColumn = 1 } = finding.location;
      // With neither a line nor a discriminator, only its fingerprint tells a finding from others.
      const subject = discriminator ?? (startLine === undefined ? finding.fingerprint : '');
      return {
        ...withSafeTexts(finding),
        fingerprint: numbered(finding.fingerprint),
        anchor: anchorOf({
          startLine,
          startColumn,
          annotationEnd: isAnnotation && endLine ? { line: endLine, column: endColumn } : undefined,
          discriminator: subject,
          message: finding.message,
        }),
      };
    });
  });
}
