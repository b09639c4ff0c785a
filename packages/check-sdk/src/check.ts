import type { JsonObject, Lookup, Schema } from '@sentiness/kit';
import type {
  CheckContext,
  PlanContext,
  ScriptCall,
  ScriptOrigin,
  ScriptTask,
  Task,
  TestCoverage,
  Tier,
} from './context.js';
import type { CheckId, Finding } from './finding.js';
import type { DeletedTests, PolicyEvidence, PolicyFile, PolicyHeader } from './policy.js';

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
 * - `suite`: what the code does when it is run, as by its tests or its build. It may narrow itself
 *   to `ctx.change`. The base runs under its own policy, on the files of today's findings.
 * - `runtime`: things outside the tree. Never run on the base.
 * - `change`: the difference from the base. Every finding is new.
 * - `opinion`: the change, as a model or a service sees it. No two runs need agree, so it is asked
 *   once, after the other checks. Only a plain value can declare it, not a function.
 */
export type Scope = 'file' | 'cross-file' | 'project' | 'suite' | 'runtime' | 'change' | 'opinion';

/**
 * What the findings of a rule mean, where Sentiness acts on that. Those of an `unformatted` rule are
 * as small as can be: each is old or new by itself, and new ones that touch are reported as one.
 * A `failed-run` stands for any number of faults, so an old one is still reported, as a warning.
 * A `flaky-test` is reported with the number of stored runs that had it.
 */
export type RuleKind =
  | 'syntax-error'
  | 'unformatted'
  | 'failed-run'
  | 'flaky-test'
  | 'added-dependency'
  | 'removed-dependency'
  | 'unused-dependency';

/** What `init` and `doctor` know about a check. */
type Setup = {
  /** What it finds, in a few words. */
  readonly summary: string;
  /** True if its tool is of no use without one of its `configFiles`. */
  readonly needsConfig?: boolean;
  /** True if its config may serve only editors. A script must start it, or with none, a manifest name it. */
  readonly needsScript?: boolean;
  /** The options that `init` writes. */
  readonly entry?: JsonObject;
  /** Checks of one group do the same job. */
  readonly group?: string;
  /** Whether to recommend it to a project that does not use its tool yet. */
  readonly suits?: (project: {
    readonly hasManifest: boolean;
    readonly dependencies: ReadonlySet<string>;
    /** Whether the project uses a check of the same `group`. */
    readonly hasAlternative: boolean;
  }) => boolean;
  /** Why the task would pass any code, as with no rule switched on, and the remedy. */
  readonly whyIdle?: (ctx: CheckContext) => Promise<string | undefined>;
  /** These texts, by path, as the task's formatter wants them. For the files that Sentiness writes. */
  readonly format?: (
    ctx: CheckContext,
    texts: ReadonlyMap<string, string>,
  ) => Promise<ReadonlyMap<string, string>>;
};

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
   * Every file that the tool read, from a check that declares `tasks`. The result is then reused
   * until one of them, the policy, a manifest or a package changes, or any file comes or goes.
   */
  readonly inputs?: readonly string[] | undefined;
  /** @internal With `inputs`: where the tool looked for files. Elsewhere they may come and go. */
  readonly lookups?: readonly Lookup[] | undefined;
  /**
   * @internal By file, a name for all else that its findings depend on. A file whose key is among
   * `ctx.reuse.knownKeys` need not be examined.
   */
  readonly keys?: ReadonlyMap<string, string> | undefined;
  /** From a `suite`: the test files that ran, each with the fingerprints that its skipped tests would fail under. */
  readonly ran?:
    | readonly { readonly file: string; readonly skipped: readonly string[] }[]
    | undefined;
  /** From a `suite`, if `ctx.wantsCoverage`. */
  readonly coverage?: TestCoverage | undefined;
  /**
   * The check's own account of its run. Its `notes` join those of the report. A list that
   * can grow belongs at the top level, where the report's size budget cuts it.
   */
  readonly details?: (JsonObject & { readonly notes?: readonly string[] | undefined }) | undefined;
};

export type DetectResult = {
  readonly available: boolean;
  readonly reason?: string | undefined;
  readonly version?: string | undefined;
  /** A stable name for the `reason`, for programs. */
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
  /** Called for each task on every run, also for a later tier, so it should be quick. */
  detect(ctx: CheckContext): Promise<DetectResult>;
  run(ctx: CheckContext): Promise<CheckResult>;
  dispose?(): Promise<void>;

  /** The task for a call of its tool, or `undefined` for any call that it cannot stand in for. */
  followScript?(call: ScriptCall, origin?: ScriptOrigin): ScriptTask | undefined;
  /** Splits the check's work. By default it has the requested tasks, else one: the whole project. */
  tasks?(ctx: PlanContext): Promise<readonly Task[]>;

  /** A function's answer is cached until the policy, the options or the tool change. */
  readonly scope?: Scope | ((ctx: CheckContext) => Promise<Scope>);
  /** The files that say what counts as a finding. What they import or extend is policy too. */
  readonly policy?:
    | readonly PolicyFile[]
    | ((checkConfig: CheckContext['checkConfig']) => readonly PolicyFile[]);
  /** A comment at the top of a file that is policy, as `// @ts-check` is. */
  readonly policyHeader?: PolicyHeader;
  /** Holds a new package to the project's rules, whatever its own config says, but for those named. */
  readonly newPackages?: { readonly exceptRules: readonly string[] };
  /** What the comments that silence its tool start with. Without these words, they do nothing. */
  readonly suppressedBy?: readonly string[];
  /** Names of files that its tool must not see, such as a list of findings to keep quiet about. */
  readonly withheldFiles?: readonly string[];
  /** Which paths belong in `ctx.files`. By default all do. */
  readonly accepts?: (path: string) => boolean;
  /** A schema for each option. When this is given, other keys in the config are errors. */
  readonly options?: Readonly<Record<string, Schema>>;
  /** The metrics that the baseline holds. Others are only reported. */
  readonly metricSpecs?: Readonly<Record<string, MetricSpec>>;
  readonly tool?: Tool;
  /** Programs that a task may name in place of `tool`. */
  readonly otherTools?: readonly Tool[];
  /** File names that show that a project uses this check's tool, or a key as in `package.json#knip`. */
  readonly configFiles?: readonly string[];

  readonly setup?: Setup;
  /** By rule id. A rule called `parse` is always a syntax error. */
  readonly ruleKinds?: Readonly<Record<string, RuleKind>>;
  /** True if no installed package or generated file can cause a finding, so the base vouches for all of its own. */
  readonly isSelfContained?: boolean;
  /** True if its tool may write in the project, as a build does. Copies then link to nothing of the user's. */
  readonly mayWrite?: boolean;
  /** @internal True if it can ask a worker. */
  readonly hasWorker?: boolean;
  /** If true, the tests measure coverage, and this check runs after them, with `ctx.coverage`. */
  readonly readsCoverage?: (checkConfig: CheckContext['checkConfig']) => boolean;
  /** Declares that the check guards policy, and words what Sentiness found out about it. */
  readonly guardPolicy?: (
    ctx: CheckContext,
    evidence: PolicyEvidence,
  ) => Promise<readonly Finding[]>;
  /** For the guard: the tests to run although the change deleted them. */
  readonly findDeletedTests?: (ctx: CheckContext) => Promise<DeletedTests | undefined>;
  /** For the guard: those of its unpaired findings that only restate one of the base's. */
  readonly findRestated?: (
    ctx: CheckContext,
    findings: readonly Finding[],
  ) => Promise<readonly Finding[]>;
};
