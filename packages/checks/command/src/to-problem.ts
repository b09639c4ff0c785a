import type { Problem } from '@sentiness/check-sdk';
import type { Report } from './formats/format.js';

const QUOTED = /`[^`]*`|"[^"]*"|(?<!\w)'[^']*'|‘[^’]*’|“[^”]*”/g;
const PATH = /\S+\/\S*\.\w+\S*/g;
const NUMBER = /\b\d+\b/g;

/** A message without what a rename or an edit changes. Codes such as `F401` stay. */
function wordingOf(message: string): string {
  return message.replace(QUOTED, '…').replace(PATH, '…').replace(NUMBER, '…');
}

/** Gives a report what it needs to be told apart from a neighbour that was fixed. */
export function toProblem({ ruleId, ...report }: Report): Problem {
  const problem = { ...report, ruleId: ruleId || 'problem' };
  if (report.isAlwaysNew) return problem;
  if (report.location.startLine === undefined) return { ...problem, discriminator: report.message };
  return ruleId ? problem : { ...problem, discriminator: wordingOf(report.message) };
}
