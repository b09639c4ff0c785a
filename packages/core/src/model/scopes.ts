import type { Check, Scope, Tier } from '@sentiness/check-sdk';
import { TIERS } from './vocabulary.js';

/** Everything that a scope means. No other code asks for a scope by its name. */
export type ScopeRules = {
  /** The tiers in which `--diff` gives the check only the changed files. */
  readonly narrowedIn: readonly Tier[];
  /** A file's findings depend on that file alone, and so are cached by file. */
  readonly isByFile: boolean;
  /** Its findings follow from the files, so the base can be examined to tell what is old. */
  readonly runsOnBase: boolean;
  /**
   * It runs the project's code, and so is never cached. A config that breaks that code must not
   * break the base too, so the base keeps its own policy, and runs only what fails today.
   */
  readonly runsCode: boolean;
  /** Its findings are about the difference from the base, and so are no debt of the code's. */
  readonly isAboutChange: boolean;
  /** If not, it is asked once and last, and nothing that it finds can be baselined. */
  readonly isRepeatable: boolean;
  /** Under `--diff` it may look at the changed files alone, without saying so. */
  readonly narrowsUnasked: boolean;
};

const LEAST: ScopeRules = {
  narrowedIn: [],
  isByFile: false,
  runsOnBase: false,
  runsCode: false,
  isAboutChange: false,
  isRepeatable: true,
  narrowsUnasked: false,
};

const RULES: Readonly<Record<Scope | 'none', ScopeRules>> = {
  file: { ...LEAST, runsOnBase: true, narrowedIn: TIERS, isByFile: true },
  'cross-file': { ...LEAST, runsOnBase: true, narrowedIn: ['fast'] },
  project: { ...LEAST, runsOnBase: true },
  suite: { ...LEAST, runsOnBase: true, runsCode: true },
  runtime: LEAST,
  change: { ...LEAST, isAboutChange: true },
  opinion: { ...LEAST, isAboutChange: true, isRepeatable: false },
  none: { ...LEAST, narrowsUnasked: true },
};

/** A scope that is still to be asked for is taken to be `project`. */
export function rulesOf(scope: Check['scope']): ScopeRules {
  return RULES[typeof scope === 'function' ? 'project' : (scope ?? 'none')];
}
