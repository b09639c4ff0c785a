import type { JsonObject } from '@sentiness/kit';
import type { Finding } from './finding.js';

/** A JSON or JSONC file of which only some keys are policy, such as `package.json`. */
export type SharedPolicyFile = {
  readonly file: string;
  /** Dotted paths, such as `compilerOptions.strict`. */
  readonly keys: readonly string[];
  /**
   * Has the last word when one snapshot's file (`own`) takes another's policy (`donor`).
   * `merged` is `own` with the donor's keys. `undefined` stands for no file.
   */
  readonly adjust?: (sides: {
    readonly own: JsonObject | undefined;
    readonly donor: JsonObject | undefined;
    readonly merged: JsonObject | undefined;
    /** For a new package's file: the donor's files of its kind, above the package or beside it. */
    readonly peers?: readonly JsonObject[] | undefined;
  }) => JsonObject | undefined;
};

/** A glob. Without a slash it matches that name in any folder; with one, from the project root. */
export type PolicyFile = string | SharedPolicyFile;

export type PolicyHeader = {
  readonly text: string;
  /** The paths in which it means something. */
  readonly files: RegExp;
  readonly isIn: (content: string) => boolean;
};

/** How one check's policy differs from the base's. */
export type PolicyChange = {
  readonly checkId: string;
  /** The tool's own policy files that differ. */
  readonly files: readonly string[];
  /** The files that lost the check's `policyHeader`. */
  readonly header?: { readonly text: string; readonly files: readonly string[] } | undefined;
  /** What differs in the Sentiness config, in words: "eslint was disabled". */
  readonly settings: readonly string[];
  /** New findings that block under the base's policy, and not under today's. */
  readonly hidden: readonly {
    readonly finding: Finding;
    /** How the same finding is reported today, if it still is. */
    readonly severityToday?: Finding['severity'];
  }[];
  /** Why the check could not be run under the base's policy. */
  readonly failure?: string;
  /** Why that failure is not held against the change, as a sentence. */
  readonly excuse?: string | undefined;
};

/** The base's files to put back, so that the tests which a change deleted can run on its code. */
export type DeletedTests = {
  readonly tests: readonly string[];
  /** What those may need: snapshots, helpers and fixtures. */
  readonly support: readonly string[];
};

/** What Sentiness learned by judging the change under the base's policy. */
export type PolicyEvidence = {
  /** The Sentiness config's path: today's, else the base's. */
  readonly configFile: string;
  /** True when the Sentiness config's meaning differs from the base's. */
  readonly hasConfigChanged: boolean;
  readonly changes: readonly PolicyChange[];
  /** What newly fails in the files of `findDeletedTests`, at the lines that they had on the base. */
  readonly restoredFailures?: readonly Finding[];
};
