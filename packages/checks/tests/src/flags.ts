// What is left of a script's command line, once the flags that the check decides are gone.
import type { Runner } from './tool.js';

/** Names without their dashes, by how many words follow: none but a switch's, one, or a list. */
type Dropped = { readonly none: RegExp; readonly one?: RegExp; readonly list?: RegExp };

// Output, coverage, watching and updating; and stopping early or running a part, which hide failures.
const DROPPED: Readonly<Record<Runner | 'other', Dropped>> = {
  vitest: {
    none: /^(run|w|watch|u|update|ui|open|api|coverage(\.(enabled|all|clean|reportOnFailure|skipFull|thresholds\.(100|perFile|autoUpdate)))?|changed|silent|passWithNoTests|color|clearScreen|inspect.*|allowOnly)$/,
    one: /^(reporter|outputFile.*|bail|shard|coverage\.(reporter|reportsDirectory|thresholds\..*))$/,
  },
  jest: {
    none: /^(watch(-?[aA]ll)?|u|update-?[sS]napshot|ci|(collect-?)?[cC]overage|b|bail|o|only(Changed|Failures)|f|lastCommit|json|verbose|silent|colors?|notify|pass-?[wW]ith-?[nN]o-?[tT]ests)$/,
    one: /^(outputFile|coverage(Directory|Threshold)|changedSince|shard|testResultsProcessor|testFailureExitCode|testSequencer)$/,
    list: /^(reporters|coverageReporters)$/,
  },
  mocha: {
    none: /^(w|watch|b|bail|p|parallel|c|colors?|C|inspect.*|allow-uncaught)$/,
    one: /^(R|reporter|O|reporter-options?|watch-.*|j|jobs)$/,
  },
  node: {
    none: /^(watch|experimental-test-coverage|test-update-snapshots)$/,
    one: /^(test-reporter.*|test-shard|test-coverage-(lines|branches|functions)|watch-path|test-rerun-failures)$/,
  },
  other: { none: /^(watch(All)?|update-?[sS]napshots?|snapshot|fail-fast|bail)$/ },
};

const SWITCH_VALUE = /^(true|false|\d+)$/;

function wordsTaken(flag: string, rest: readonly string[], { none, one, list }: Dropped): number {
  const [, name = '', value] = /^--?(?:no-)?([^=]+)(=.*)?$/s.exec(flag) ?? [];
  if (![none, one, list].some((names) => names?.test(name))) return 0;
  if (value !== undefined) return 1;
  if (none.test(name)) return SWITCH_VALUE.test(rest[0] ?? '') ? 2 : 1;
  const values = [...rest, '-'].findIndex((word) => word.startsWith('-'));
  return 1 + (list?.test(name) ? values : Math.min(values, 1));
}

/** The other words keep their order, since only the runner knows which of them are values. */
export function keptWords(runner: Runner | undefined, words: readonly string[]): readonly string[] {
  const kept: string[] = [];
  let skipped = 0;
  for (const [index, word] of words.entries()) {
    skipped ||= wordsTaken(word, words.slice(index + 1), DROPPED[runner ?? 'other']);
    if (skipped > 0) skipped -= 1;
    else if (word !== '--' || runner === undefined) kept.push(word);
  }
  return kept;
}

/** The file that `-c` or `--config` names. */
export function configIn(words: readonly string[]): string | undefined {
  const split = words.flatMap((word) => /^(-[\w-]+)=(.*)/s.exec(word)?.slice(1) ?? word);
  const index = split.findIndex((word) => /^(-c|--config|--workspace)$/.test(word));
  const file = index < 0 ? undefined : split[index + 1];
  // Jest also takes the config itself.
  return file?.startsWith('{') ? undefined : file;
}
