import { computeFingerprint } from '@sentiness/check-sdk';
import { track } from '../../src/model/finding.js';
import { sidesOf } from '../../src/project/sides.js';
import { withDefaults } from '../../src/services/config/config.js';
import { NOTHING_REQUESTED } from '../../src/services/registry/requested.js';

/** Text by path. A file's content id is its text. */
export type Tree = Record<string, string>;

function snapshotOf(tree: Tree) {
  return new Map(
    Object.entries(tree).map(([path, text]) => [
      path,
      { id: text, mode: '100644', source: { text } },
    ]),
  );
}

/** The first of `parents` is the base. Nothing here is on a disk. */
export function sidesFor(today: Tree, ...parents: Tree[]) {
  const [snapshot, ...mergedIn] = parents.map(snapshotOf);
  const checkout = { root: '/nowhere', prefix: '', repository: undefined, workingTree: new Map() };
  return sidesOf(
    checkout,
    snapshotOf(today),
    snapshot && { ref: 'main', commit: 'c', snapshot, mergedIn },
  );
}

export function settingsWith(overrides = {}, config = {}) {
  return {
    runId: 'run',
    config: withDefaults(config, 'sentiness.config.json'),
    tier: 'standard',
    trigger: null,
    isDiff: false,
    ...overrides,
  };
}

export function loadedCheck(declared = {}, entry = {}) {
  const check = { id: 'lint', category: 'lint', defaultTier: 'fast', ...declared };
  return { id: 'lint', check, entry, tier: check.defaultTier, requested: NOTHING_REQUESTED };
}

/** A linter that flags every `==`, and calls `(((` a syntax error. */
export function lint(tree: Tree) {
  const findings = Object.entries(tree).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) =>
      Array.from(line.matchAll(/==|\(\(\(/g), (match) => {
        const ids = { checkId: 'lint', ruleId: match[0] === '==' ? 'eq' : 'parse' };
        return {
          ...ids,
          id: `lint:${ids.ruleId}`,
          severity: 'error',
          message: 'Wrong.',
          snippet: line,
          location: { file, startLine: index + 1, startColumn: match.index + 1 },
          fingerprint: computeFingerprint({ ...ids, relativeFilePath: file, lineContent: line }),
        };
      }),
    ),
  );
  return track(findings, (file) => tree[file], undefined);
}

export function placesOf(findings): string[] {
  return findings.map(({ location }) => `${location.file}:${location.startLine}`);
}
