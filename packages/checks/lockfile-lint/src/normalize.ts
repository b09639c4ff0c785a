import type { Problem } from '@sentiness/check-sdk';
import type { Lockfile } from '@sentiness/kit/lockfiles';

/** One of the tool's complaints. It has no machine-readable format. */
export type Violation = {
  readonly complaint: string;
  readonly name: string;
  readonly version: string | undefined;
  readonly expected: string;
  readonly actual: string;
};

type Rule = {
  readonly ruleId: string;
  readonly describe: (violation: Violation) => string;
  readonly remedy: string;
};

const REINSTALL = 'Delete its entry, then install again from a registry that you trust.';

const PROTOCOL: Rule = {
  ruleId: 'invalid-protocol',
  describe: ({ actual }) => `is downloaded over ${actual} which is not an allowed protocol`,
  remedy: REINSTALL,
};

const NAME: Rule = {
  ruleId: 'name-mismatch',
  describe: ({ actual }) => `is downloaded from the URL of another package, ${actual}`,
  remedy: REINSTALL,
};

const RULES_BY_COMPLAINT: Readonly<Record<string, Rule>> = {
  'invalid host(s)': {
    ruleId: 'invalid-host',
    describe: ({ actual, expected }) =>
      `is downloaded from ${actual}, which is not an allowed host (${expected})`,
    remedy: REINSTALL,
  },
  'invalid url(s)': {
    ruleId: 'invalid-url',
    describe: ({ actual }) => `is downloaded from ${actual}, which is not an allowed URL`,
    remedy: REINSTALL,
  },
  'invalid integrity hash type': {
    ruleId: 'weak-integrity',
    describe: () => 'has an integrity hash that is not SHA-512',
    remedy: 'Delete its entry and install again. An old release may have no better hash: upgrade.',
  },
  'invalid protocol': PROTOCOL,
  'invalid scheme(s)': PROTOCOL,
  'resolved URL': NAME,
};

const OTHER: Rule = {
  ruleId: 'other',
  describe: ({ complaint, actual }) => `was rejected for ${complaint}: ${actual}`,
  remedy: REINSTALL,
};

const VIOLATION =
  /^detected (.+?) for package[^:\n]*: (@?[^@\n]+)(?:@(.*))?\n\s+expected: (.*)\n\s+actual: ?(.*)/gm;

/** An npm entry is named `a@1.0.0-<hash>`. A Yarn entry's name holds a range, not the version. */
const NPM_ENTRY = /^(\d.*)-[0-9a-f]{40}$/;

const ORIGIN = /^\w+:\/\/[^/]+/;

export function parseViolations(stderr: string): readonly Violation[] {
  return Array.from(stderr.matchAll(VIOLATION), (match) => {
    const [, complaint = '', name = '', entry = '', expected = '', actual = ''] = match;
    return { complaint, name, version: NPM_ENTRY.exec(entry)?.[1], expected, actual };
  });
}

function ruleOf({ complaint }: Violation): Rule {
  return RULES_BY_COMPLAINT[complaint] ?? OTHER;
}

/**
 * The tool takes an alias, or a scoped name in npm's format 1, for the wrong package. Its own flag
 * for aliases would exempt one whichever package its URL led to.
 */
function isFalseMismatch(violation: Violation, { packages }: Lockfile): boolean {
  if (ruleOf(violation) !== NAME) return false;
  const { actual } = violation;
  const downloaders = packages.filter(({ download }) =>
    download?.url?.replace(ORIGIN, '').startsWith(`/${actual}/-/`),
  );
  return downloaders.length > 0 && downloaders.every(({ name }) => name === actual);
}

export function toProblems(
  path: string,
  lockfile: Lockfile,
  violations: readonly Violation[],
): readonly Problem[] {
  // Yarn lists an entry once for each range that leads to it.
  const distinct = new Map(violations.map((each) => [JSON.stringify(each), each]));
  return [...distinct.values()]
    .filter((violation) => !isFalseMismatch(violation, lockfile))
    .map((violation) => {
      const { name, version, actual } = violation;
      const { ruleId, describe, remedy } = ruleOf(violation);
      return {
        ruleId,
        severity: 'error',
        message: `${name} ${describe(violation)}.`,
        location: { file: path, packageName: name, packageVersion: version },
        // A package that moves from one wrong source to another is a new problem.
        discriminator: `${name} ${actual}`,
        isNamed: true,
        suggestion: { kind: 'other', description: remedy },
      };
    });
}
