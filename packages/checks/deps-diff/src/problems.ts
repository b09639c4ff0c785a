import type { Problem } from '@sentiness/check-sdk';
import type { DirectChange } from './direct.js';
import type { UnreadFile } from './revisions.js';
import type { LockedVersions, TransitiveChange } from './transitive.js';

const MAX_NAMED_PACKAGES = 5;

export function directProblem(change: DirectChange): Problem {
  const { file, line, section, key, name, range } = change.declaration;
  const startLine = change.kind === 'removed' ? undefined : line;
  const about = {
    location: { file, startLine, packageName: name, packageVersion: range },
    discriminator: `${name}@${range}`,
  };
  const label = key === name ? name : `${name} (as ${key})`;
  switch (change.kind) {
    case 'added':
      return {
        ...about,
        ruleId: 'new-dependency',
        severity: 'info',
        message: `${label} ${range} was added to ${section}.`,
      };
    case 'removed':
      return {
        ...about,
        ruleId: 'removed-dependency',
        severity: 'info',
        message: `${label} ${range} was removed from ${section}.`,
      };
    case 'other-major':
      return {
        ...about,
        ruleId: 'major-version-bump',
        severity: 'warning',
        message: `${label} moved to another major version, from ${change.previous.range} to ${range}.`,
        suggestion: { kind: 'other', description: 'Read its release notes for breaking changes.' },
      };
    case 'other-source':
      return {
        ...about,
        ruleId: 'source-changed',
        severity: 'warning',
        message: `${label} now comes from ${range}, in place of ${change.previous.range}.`,
        suggestion: { kind: 'other', description: 'Make sure that this source can be trusted.' },
      };
  }
}

function describeVersions({ name, before, after }: LockedVersions): string {
  const sides = [before, after].filter((versions) => versions.length > 0);
  return `${name} ${sides.map((versions) => versions.join('/')).join(' → ')}`;
}

function describeGroup(verb: string, packages: readonly LockedVersions[]): readonly string[] {
  if (packages.length === 0) return [];
  const named = packages.slice(0, MAX_NAMED_PACKAGES).map(describeVersions).join(', ');
  const more = packages.length - MAX_NAMED_PACKAGES;
  return [`${packages.length} ${verb} (${more > 0 ? `${named} and ${more} more` : named})`];
}

export function transitiveProblem({ path, added, removed, updated }: TransitiveChange): Problem {
  const groups = [
    ...describeGroup('added', added),
    ...describeGroup('updated', updated),
    ...describeGroup('removed', removed),
  ];
  return {
    ruleId: 'transitive-changes',
    severity: 'info',
    message: `Other locked packages: ${groups.join('; ')}.`,
    location: { file: path },
  };
}

export function notComparedProblem({ path, reason }: UnreadFile): Problem {
  return {
    ruleId: 'not-compared',
    severity: 'info',
    message: `The changes in this file were not compared. ${reason}`,
    location: { file: path },
  };
}
