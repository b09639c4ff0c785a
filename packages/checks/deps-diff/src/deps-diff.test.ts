import { CHANGED_SAMPLES, sampleLockfile, sampleProject } from '@sentiness/kit/lockfile-samples';
import {
  changeSinceCommit,
  describeContract,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import check from './index.js';

/** A project that was committed as `before`, then edited. A `null` file is deleted. */
function changed(before, after) {
  const project = new TestProject(before).commit();
  for (const [path, content] of Object.entries(after)) {
    if (content === null) project.remove(path);
    else project.write({ [path]: content });
  }
  return { project, context: { change: changeSinceCommit(project) } };
}

function compare(before, after) {
  const { project, context } = changed(before, after);
  return runCheck(check, project, context);
}

function named(result) {
  expect(result.errorMessage ?? result.incompleteReason).toBeUndefined();
  return result.findings
    .map(({ ruleId, location }) => `${ruleId} ${location.packageName ?? location.file}`)
    .sort();
}

const manifest = (dependencies) => ({ 'package.json': { dependencies } });

describeContract('deps-diff', check, {
  clean: () => changed(manifest({ a: '^1.0.0' }), manifest({ a: '^1.4.0' })),
  dirty: () => changed(manifest({ a: '^1.0.0', b: '1' }), manifest({ a: '^2.0.0', c: '1' })),
  expected: [
    'package.json:3 warning major-version-bump',
    'package.json:4 info new-dependency',
    'package.json info removed-dependency',
  ],
  broken: () => changed(manifest({}), { 'package.json': '{"dependencies": ' }),
});

describe('without anything to compare', () => {
  it('skips when there is no base', async () => {
    const result = await runCheck(check, new TestProject(manifest({ a: '1' })));
    expect(result).toMatchObject({ status: 'skipped', skipReason: expect.stringMatching(/base/) });
  });

  it('reads no file when only code and test data changed', async () => {
    const edits = { 'a.ts': '', 'test/fixtures/x/package.json': '{' };
    const { project, context } = changed(sampleProject('npm'), edits);
    const refuse = () => Promise.reject(new Error('A file was read'));
    const change = { ...context.change, readBase: refuse };
    const result = await runCheck(check, project, { change, fs: { readFile: refuse } });
    expect(result).toMatchObject({ status: 'ok', findings: [] });
  });
});

describe('direct dependencies', () => {
  it.each([
    ['^1.2.0', '^1.9.0', []],
    ['^0.1.0', '^0.2.0', []],
    ['^17', '^17 || ^18', []],
    ['^1.0.0', 'latest', []],
    ['*', '^3.0.0', []],
    ['github:o/a#v1', 'github:o/a#v2', []],
    ['~1.2.0', '>=2', ['major-version-bump a']],
    ['3.0.0', '2.0.0', ['major-version-bump a']],
    ['npm:b@^1', 'npm:b@^2', ['major-version-bump b']],
    ['^1.0.0', 'npm:b@^1.0.0', ['new-dependency b', 'removed-dependency a']],
    ['^1.0.0', 'someone/a', ['source-changed a']],
    ['workspace:*', '^1.0.0', ['new-dependency a']],
  ])('from %s to %s give %j', async (from, to, expected) => {
    expect(named(await compare(manifest({ a: from }), manifest({ a: to })))).toEqual(expected);
  });

  it('are not new in another section, or in a reformatted file', async () => {
    const moved =
      '\uFEFF{\r\n"devDependencies": {"a": "1"}, // b\r\n"peerDependencies": {"b": "1"}}';
    expect(named(await compare(manifest({ a: '1', b: '1' }), { 'package.json': moved }))).toEqual(
      [],
    );
  });

  it('are found in every workspace, whatever the others use', async () => {
    const path = 'packages/[é] b/package.json';
    const result = await compare(
      { ...manifest({ a: '1' }), [path]: {} },
      {
        'package.json': { version: '2.0.0', dependencies: { a: '1' } },
        [path]: { devDependencies: { a: '1' } },
      },
    );
    expect(summarize(result)).toEqual([`${path}:3 info new-dependency`]);
    expect(result.findings[0].message).toBe('a 1 was added to devDependencies.');
  });

  it('move with their package, which may be edited on the way', async () => {
    const result = await compare(
      { 'libs/w/package.json': { dependencies: { a: '1', b: '1', c: '1' } } },
      {
        'libs/w/package.json': null,
        'packages/w/package.json': { dependencies: { a: '1', b: '2', d: '1' } },
      },
    );
    expect(named(result)).toEqual([
      'major-version-bump b',
      'new-dependency d',
      'removed-dependency c',
    ]);
  });

  it('may move from the root to several workspaces', async () => {
    const uses = { dependencies: { a: '1' } };
    const after = { ...manifest({}), 'x/package.json': uses, 'y/package.json': uses };
    expect(named(await compare(manifest({ a: '1' }), after))).toEqual([]);
  });

  it('are followed into a catalog', async () => {
    const result = await compare(
      {
        ...manifest({ a: '^1', b: '^1', c: 'catalog:' }),
        'pnpm-workspace.yaml': 'catalog: {c: ^1}',
      },
      {
        ...manifest({ a: 'catalog:', b: 'catalog:', c: 'catalog:', d: 'catalog:' }),
        'pnpm-workspace.yaml': 'catalog: {a: ^1, b: ^2, c: ^2, d: ^1, unused: ^1}',
      },
    );
    expect(named(result)).toEqual([
      'major-version-bump b',
      'major-version-bump c',
      'new-dependency d',
    ]);
  });
});

describe('lockfiles', () => {
  it.each(CHANGED_SAMPLES)('of %s add one summary to the direct changes', async (sample) => {
    const result = await compare(sampleProject(sample, 'before'), sampleProject(sample));
    expect(named(result)).toEqual([
      'major-version-bump is-odd',
      'new-dependency acorn',
      'new-dependency acorn-jsx',
      'new-dependency debug',
      'new-dependency is-number',
      'removed-dependency isarray',
      `transitive-changes ${sampleLockfile(sample).path}`,
    ]);
    expect(result.findings.at(-1).message).toBe(
      'Other locked packages: 2 updated (is-number 4.0.0 → 6.0.0/7.0.0, ms 2.1.3 → 2.0.0/2.1.3).',
    );
    expect(result.metrics).toEqual({
      transitiveDiffAvailable: true,
      transitiveAdded: 0,
      transitiveRemoved: 0,
      transitiveUpdated: 2,
    });
  });

  it('show an upgrade that the range does not', async () => {
    const side = (range, version) => ({
      ...manifest({ a: range }),
      'package-lock.json': { packages: { 'node_modules/a': { version } } },
    });
    const { findings } = await compare(side('^1.0.0', '1.0.0'), side('latest', '3.0.0'));
    expect(findings.map(({ message }) => message)).toEqual([
      'Other locked packages: 1 updated (a 1.0.0 → 3.0.0).',
    ]);
  });

  it('stay one short finding however much they change', async () => {
    const locking = (names) => ({
      'package-lock.json': {
        packages: Object.fromEntries(names.map((n) => [`node_modules/${n}`, { version: '1.0.0' }])),
      },
    });
    const many = Array.from({ length: 2000 }, (_, index) => `p${1000 + index}`);
    const { findings } = await compare(locking(['old']), locking(many));
    expect(findings.map(({ message }) => message)).toEqual([
      'Other locked packages: 2000 added (p1000 1.0.0, p1001 1.0.0, p1002 1.0.0, p1003 1.0.0, ' +
        'p1004 1.0.0 and 1995 more); 1 removed (old 1.0.0).',
    ]);
  });

  it.each([
    ['another package manager', 'pnpm-lock.yaml', 'pnpm-12'],
    ['another folder', 'app/package-lock.json', 'npm'],
  ])('bring nothing new by moving to %s', async (_, path, sample) => {
    const after = { 'package-lock.json': null, [path]: sampleLockfile(sample).text };
    expect(named(await compare(sampleProject('npm'), after))).toEqual([]);
  });

  it('in an unsupported format are named, and fail nothing', async () => {
    const result = await compare(
      { ...manifest({}), 'bun.lockb': '\0a' },
      { ...manifest({ a: '1' }), 'bun.lockb': '\0b' },
    );
    expect(named(result)).toEqual(['new-dependency a', 'not-compared bun.lockb']);
    expect(result.metrics.transitiveDiffAvailable).toBe(false);
  });

  it('that the change damages never pass', async () => {
    const result = await compare(sampleProject('npm'), { 'package-lock.json': '<<<<<<< HEAD\n' });
    expect(result).toMatchObject({
      status: 'error',
      errorMessage: expect.stringMatching(/package-lock.json.*merge conflict/),
    });
  });

  it('that the change fixes do not count against it', async () => {
    const before = { ...sampleProject('npm'), 'package-lock.json': '{' };
    expect(named(await compare(before, sampleProject('npm')))).toEqual([
      'not-compared package-lock.json',
    ]);
  });
});
