import type { CheckContext, Tier } from './context.js';
import type { CheckId, Finding } from './finding.js';
import type { JsonObject, PolicyEvidence, PolicyFile } from './policy.js';
import type { Schema } from './schema.js';

export type Category =
  | 'lint'
  | 'architecture'
  | 'test-quality'
  | 'coverage'
  | 'security'
  | 'duplication'
  | 'complexity'
  | 'platform';

/**
 * What a check's findings depend on.
 * - `file`: one file and the policy. Narrowed to changed files, and cached per file.
 * - `cross-file`: a linter with rules that read other files. Narrowed but uncached in the fast
 *   tier, and `project` above it.
 * - `project`: the whole tree.
 * - `runtime`: things outside the tree. Never run on the base.
 * - `change`: the difference from the base. Every finding is new.
 */
export type Scope = 'file' | 'cross-file' | 'project' | 'runtime' | 'change';

export type CheckMetrics = { readonly [name: string]: number | string | boolean };

export type MetricSpec = {
  readonly direction: 'higher-is-better' | 'lower-is-better';
  /** How far the value may worsen before it blocks, unless the config says otherwise. */
  readonly tolerance?: number;
};

export type CheckStatus = 'ok' | 'violations' | 'error' | 'skipped';

export type CheckResult = {
  readonly status: CheckStatus;
  readonly findings: readonly Finding[];
  readonly metrics?: CheckMetrics | undefined;
  readonly rawOutputPath?: string | undefined;
  readonly durationMs: number;
  readonly skipReason?: string | undefined;
  readonly errorMessage?: string | undefined;
  /** A stable name for the cause of an error, for programs. */
  readonly errorCode?: string | undefined;
  /** Set by a check that narrowed its own run: other files and its metrics then prove nothing. */
  readonly narrowedTo?: readonly string[] | undefined;
  /** Why these findings may hide others, as a syntax error does. Such a run never passes. */
  readonly incompleteReason?: string | undefined;
  /**
   * @internal The check's own account of its run. Its `notes` join those of the report. A list that
   * can grow belongs at the top level, where the report's size budget cuts it.
   */
  readonly details?: (JsonObject & { readonly notes?: readonly string[] }) | undefined;
};

export type DetectResult = {
  readonly available: boolean;
  readonly reason?: string | undefined;
  readonly version?: string | undefined;
  /** @internal A stable name for the `reason`, for programs. */
  readonly errorCode?: string | undefined;
};

/** The program that a check runs. */
export type Tool = {
  /** The command's name, as in `node_modules/.bin`. */
  readonly name: string;
  readonly npmPackage?: string;
  /** The versions that the check understands, as a semver range. */
  readonly versions?: string;
  /** How to install a tool that npm does not have. */
  readonly installHint?: string;
  /** Native binaries to start in place of the package's Node shim, as `package/path`. */
  readonly nativeBinaries?: readonly string[];
};

export type Check = {
  readonly id: CheckId;
  readonly category: Category;
  readonly defaultTier: Tier;
  /** Called on every run, also for a later tier, so it should be quick. */
  detect(ctx: CheckContext): Promise<DetectResult>;
  run(ctx: CheckContext): Promise<CheckResult>;
  dispose?(): Promise<void>;

  /** A function's answer is cached until the policy, the options or the tool change. */
  readonly scope?: Scope | ((ctx: CheckContext) => Promise<Scope>);
  /** The files that say what counts as a finding. What they import or extend is policy too. */
  readonly policy?:
    | readonly PolicyFile[]
    | ((checkConfig: CheckContext['checkConfig']) => readonly PolicyFile[]);
  /** Which paths belong in `ctx.files`. By default all do. */
  readonly accepts?: (path: string) => boolean;
  /** A schema for each option. When this is given, other keys in the config are errors. */
  readonly options?: Readonly<Record<string, Schema>>;
  /** The metrics that the baseline holds. Others are only reported. */
  readonly metricSpecs?: Readonly<Record<string, MetricSpec>>;
  readonly tool?: Tool;
  /** File names that show that a project uses this check's tool. */
  readonly configFiles?: readonly string[];

  /** @internal True if its tool is of no use without one of its `configFiles`. */
  readonly needsConfig?: boolean;
  /** @internal Declares that the check guards policy, and words what core found out about it. */
  readonly guardPolicy?: (
    ctx: CheckContext,
    evidence: PolicyEvidence,
  ) => Promise<readonly Finding[]>;
  /** @internal For the guard: those of its unpaired findings that only restate one of the base's. */
  readonly findRestated?: (
    ctx: CheckContext,
    findings: readonly Finding[],
  ) => Promise<readonly Finding[]>;
  /** @internal A run costs money, so only `check` starts one, and only once. */
  readonly isPaid?: boolean;
};
