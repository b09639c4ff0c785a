// What the telemetry of a suite's run gives a check.
import { basename, join } from 'node:path';
import { projectPath } from '../paths.js';
import { describeEvent } from './describe.js';
import { driftingIn, readRun, type TelemetryRun, telemetryFilesIn } from './runs.js';

type Triage = {
  readonly class: 'real-bug' | 'infra-flake' | 'indeterminate';
  readonly evidence: readonly string[];
};

/** A check can report it as it is. */
type DriftProblem = {
  readonly ruleId: 'locator-drift';
  readonly severity: 'warning';
  readonly message: string;
  readonly location: { file: string; startLine?: number };
  readonly discriminator: string;
  readonly isNamed: true;
  readonly triage: { class: 'selector-drift'; evidence: readonly string[] };
  readonly suggestion: { kind: 'other'; description: string };
};

export class SuiteTelemetry {
  readonly #runs: readonly TelemetryRun[];

  private constructor(runs: readonly TelemetryRun[]) {
    this.#runs = runs;
  }

  static async in(folder: string): Promise<SuiteTelemetry> {
    const runs: TelemetryRun[] = [];
    for (const file of telemetryFilesIn(folder))
      runs.push(await readRun(file, join('telemetry', basename(file))));
    return new SuiteTelemetry(runs);
  }

  /** For a test that failed, by a text that names its record: a stack, or an attachment's path. */
  triageOf(text: string): Triage | undefined {
    const verdict = this.#runs.find(({ file }) => text.includes(basename(file)))?.verdict;
    if (verdict === undefined) return undefined;
    const events = verdict.events.map(describeEvent);
    return verdict.class === 'real-bug' ||
      verdict.class === 'infra-flake' ||
      verdict.class === 'indeterminate'
      ? { class: verdict.class, evidence: [verdict.reason, ...events] }
      : { class: 'indeterminate', evidence: ["The session's own steps all passed.", ...events] };
  }

  /** One for each candidate that missed, where its locator is defined. If that is not in the project, at `otherwise`. */
  driftProblems(
    root: string,
    projectFiles: readonly string[],
    otherwise: string,
  ): readonly DriftProblem[] {
    return driftingIn(this.#runs).flatMap(({ logicalName, missed, foundBy, definedAt }) => {
      const file = definedAt && projectPath(root, definedAt.file);
      const isOwn = definedAt !== undefined && file !== undefined && projectFiles.includes(file);
      return missed.map((candidate, index) => ({
        ruleId: 'locator-drift',
        severity: 'warning',
        message: `${logicalName} needed its fallback: ${candidate} missed, and ${foundBy} found it.`,
        location: isOwn ? { file, startLine: definedAt.line } : { file: otherwise },
        discriminator: `${logicalName} ${index}`,
        isNamed: true,
        triage: {
          class: 'selector-drift',
          evidence: ['The better candidate had the whole timeout to match.'],
        },
        suggestion: {
          kind: 'other',
          description:
            'Give the element back what the candidate looks for. If it changed on purpose, change the candidate.',
        },
      }));
    });
  }
}
