import { join } from 'node:path';
import { type Finding, maskSecrets, SourceText } from '@sentiness/check-sdk';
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
export const MAX_CODE_LINE = 200;

/** Masks before it cuts, as half a secret would not be recognised. */
export function safeText(text: string, maxLength: number): string {
  return shorten(maskSecrets(text.slice(0, maxLength + 1000)), maxLength);
}

function withSafeTexts(finding: Omit<Finding, 'discriminator'>): Omit<Finding, 'discriminator'> {
  const { message, snippet, suggestion, references, triage } = finding;
  const safe = (text: string): string => safeText(text, MAX_MESSAGE);
  return {
    ...finding,
    message: safe(message),
    ...(snippet && { snippet: safeText(snippet, MAX_CODE_LINE) }),
    ...(references && { references: references.map(safe) }),
    ...(triage && { triage: { ...triage, evidence: triage.evidence.map(safe) } }),
    ...(suggestion && {
      suggestion: {
        ...suggestion,
        description: safe(suggestion.description),
        command: suggestion.command && safe(suggestion.command),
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
    return inFile.map(({ discriminator, ...finding }) => {
      const { startLine, startColumn } = finding.location;
      // With neither a line nor a discriminator, only its fingerprint tells a finding from others.
      const subject = discriminator ?? (startLine === undefined ? finding.fingerprint : '');
      return {
        ...withSafeTexts(finding),
        fingerprint: numbered(finding.fingerprint),
        anchor: anchorOf({
          startLine,
          startColumn,
          discriminator: subject,
          message: finding.message,
        }),
      };
    });
  });
}
