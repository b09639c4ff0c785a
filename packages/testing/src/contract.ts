import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import type { Check, CheckContext, CheckResult, ExecFileResult } from '@sentiness/check-sdk';
import { contextFor, filesIn, runTasks, taskContexts } from './context.js';

/** A small project to run a check on. */
export type Sample = {
  /** Text by path, written into a temporary folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** A folder that is already prepared, in place of the temporary one. */
  readonly root?: string;
  /** Replaces parts of the check's context: `checkConfig`, for its options. */
  readonly context?: Partial<CheckContext> | undefined;
};

type Arrange = () => Sample | Promise<Sample>;

export type Contract = {
  /** A project with nothing to report. */
  readonly clean: Arrange;
  /** A project whose findings are exactly `expected`. */
  readonly dirty: Arrange;
  /** Each finding as `file:line severity rule`. */
  readonly expected: readonly string[];
  /** A project that cannot be judged, if there can be one. */
  readonly broken?: Arrange;
};

/** Those of node:test, Vitest, Jest or Mocha. */
type Runner = {
  describe(title: string, body: () => void): unknown;
  it(title: string, body: () => Promise<void>): unknown;
};

const FAULTS: Readonly<Record<string, ExecFileResult>> = {
  'is killed': { stdout: '', stderr: '', exitCode: -1, signal: 'SIGKILL' },
  'crashes without a word': { stdout: '', stderr: '', exitCode: 1 },
  'prints nothing': { stdout: '', stderr: '', exitCode: 0 },
  'prints noise': { stdout: '<<< not a report >>>\n', stderr: 'oops\n', exitCode: 0 },
};

/** Each finding as `file:line severity rule`, sorted. A failed run fails the test. */
export function summarize(result: CheckResult): string[] {
  assert.equal(result.errorMessage, undefined);
  return result.findings
    .map(({ location: { file, startLine }, severity, ruleId }) =>
      [startLine === undefined ? file : `${file}:${startLine}`, severity, ruleId].join(' '),
    )
    .sort();
}

async function withSample<Result>(
  check: Check,
  { files = {}, root, context }: Sample,
  use: (ctx: CheckContext) => Promise<Result>,
): Promise<Result> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'sample-')));
  const makeFolder = (): string => mkdtempSync(join(home, 'folder-'));
  try {
    const folder = root ?? makeFolder();
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return await use(contextFor(check, folder, makeFolder, context));
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Runs every task of a check on a sample. */
export function runCheck(check: Check, sample: Sample): Promise<CheckResult> {
  return withSample(check, sample, (ctx) => runTasks(check, ctx));
}

function assertFails({ status, errorMessage = '' }: CheckResult): void {
  assert.equal(status, 'error');
  assert.match(errorMessage, /\w/);
}

async function passesClean(check: Check, ctx: CheckContext): Promise<void> {
  for (const one of await taskContexts(check, ctx)) {
    const { available, reason } = await check.detect(one);
    assert.equal(available, true, reason ?? 'The check is not available.');
  }
  const result = await runTasks(check, ctx);
  assert.deepEqual(summarize(result), []);
  assert.equal(result.status, 'ok');
}

/** Returns the fingerprints. */
async function reportsDirty(
  check: Check,
  ctx: CheckContext,
  expected: readonly string[],
): Promise<string[]> {
  const filesBefore = filesIn(ctx.cwd);
  const result = await runTasks(check, ctx);
  assert.deepEqual(summarize(result), expected.toSorted());
  assert.equal(result.status, 'violations');
  assert.deepEqual(filesIn(ctx.cwd), filesBefore, 'The check wrote in the project.');
  for (const { checkId, fingerprint, location, message } of result.findings) {
    assert.equal(checkId, check.id);
    assert.match(fingerprint, /^[0-9a-f]{64}$/);
    assert.ok(!isAbsolute(location.file), `${location.file} is not relative to the project.`);
    assert.ok(!message.includes(ctx.cwd), `This message names the project's folder: ${message}`);
  }
  return result.findings.map(({ fingerprint }) => fingerprint).sort();
}

function testToolFaults(check: Check, dirty: Arrange, { it }: Runner): void {
  for (const [name, fault] of Object.entries(FAULTS)) {
    it(`never passes when the tool ${name}`, async () => {
      const sample = await dirty();
      const process = { execFile: async (): Promise<ExecFileResult> => fault };
      assertFails(await runCheck(check, { ...sample, context: { ...sample.context, process } }));
    });
  }

  it('is unavailable without its tool, and says how to get it', async () => {
    const sample = { context: { env: {} } };
    const { available, reason = '' } = await withSample(check, sample, (ctx) => check.detect(ctx));
    assert.equal(available, false);
    assert.match(reason, /install/i);
  });
}

/** Declares the tests of what Sentiness relies on in every check. */
export function describeContract(check: Check, contract: Contract, runner: Runner): void {
  const { clean, dirty, expected, broken } = contract;
  const { describe, it } = runner;
  describe(`${check.id} keeps the check contract`, () => {
    it('is available and passes on a clean project', async () => {
      await withSample(check, await clean(), (ctx) => passesClean(check, ctx));
    });

    it('reports a dirty project alike in any folder, and writes nothing there', async () => {
      const fingerprints = async (): Promise<string[]> =>
        withSample(check, await dirty(), (ctx) => reportsDirty(check, ctx, expected));
      assert.deepEqual(await fingerprints(), await fingerprints());
    });

    if (broken !== undefined) {
      it('gives an error for a project that it cannot judge', async () => {
        assertFails(await runCheck(check, await broken()));
      });
    }
    if (check.tool !== undefined) testToolFaults(check, dirty, runner);
  });
}
