import type { AskWorker, FileSystem } from '@sentiness/kit';
import type { CheckId, Finding } from './finding.js';
import type { PolicyFile } from './policy.js';

export type Tier = 'fast' | 'standard' | 'slow';

type LogFields = Readonly<Record<string, unknown>>;

export type Logger = {
  debug(message: string, fields?: LogFields): void;
  info(message: string, fields?: LogFields): void;
  warn(message: string, fields?: LogFields): void;
  error(message: string, fields?: LogFields): void;
};

export type ExecFileOptions = {
  readonly cwd?: string;
  /** Added to the environment. `undefined` removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
  /** Written to stdin, which is then closed. */
  readonly input?: string;
  /** True for a query that several tasks may ask. The program then starts once in a run. */
  readonly isShared?: boolean;
};

export type ExecFileResult = {
  readonly stdout: string;
  readonly stderr: string;
  /** 127 when the program does not exist, -1 when a signal ended it. */
  readonly exitCode: number;
  readonly signal?: string;
};

/** Starts a program without a shell. Rejects when the run is cancelled or times out. */
export type ProcessRunner = {
  execFile(
    command: string,
    args: readonly string[],
    options?: ExecFileOptions,
  ): Promise<ExecFileResult>;
};

export type ChangedFile = {
  readonly path: string;
  readonly status: 'added' | 'modified' | 'deleted';
  /** For an added file, the deleted file that had the very same content. */
  readonly movedFrom?: string;
};

/** Both ends are included. */
export type LineRange = { readonly start: number; readonly end: number };

/** The difference between the base and the code being judged, uncommitted work included. */
export type Change = {
  readonly baseCommit: string;
  readonly files: readonly ChangedFile[];
  /** The text that a file had on the base, or `undefined` if it was not there. */
  readBase(path: string): Promise<string | undefined>;
  /** The lines of today's file that the change added or rewrote. */
  changedLines(path: string): Promise<readonly LineRange[]>;
};

/** Folders that a check may write in. Each is made when it is first asked for. Tasks share `state` and `artifacts`. */
type Folders = {
  /** Empty, and removed after the run. */
  scratch(): Promise<string>;
  /** A copy of `cwd` that is this task's alone, for work that writes in the project. Removed after the run. */
  copy(): Promise<string>;
  /** Kept between runs, for a tool's incremental state. It may be emptied at any time. */
  state(): Promise<string>;
  /** Kept with the run's report, for files that findings refer to. */
  artifacts(): Promise<string>;
};

/** One unit of a check's work: planned, run, cached and timed on its own. */
export type Task = {
  /** From the project root. `runTool` starts this folder's copy of the tool, and starts it there. */
  readonly folder: string;
  /** The name of one of the check's `otherTools`, if that is to run in place of its `tool`. */
  readonly program?: string | undefined;
  readonly args?: readonly string[] | undefined;
  /**
   * Files, folders and globs, from `folder`, that `ctx.files` is limited to. By default all of it.
   * One that starts with `!` leaves files out.
   */
  readonly targets?: readonly string[] | undefined;
  /** Variables that `runTool` sets. */
  readonly env?: Readonly<Record<string, string>> | undefined;
  /** What the check must run first, such as a build. */
  readonly before?: readonly ScriptCall[] | undefined;
};

/** A program that one of the project's scripts starts, without launchers such as `npx`. */
export type ScriptCall = {
  readonly folder: string;
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Task['env'];
};

/** The scripts that lead to a call, from the first to the one that holds it. */
type Via = readonly {
  readonly folder: string;
  readonly name: string;
  /** True if it must not be run as a whole: it is only an Nx target, or starts Sentiness or itself. */
  readonly isUnrunnable?: boolean;
}[];

/** Where a call stands among the project's scripts. One from the entry's `tasks` has no origin. */
export type ScriptOrigin = {
  readonly via: Via;
  /** The calls that its folder's scripts make before it, those of `pre` scripts included. */
  readonly before: readonly (ScriptCall & { readonly via: Via })[];
  /** True if the entry's `scripts` asks for it by name. */
  readonly isNamed: boolean;
};

/** What one task of the tests measured. */
export type TestCoverage = {
  readonly folder: string;
  /** Istanbul JSON or lcov, and the project root that the tests saw. Absent if nothing was measured. */
  readonly report?: { readonly path: string; readonly root: string } | undefined;
  /** Why tests that ran measured nothing, and the remedy. */
  readonly reason?: string | undefined;
  /** True if the tests that the change cannot affect were left out. */
  readonly isPartial: boolean;
};

/** The task that does a call's work. */
export type ScriptTask = Task & {
  /** The files that the call names as its tool's config. */
  readonly policy?: readonly PolicyFile[] | undefined;
  /** True if the call would change files. It may then yield to one that only checks. */
  readonly writes?: boolean | undefined;
};

/** What tasks are made from. It reads today's code or the base's, and can start no tool. */
export type PlanContext = Pick<CheckContext, 'projectRoot' | 'projectFiles' | 'checkConfig'> & {
  readonly fs: Pick<FileSystem, 'readFile' | 'exists'>;
  /** The tasks that the project's scripts ask for, or else those of the check's entry. */
  readonly requested: readonly Task[];
};

export type CheckContext = {
  /** The id in the config, which differs from the check's own when it is named by `use`. */
  readonly checkId: CheckId;
  /** Where the code to judge stands: the project root, or a copy of another snapshot of it. */
  readonly cwd: string;
  /** The real project root, which paths in the report are relative to. */
  readonly projectRoot: string;
  readonly tier: Tier;
  readonly trigger: string | null;
  readonly baseRef: string | null;
  /** Added and modified files. */
  readonly changedFiles: readonly string[];
  readonly diffOnly: boolean;
  /** `null` when there is no base, and while the base itself is examined. */
  readonly change: Change | null;
  /** True while the base is examined, or tests that only it has. A `suite` then has in `files` only those to run again. */
  readonly isBase?: boolean | undefined;
  /** The task at hand, if the check declares `tasks`. */
  readonly task?: Task | undefined;
  /** The files to examine: all of the task's that the check `accepts`, or fewer if its scope allows. */
  readonly files: readonly string[];
  /** Every file of the project that git does not ignore. */
  readonly projectFiles: readonly string[];
  readonly signal: AbortSignal;
  readonly logger: Logger;
  readonly fs: FileSystem;
  readonly process: ProcessRunner;
  readonly folders: Folders;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The check's entry in the config. */
  readonly checkConfig: Readonly<Record<string, unknown>>;
  /** For the scope `opinion`: the other checks' new findings. */
  readonly otherFindings?: readonly Finding[] | undefined;
  /** For a `suite`: whether another check will read its `coverage`. */
  readonly wantsCoverage?: boolean | undefined;
  /** For a check that `readsCoverage`: what each task of the tests measured. */
  readonly coverage?: readonly TestCoverage[] | undefined;
  /** @internal What spares our own checks work. */
  readonly reuse?:
    | {
        readonly askWorker?: AskWorker | undefined;
        /** By file, the `keys` under which its findings are cached. Absent if nothing will be kept. */
        readonly knownKeys?: (() => ReadonlyMap<string, readonly string[]>) | undefined;
      }
    | undefined;
};
