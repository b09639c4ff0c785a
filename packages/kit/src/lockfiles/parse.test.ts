import { describe, expect, it } from 'vitest';
import { SAMPLES, sampleLockfile } from '../../fixtures/samples.js';
import { CheckFailure } from '../errors.js';
import { parseDeclarations, parseLockfile, UnsupportedLockfile } from './index.js';

const LOCKED = [
  '@types/ms@0.7.34',
  'acorn-jsx@5.3.2',
  'acorn@8.11.3',
  'debug@2.6.9',
  'is-number@6.0.0',
  'is-number@7.0.0',
  'is-odd@3.0.1',
  'ms@2.0.0',
  'ms@2.1.3',
];

async function locked(path, text) {
  const { packages } = await parseLockfile(path, text);
  return packages.map(({ name, version }) => `${name}@${version}`).sort();
}

describe.each(SAMPLES)('a lockfile of %s', (sample) => {
  const { path, text } = sampleLockfile(sample);

  it('lists each outside package by its published name, and no local one', async () => {
    expect(await locked(path, text)).toEqual(LOCKED);
  });

  it('reads the same with a BOM and CRLF', async () => {
    expect(await locked(`app/${path}`, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(LOCKED);
  });

  it('is refused when it is damaged or conflicted', async () => {
    await expect(parseLockfile(path, `${text}\n"{ ]`)).rejects.toThrow(/cannot be read.*Restore/);
    await expect(parseLockfile(path, `<<<<<<< HEAD\n${text}`)).rejects.toThrow(/merge conflict/);
  });
});

describe('a lockfile', () => {
  it('tells the two kinds of Yarn apart, with or without the header', async () => {
    const classic = sampleLockfile('yarn-1').text.replace(/^#.*\n/gm, '');
    expect(await locked('yarn.lock', classic)).toEqual(LOCKED);
    expect((await parseLockfile('yarn.lock', classic)).manager).toBe('yarn');
    const berry = await parseLockfile('yarn.lock', sampleLockfile('yarn-4').text);
    expect(berry.manager).toBe('yarn-berry');
  });

  it('of Yarn 1 may join an alias and a range in one header', async () => {
    const text = '"b@npm:a@^1.0.0", a@^1.0.0:\n  version "1.2.0"\n';
    expect(await locked('yarn.lock', text)).toEqual(['a@1.2.0', 'a@1.2.0']);
  });

  it.each([
    ['package-lock.json', '{}'],
    ['yarn.lock', '# yarn lockfile v1\n\n\n'],
    ['yarn.lock', ''],
    ['pnpm-lock.yaml', "lockfileVersion: '9.0'\n"],
    ['bun.lock', '{"lockfileVersion": 1,}'],
  ])('may be empty: %s', async (path, text) => {
    expect(await locked(path, text)).toEqual([]);
  });

  it.each([
    [
      'package-lock.json',
      '{"dependencies": {"a": {"version": "git+ssh://git@example.test/a.git#1f"}}}',
      'a@undefined',
    ],
    [
      'pnpm-lock.yaml',
      "lockfileVersion: '6.0'\npackages:\n  example.test/o/a/1f: {name: a, version: 1.0.0}",
      'a@1.0.0',
    ],
    ['bun.lock', '{"lockfileVersion": 1, "packages": {"a": ["a@github:o/a#1f"]}}', 'a@undefined'],
  ])('never takes a git address for a version: %s', async (path, text, expected) => {
    expect(await locked(path, text)).toEqual([expected]);
  });

  it.each([
    ['bun.lockb', '\0', /--save-text-lockfile/],
    ['pnpm-lock.yaml', 'lockfileVersion: 5.4\n', /format 5\.4/],
  ])('in another format is unsupported, not empty: %s', async (path, text, message) => {
    await expect(parseLockfile(path, text)).rejects.toBeInstanceOf(UnsupportedLockfile);
    await expect(parseLockfile(path, text)).rejects.toThrow(message);
  });

  it.each([
    ['package-lock.json', '{"packages": {"node_modules/a": 1}}', /"packages.node_modules\/a"/],
    ['pnpm-lock.yaml', '', /holds no object/],
  ])('of the wrong shape says where: %s', async (path, text, message) => {
    await expect(parseLockfile(path, text)).rejects.toThrow(message);
  });
});

describe('declarations', () => {
  const declared = async (path, text) =>
    (await parseDeclarations(path, text)).map(
      ({ line, section, key, name, range }) => `${line} ${section} ${key} ${name} ${range}`,
    );

  it('come with their line, through a BOM, CRLF, comments and aliases', async () => {
    const lines = [
      '\uFEFF{ // the shop',
      '"peerDependencies": {"a": ">=1"},',
      '"devDependencies": {"a": "^2.0.0",',
      '"b": "npm:@scope/c@~3", "d": "npm:^4.0.0", "e": "npm:7zip",},',
      '"workspaces": {"catalog": {"f": "^5"}}}',
    ];
    expect(await declared('package.json', lines.join('\r\n'))).toEqual([
      '3 devDependencies a a ^2.0.0',
      '4 devDependencies b @scope/c ~3',
      '4 devDependencies d d ^4.0.0',
      '4 devDependencies e 7zip ',
      'undefined catalog f f ^5',
    ]);
  });

  it('include default and named catalogs', async () => {
    const text = 'catalog:\n  a: 1.10\ncatalogs:\n  old:\n    a: ^0.9.0\n  empty:\n';
    expect(await declared('pnpm-workspace.yaml', text)).toEqual([
      'undefined catalog a a 1.10',
      'undefined catalog a a ^0.9.0',
    ]);
    expect(await declared('.yarnrc.yml', '# nothing yet\n')).toEqual([]);
  });

  it('of a malformed manifest are an error that names the file and the line', async () => {
    const parsing = parseDeclarations('app/package.json', '{\n"dependencies": {"a" "1"}}');
    await expect(parsing).rejects.toBeInstanceOf(CheckFailure);
    await expect(parsing).rejects.toThrow(
      /^app\/package.json cannot be read \(.* line 2, column 22\)/,
    );
  });
});
