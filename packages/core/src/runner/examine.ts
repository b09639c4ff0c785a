import type { CheckResult } from '@sentiness/check-sdk';
import { isOwnRecord } from '../own-paths.js';
import { plural } from '../text/plain-text.js';
import { callCheck, errorText, type Failure } from './call-check.js';
import type { Run } from './run-state.js';
import type { Setup } from './setup.js';
import { type TrackedFinding, track } from './tracked-finding.js';

export type Examined = Pick<CheckResult, 'metrics' | 'narrowedTo' | 'incompleteReason'> & {
  readonly findings: readonly TrackedFinding[];
  /** How many of the files needed no run of the tool. */
  readonly cachedCount: number;
  /** True if the cache now holds all of it. */
  readonly isKept?: boolean;
};

type Answer = Examined | { readonly skipReason: string } | Failure;

/** All that a check found in a snapshot, before anything is called old or new. */
export type Examination = Answer &
  Pick<CheckResult, 'errorCode' | 'details'> & { readonly exitCodes: readonly number[] };

function isOwnFile({ config }: Pick<Run, 'config'>, path: string): boolean {
  // We allow comments in our JSON config, which a linter would take for syntax errors.
  const isConfig = path === config.file && path.endsWith('.json');
  return (
    isConfig || path === config.baselinePath || path === config.pendingPath || isOwnRecord(path)
  );
}

export function acceptedFiles(run: Run, { ready }: Setup, paths: readonly string[]): string[] {
  return paths.filter((path) => !isOwnFile(run, path) && (ready.check.accepts?.(path) ?? true));
}

function answerOf(run: Run, result: CheckResult, cwd: string): Answer {
  const { status, metrics, narrowedTo, incompleteReason } = result;
  const reason = (text = 'It gave no reason.'): string => errorText(text);
  if (status === 'error') return { failure: reason(result.errorMessage) };
  if (status === 'skipped') return { skipReason: reason(result.skipReason) };
  if (status === 'violations' && result.findings.length === 0) {
    return { failure: 'The check reported violations but no findings. It should list them.' };
  }
  const findings = result.findings.filter(({ location }) => !isOwnFile(run, location.file));
  return {
    findings: track(findings, cwd),
    metrics,
    narrowedTo,
    incompleteReason: incompleteReason && errorText(incompleteReason),
    cachedCount: 0,
  };
}

/** Runs a check on a snapshot that stands in `cwd`. */
export function examineIn(
  run: Run,
  { ready, snapshot }: Setup,
  cwd: string,
  files: readonly string[],
): Promise<Examination> {
  const { workspace, cache } = run;
  // Incremental state describes the working tree, and would be spoiled by any other.
  const stateFolder = cwd === workspace.root ? () => cache.stateFolder(ready.id) : undefined;
  const side = snapshot === run.subject ? '' : ' of the base';
  return run.limit(() =>
    workspace.timing.measure(
      `${ready.id}: examine ${plural(files.length, 'file')}${side}`,
      async () => {
        const place = { cwd, snapshot, files, stateFolder };
        const call = await callCheck(run, ready, place, (ctx) => ready.check.run(ctx));
        if ('failure' in call) return call;
        const { errorCode, details } = call.value;
        return { ...answerOf(run, call.value, cwd), errorCode, details, exitCodes: call.exitCodes };
      },
    ),
  );
}

export async function examineTree(
  run: Run,
  setup: Setup,
  files: readonly string[],
): Promise<Examination> {
  return examineIn(run, setup, await run.workspace.layouts.whole(setup.snapshot), files);
}
