import { createHash } from 'node:crypto';
import type { CheckId, RuleId } from './finding.js';

export type FingerprintInput = {
  readonly checkId: CheckId;
  readonly ruleId: RuleId;
  readonly relativeFilePath: string;
  readonly lineContent: string;
  readonly extraDiscriminator?: string | undefined;
};

export function normalizeFingerprintLine(line: string): string {
  return line.trim().replace(/\s+/g, ' ');
}

/** A finding's name: 64 hex digits that survive a change of line number or indentation. */
export function computeFingerprint(input: FingerprintInput): string {
  const fields = [
    input.checkId,
    input.ruleId,
    input.relativeFilePath,
    normalizeFingerprintLine(input.lineContent),
    input.extraDiscriminator ?? '',
  ];
  return createHash('sha256').update(fields.join('\u0000')).digest('hex');
}
