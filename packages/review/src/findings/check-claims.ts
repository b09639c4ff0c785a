import { compareSeverity } from '@sentiness/check-sdk';
import { maskSecrets, projectPath, shorten } from '@sentiness/kit';
import type { Claim } from '../model/answer.js';
import type { Rules } from '../rules/rules.js';
import type { Pass } from '../settings.js';
import { hashOf } from '../text.js';
import type { ReviewFinding } from './finding.js';
import type { ProjectCode } from './project-code.js';

export type DropReason = 'quoteNotFound' | 'unknownFile' | 'ruleSwitchedOff';

export type CheckedClaims = {
  readonly findings: readonly ReviewFinding[];
  readonly dropped: readonly DropReason[];
};

type Grounds = {
  readonly cwd: string;
  readonly code: ProjectCode;
  readonly rules: Rules;
  readonly pass: Pass;
};

const MAX_MESSAGE = 1200;

/** A rule's own spelling. A problem that fits no rule is still a problem, and keeps a tidy name. */
function ruleOf({ rule }: Claim, { codes, switchedOff }: Rules): string {
  const known = [...codes, ...switchedOff].find(
    (code) => code.toLowerCase() === rule.toLowerCase(),
  );
  const tidy = maskSecrets(rule).replace(/[^\p{L}\p{N}_./-]+/gu, '-');
  return known ?? [...tidy].slice(0, 40).join('');
}

async function checkClaim(
  claim: Claim,
  { cwd, code, rules, pass }: Grounds,
): Promise<ReviewFinding | DropReason> {
  const rule = ruleOf(claim, rules);
  if (rules.switchedOff.includes(rule)) return 'ruleSwitchedOff';
  const file = projectPath(cwd, claim.file.replaceAll('\\', '/'));
  const quotable = await code.file(file);
  if (quotable === undefined) return 'unknownFile';
  const quotation = quotable.check(claim.quote, claim.line ?? 1);
  if (quotation === undefined) return 'quoteNotFound';
  // Only copies need their line to tell them apart.
  const copy = quotation.copies > 1 ? quotation.line : undefined;
  const id = hashOf(rule, file, quotation.code, quotation.neighbours, copy);
  const message = shorten(maskSecrets(claim.message), MAX_MESSAGE);
  return { id, file, rule, severity: claim.severity, message, pass, quotation };
}

/** Keeps the claims that quote real code. Those about the same code and rule become one finding. */
export async function checkClaims(
  claims: readonly Claim[],
  grounds: Grounds,
): Promise<CheckedClaims> {
  const findings = new Map<string, ReviewFinding>();
  const dropped: DropReason[] = [];
  for (const claim of claims.toSorted((a, b) => compareSeverity(a.severity, b.severity))) {
    const checked = await checkClaim(claim, grounds);
    if (typeof checked === 'string') {
      dropped.push(checked);
      continue;
    }
    const first = findings.get(checked.id) ?? checked;
    const message = first.message.includes(checked.message)
      ? first.message
      : `${first.message}\n${checked.message}`;
    findings.set(checked.id, { ...first, message: shorten(message, MAX_MESSAGE) });
  }
  return { findings: [...findings.values()], dropped };
}
