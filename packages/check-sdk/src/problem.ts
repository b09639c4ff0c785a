import { projectPath, sourceReader } from '@sentiness/kit';
import type { CheckContext } from './context.js';
import { asRuleId, type Finding } from './finding.js';
import { computeFingerprint } from './fingerprint.js';

/** A finding as a check states it. Its `location.file` may be absolute. */
export type Problem = Omit<
  Finding,
  'id' | 'checkId' | 'ruleId' | 'fingerprint' | 'introducedInDiff'
> & {
  readonly ruleId: string;
  /** Names a problem that has no single place, such as a cycle, whichever place is shown. */
  readonly identity?: string | undefined;
};

/** Completes problems with their ids, fingerprints and snippets. */
export async function toFindings(
  ctx: CheckContext,
  problems: readonly Problem[],
): Promise<readonly Finding[]> {
  const read = sourceReader(ctx.fs);
  const findings: Finding[] = [];
  for (const { identity, ...problem } of problems) {
    const { checkId } = ctx;
    const ruleId = asRuleId(problem.ruleId);
    const file = projectPath(ctx.cwd, problem.location.file) || '.';
    const { startLine } = problem.location;
    const line = startLine === undefined ? '' : (await read(file)).line(startLine);
    const name =
      identity === undefined
        ? { relativeFilePath: file, lineContent: line, extraDiscriminator: problem.discriminator }
        : { relativeFilePath: '', lineContent: '', extraDiscriminator: identity };
    findings.push({
      id: `${checkId}:${ruleId}`,
      checkId,
      // Without a line, the rule and the file are all that there is to track it by.
      ...(startLine === undefined ? { discriminator: '' } : { snippet: line.trim() }),
      ...problem,
      ruleId,
      location: { ...problem.location, file },
      fingerprint: computeFingerprint({ checkId, ruleId, ...name }),
    });
  }
  return findings;
}
