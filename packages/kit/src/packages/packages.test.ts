import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { diskAt } from '../disk.js';
import { runProcess } from '../processes/run.js';
import { readProjectPackages, runScript, withDependencies } from './index.js';

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), 'packages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(
      join(root, file),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
  return root;
}

function packagesOf(files) {
  return readProjectPackages({ projectFiles: Object.keys(files), fs: diskAt(folderWith(files)) });
}

describe('the packages of a project', () => {
  it('depend on each other by name, alias or path, and leave out samples', async () => {
    const packages = await packagesOf({
      'package.json': { name: 'top', workspaces: ['p/*', 'examples/in'] },
      'p/a/package.json': { name: '@s/a', peerDependencies: { b: '*', '@s/a': '*', zod: '4' } },
      'p/b/package.json': { name: 'b', devDependencies: { x: 'workspace:@s/a@*' } },
      'p/c/package.json': { dependencies: { b: 'npm:other@1', t: 'link:../../', u: 'file:../b/' } },
      'docs/package.json': { name: 'b', optionalDependencies: { y: 'workspace:../p/c' } },
      'examples/in/package.json': '\uFEFF{}',
      'examples/out/package.json': {},
    });
    expect(Object.fromEntries(packages.map((one) => [one.folder, one.dependsOn]))).toEqual({
      '.': [],
      docs: ['p/c'],
      'examples/in': [],
      'p/a': ['p/b'],
      'p/b': ['p/a'],
      'p/c': ['.', 'p/b'],
    });
    const ordered = withDependencies(packages, ['docs', 'p/b', 'gone']);
    expect(ordered.map(({ folder }) => folder)).toEqual(['.', 'p/a', 'p/b', 'p/c', 'docs']);
  });

  it('are unknown if a manifest of the workspace is damaged', async () => {
    const files = { 'package.json': { workspaces: ['a'] }, 'a/package.json': '{' };
    await expect(packagesOf(files)).rejects.toThrow('a/package.json is not valid JSON');
  });
});

describe('a script', () => {
  async function run(scripts) {
    const root = folderWith({
      'package.json': {
        devEngines: { packageManager: { name: 'pnpm', onFail: 'error' } },
        scripts,
      },
      'package-lock.json': { lockfileVersion: 3, packages: { '': {} } },
      '.npmrc': 'ignore-scripts=true\n',
      'node_modules/kept/index.js': '',
    });
    const { signal } = new AbortController();
    const { PATH } = import.meta.env;
    const execFile = (command, args, { cwd, env }) =>
      runProcess({ command, args, cwd, env: { PATH, ...env }, signal });
    const of = { folder: '.', scripts };
    const result = await runScript({ process: { execFile } }, root, of, 'build');
    return { ...result, root, said: result.stdout.match(/^(first|second)\b/gm) };
  }

  it("runs after its pre script under another manager's devEngines, and installs nothing", async () => {
    const result = await run({ prebuild: 'npm ci && echo first', build: 'echo second && exit 4' });
    expect(result).toMatchObject({ exitCode: 4, stderr: '', said: ['first', 'second'] });
    expect(existsSync(join(result.root, 'node_modules/kept/index.js'))).toBe(true);
  });

  it('is not followed again by a post script that it runs itself', async () => {
    const result = await run({
      build: 'echo first && npm run postbuild',
      postbuild: 'echo second',
    });
    expect(result).toMatchObject({ exitCode: 0, said: ['first', 'second'] });
  });
});
