import { sampleLockfile } from '@sentiness/kit/lockfile-samples';
import {
  describeContract,
  makeContext,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import check from './index.js';

const REGISTRY = 'https://registry.npmjs.org';

function projectOf(files) {
  const tool = packageFolder('lockfile-lint', import.meta.url);
  return new TestProject(files).install({ 'lockfile-lint': tool });
}

/** A real lockfile, by path, after some edits. */
function locked(sample, ...edits) {
  const { path, text } = sampleLockfile(sample);
  const edit = (current, [from, to]) => {
    expect(current).toMatch(from);
    return current.replace(from, to);
  };
  return { [path]: edits.reduce(edit, text) };
}

const OTHER_HOST = [`${REGISTRY}/acorn/`, 'https://mirror.example.test/acorn/'];
const TAMPERING = [
  OTHER_HOST,
  [`${REGISTRY}/@types/`, 'http://registry.npmjs.org/@types/'],
  [`${REGISTRY}/debug/-/`, `${REGISTRY}/debugg/-/`],
  [/(is-odd-3.*\n.*)sha512-[^"\n]+/, '$1sha1-AAAA'],
];
const TAMPERED = [
  'invalid-host acorn',
  'invalid-protocol @types/ms',
  'name-mismatch debug',
  'weak-integrity is-odd',
];

async function lint(files, context) {
  const result = await runCheck(check, projectOf(files), context);
  expect(result.errorMessage ?? result.skipReason).toBeUndefined();
  return result.findings
    .map(({ ruleId, location }) => `${ruleId} ${location.packageName ?? location.file}`)
    .sort();
}

describeContract('lockfile-lint', check, {
  clean: () => ({ project: projectOf(locked('npm')) }),
  dirty: () => ({ project: projectOf(locked('npm', ...TAMPERING)) }),
  expected: TAMPERED.map((each) => `package-lock.json error ${each.split(' ')[0]}`),
  broken: () => ({ project: projectOf({ 'package-lock.json': '{"packages": ' }) }),
});

describe('real lockfiles', () => {
  it.each(['npm-v1', 'yarn-1', 'yarn-4'])('of %s pass, aliases and all', async (sample) => {
    expect(await lint(locked(sample))).toEqual([]);
  });

  it.each(['npm', 'yarn-1'])('of %s are read with a BOM and CRLF, anywhere', async (sample) => {
    const [[name, text]] = Object.entries(locked(sample, ...TAMPERING));
    const project = projectOf({ [`-é [a]/${name}`]: `\uFEFF${text.replaceAll('\n', '\r\n')}` });
    const scratch = new TestProject({ '.a [b] (c),/keep': '' }).path('.a [b] (c),');
    const result = await runCheck(check, project, { folders: { scratch: async () => scratch } });
    expect(summarize(result)).toEqual(
      TAMPERED.map((each) => `-é [a]/${name} error ${each.split(' ')[0]}`),
    );
  });

  it('of Yarn Berry are held to the same hosts and protocols', async () => {
    const edit = ['resolution: "debug@npm:2.6.9"', 'resolution: "debug@http://example.test/d.tgz"'];
    expect(await lint(locked('yarn-4', edit))).toEqual([
      'invalid-host debug',
      'invalid-protocol debug',
    ]);
  });

  it('of Yarn 1 may start with a local package', async () => {
    const local = [/^"@types/m, '"@a/b@file:b":\n  version "1.0.0"\n\n$&'];
    expect(await lint(locked('yarn-1', local, OTHER_HOST))).toEqual(['invalid-host acorn']);
  });

  it('of Yarn 1 may quote their keys, as npm writes them', async () => {
    const quoted = [/resolved (?="https:\/\/mirror)/, '"resolved" '];
    expect(await lint(locked('yarn-1', OTHER_HOST, quoted))).toEqual(['invalid-host acorn']);
  });

  it('cannot hide another package behind an alias', async () => {
    const edit = ['is-number/-/is-number-7', 'other/-/other-7'];
    expect(await lint(locked('npm', edit))).toEqual(['name-mismatch seven']);
  });

  it('cannot pass a scoped package off as the unscoped one', async () => {
    const edit = [`${REGISTRY}/ms/-/ms-2.0.0`, `${REGISTRY}/@types/ms/-/ms-0.7.34`];
    expect(await lint(locked('npm-v1', edit))).toEqual(['name-mismatch ms']);
  });

  it('name the package, its version and the host', async () => {
    const [[, text]] = Object.entries(locked('npm', OTHER_HOST));
    const { findings } = await runCheck(check, projectOf({ 'npm-shrinkwrap.json': text }));
    expect(findings).toMatchObject([
      {
        message: expect.stringMatching(/^acorn is downloaded from mirror.example.test, which/),
        location: { file: 'npm-shrinkwrap.json', packageName: 'acorn', packageVersion: '8.11.3' },
      },
    ]);
  });
});

describe('what the tool would pass unseen', () => {
  it.each([
    ['no lockfile', {}, /no lockfile/],
    ['an empty lockfile', { 'package-lock.json': '{}' }, /locks no packages/],
    ['no URLs', locked('npm-no-urls'), /no download URL for 9 of its 9/],
    ['no URLs of Yarn', locked('yarn-1', [/.*resolved.*\n/g, '']), /no download URL/],
    ['pnpm', locked('pnpm-10'), /not pnpm-lock.yaml/],
    ['Bun', locked('bun'), /not bun.lock/],
  ])('is a skip that says why: %s', async (_, files, reason) => {
    expect(await runCheck(check, projectOf(files))).toMatchObject({
      status: 'skipped',
      skipReason: expect.stringMatching(reason),
    });
  });

  it('is a finding when something else could be checked', async () => {
    const noUrl = [/.*"resolved".*acorn-8.*\n/, ''];
    const noHash = [/(debug-2.*\n).*"integrity".*\n/, '$1'];
    expect(await lint({ ...locked('npm', noUrl, noHash), ...locked('pnpm-10') })).toEqual([
      'missing-integrity debug',
      'nothing-to-check package-lock.json',
      'nothing-to-check pnpm-lock.yaml',
    ]);
  });

  it('does not include a git commit or a bundled package', async () => {
    const packages = {
      'node_modules/a': {
        version: '1.0.0',
        resolved: `git+ssh://git@git.example.test/a.git#${'1'.repeat(40)}`,
      },
      'node_modules/a/node_modules/b': { version: '1.0.0', inBundle: true },
    };
    const checkConfig = { allowedHosts: ['git.example.test'] };
    expect(await lint({ 'package-lock.json': { packages } }, { checkConfig })).toEqual([]);
  });

  it('is an error when the tool finds no file', async () => {
    const project = projectOf(locked('npm'));
    const { fs } = makeContext(check, project);
    const result = await runCheck(check, project, { fs: { ...fs, writeFile: async () => null } });
    expect(result.errorMessage).toMatch(/gave no verdict on package-lock.json.*printed nothing/);
  });

  it.each(['{}', '{ broken'])('is an error when the config is %s', async (config) => {
    const project = projectOf({ ...locked('npm', OTHER_HOST), '.lockfile-lintrc.json': config });
    expect((await runCheck(check, project)).errorMessage).toMatch(/turns on no validator/);
  });
});

describe('settings', () => {
  it("come from the project's own config when it has one", async () => {
    const config = { 'validate-https': true, path: 'elsewhere.json' };
    const files = { ...locked('npm', ...TAMPERING), 'package.json': { 'lockfile-lint': config } };
    expect(await lint(files)).toEqual(['invalid-protocol @types/ms']);
    expect(await lint(files, { checkConfig: { allowedHosts: ['npm'] } })).toEqual([
      'invalid-host acorn',
      'invalid-protocol @types/ms',
    ]);
  });

  it('may list the URLs that are allowed', async () => {
    const text =
      'a@1:\n  version "1.0.0"\n  resolved "https://example.test/a"\n  integrity sha512-A\n';
    const config = { 'allowed-urls': ['https://example.test/b'] };
    expect(await lint({ 'yarn.lock': text, '.lockfile-lintrc.json': config })).toEqual([
      'invalid-url a',
    ]);
  });

  it('are the defaults when the tool is merely a dependency', async () => {
    const manifest = { devDependencies: { 'lockfile-lint': '5' } };
    expect(await lint({ ...locked('npm', ...TAMPERING), 'package.json': manifest })).toEqual(
      TAMPERED,
    );
  });

  it.each([[[]], [['--help']]])('refuse the hosts %j', async (allowedHosts) => {
    const context = { checkConfig: { allowedHosts } };
    const result = await runCheck(check, projectOf(locked('npm')), context);
    expect(result.errorMessage).toMatch(/allowedHosts.*Give/);
  });
});
