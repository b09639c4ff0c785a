export type CheckId = string & { readonly __brand: 'CheckId' };
export type RuleId = string & { readonly __brand: 'RuleId' };
export type Severity = 'error' | 'warning' | 'info';

export type Location = {
  /** Relative to the project root, with forward slashes. */
  readonly file: string;
  /** Lines and columns start at 1. Columns count UTF-16 units and leave out a BOM. */
  readonly startLine?: number | undefined;
  readonly startColumn?: number | undefined;
  readonly endLine?: number | undefined;
  readonly endColumn?: number | undefined;
  readonly packageName?: string | undefined;
  readonly packageVersion?: string | undefined;
};

export type Suggestion = {
  readonly kind: 'refactor' | 'add-test' | 'upgrade' | 'remove' | 'rename' | 'other';
  readonly description: string;
  readonly command?: string | undefined;
};

/** The likely cause of a failed test. It is a hint, and never changes the verdict. */
export type Triage = {
  readonly class: 'real-bug' | 'infra-flake' | 'selector-drift' | 'indeterminate';
  readonly evidence: readonly string[];
};

export type Finding = {
  /** `<checkId>:<ruleId>`. */
  readonly id: string;
  readonly checkId: CheckId;
  readonly ruleId: RuleId;
  readonly severity: Severity;
  readonly message: string;
  readonly location: Location;
  readonly snippet?: string | undefined;
  readonly suggestion?: Suggestion | undefined;
  /** URLs, or paths relative to the project root. */
  readonly references?: readonly string[] | undefined;
  readonly triage?: Triage | undefined;
  readonly fingerprint: string;
  /** What the finding is about, such as a package. Findings that differ in it are never paired. */
  readonly discriminator?: string | undefined;
  /** True if that is a name, such as a test's. In its file it is then the same finding wherever it stands. */
  readonly isNamed?: boolean | undefined;
  /** True for a failure that stands for many, such as a failed build: it is never old debt. */
  readonly isAlwaysNew?: boolean | undefined;
  /** True for a comment about code. It is tracked by that code, not by its own words. */
  readonly isAnnotation?: boolean | undefined;
  /** From the guard: a comment that silences one line. It counts unless its tools show it to hide nothing. */
  readonly suppression?:
    | {
        readonly directive: string;
        /** `undefined` stands for every rule. */
        readonly rule: string | undefined;
        /** The line that it covers. It may reach back as far as the comment. */
        readonly line: number;
      }
    | undefined;
  /** From the guard: unless an agent asks, `advice` replaces the suggestion, and a `waiver` lets it pass. */
  readonly forPeople?:
    | { readonly advice: string; readonly waiver?: string | undefined }
    | undefined;
  /**
   * A size, depth or count that is over its limit. The finding is old until the number rises. It is
   * followed with its file, the function that starts at it, the one that it is nested in, or its line.
   */
  readonly measure?:
    | { readonly value: number; readonly of: 'file' | 'function' | 'nesting' | 'line' }
    | undefined;
  /** Set by Sentiness, not by checks. */
  readonly introducedInDiff?: boolean | undefined;
};

export function asCheckId(id: string): CheckId {
  return id as CheckId;
}

export function asRuleId(id: string): RuleId {
  return id as RuleId;
}

const SEVERITY_RANKS: Readonly<Record<Severity, number>> = { error: 0, warning: 1, info: 2 };

/** Sorts the most severe first. */
export function compareSeverity(a: Severity, b: Severity): number {
  return SEVERITY_RANKS[a] - SEVERITY_RANKS[b];
}
