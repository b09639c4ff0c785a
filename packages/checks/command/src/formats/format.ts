import type { CheckContext, ExecFileResult, Problem } from '@sentiness/check-sdk';

/** A finished run of the user's command. */
export type Run = ExecFileResult & {
  readonly ctx: CheckContext;
  /** The program, as the config names it. */
  readonly name: string;
  readonly command: readonly string[];
  /** The real paths of the project's root, and of the folder that the command ran in. */
  readonly root: string;
  readonly folder: string;
  /** The file that it was to write its report to, from `folder`. By default that is stdout. */
  readonly report: string | undefined;
};

/** A problem as a tool states it, perhaps with no rule. Its `location.file` is absolute. */
export type Report = Omit<Problem, 'ruleId'> & { readonly ruleId?: string | undefined };

/** Throws a `CheckFailure` for output that it cannot read. */
export type Format = (run: Run) => Promise<readonly Report[]>;

/** A line or a column. Tools write 0 or less when they have none. */
export function position(value: number | string | undefined): number | undefined {
  return Number(value) > 0 ? Number(value) : undefined;
}
