import { isAbsolute } from 'node:path';
import type { Check, CheckContext, CheckResult, ExecFileResult } from '@sentiness/check-sdk';
import { describe, expect, it } from 'vitest';
import { makeContext, runCheck } from './context.js';
import { TestProject } from './project.js';

export type ContractCase = {
  readonly project: TestProject;
  readonly context?: Partial<CheckContext>;
};

type Arrange = () => ContractCase | Promise<ContractCase>;

export type Contract = {
  /** A project with nothing to report. */
  readonly clean: Arrange;
  /** A project whose findings are exactly `expected`. */
  readonly dirty: Arrange;
  /** As `summarize` gives them. */
  readonly expected: readonly string[];
  /** A project that cannot be judged. */
  readonly broken: Arrange;
};

/** Each finding as `file:line severity rule`, sorted. A failed run fails the test. */
export function summarize(result: CheckResult): string[] {
  expect(result.errorMessage).toBeUndefined();
  return result.findings
    .map(({ location: { file, startLine }, severity, ruleId }) =>
      [startLine === undefined ? file : `${file}:${startLine}`, severity, ruleId].join(' '),
    )
    .sort();
}

const FAULTS: Readonly<Record<string, ExecFileResult>> = {
  'is killed': { stdout: '', stderr: '', exitCode: -1, signal: 'SIGKILL' },
  'crashes without a word': { stdout: '', stderr: '', exitCode: 1 },
  'prints nothing': { stdout: '', stderr: '', exitCode: 0 },
  'prints noise': { stdout: '<<< not a report >>>\n', stderr: 'oops\n', exitCode: 0 },
};

function describeToolFaults(check: Check, dirty: Arrange): void {
  it.each(Object.entries(FAULTS))('never passes when the tool %s', async (_, fault) => {
    const { project, context } = await dirty();
    const process = { execFile: async (): Promise<ExecFileResult> => fault };
    const result = await runCheck(check, project, { ...context, process });
    expect(result).toMatchObject({ status: 'error', errorMessage: expect.stringMatching(/\w/) });
  });

  it('is unavailable without its tool, and says how to get it', async () => {
    const detected = await check.detect(makeContext(check, new TestProject(), { env: {} }));
    expect(detected).toMatchObject({ available: false, reason: expect.stringMatching(/install/i) });
  });
}

/** The behaviour that core relies on in every check. */
export function describeContract(title: string, check: Check, contract: Contract): void {
  describe(`${title} keeps the check contract`, () => {
    it('is available and passes on a clean project', async () => {
      const { project, context } = await contract.clean();
      const ctx = makeContext(check, project, context);
      expect(await check.detect(ctx)).toMatchObject({ available: true });
      const result = await check.run(ctx);
      expect(summarize(result)).toEqual([]);
      expect(result.status).toBe('ok');
    });

    it('reports a dirty project alike in any folder, and writes nothing there', async () => {
      const [first, second] = [await contract.dirty(), await contract.dirty()];
      const filesBefore = first.project.list();
      const result = await runCheck(check, first.project, first.context);
      expect(summarize(result)).toEqual([...contract.expected].sort());
      expect(result.status).toBe('violations');
      expect(first.project.list()).toEqual(filesBefore);
      for (const finding of result.findings) {
        expect(finding.checkId).toBe(check.id);
        expect(finding.fingerprint).toMatch(/^[0-9a-f]{64}$/);
        expect(isAbsolute(finding.location.file)).toBe(false);
        expect(finding.message).not.toContain(first.project.root);
      }
      const fingerprints = ({ findings }: CheckResult): string[] =>
        findings.map(({ fingerprint }) => fingerprint).sort();
      const again = await runCheck(check, second.project, second.context);
      expect(fingerprints(again)).toEqual(fingerprints(result));
    });

    it('gives an error for a project that it cannot judge', async () => {
      const { project, context } = await contract.broken();
      const result = await runCheck(check, project, context);
      expect(result).toMatchObject({ status: 'error', errorMessage: expect.stringMatching(/\w/) });
    });

    if (check.tool !== undefined) describeToolFaults(check, contract.dirty);
  });
}
