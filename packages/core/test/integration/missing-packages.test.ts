import { describe, expect, it } from 'vitest';
import { runCli, sentiness } from '../support/cli.js';
import { hookedProject, problemsOf } from '../support/hooks.js';
import { BASELINE } from '../support/projects.js';

const MANIFEST = { 'package.json': { devDependencies: { sentiness: '*', '@biomejs/biome': '*' } } };
const TARGETS = [[], ['--agent=claude-code']];
const RELINK = 'yarn config set nodeLinker node-modules && yarn install';

describe.each([
  ['a new clone or worktree', {}, 'npm install', 'npx'],
  ["Yarn's Plug'n'Play", { '.pnp.cjs': '' }, RELINK, 'yarn'],
])('without node_modules, as with %s', (_name, files, fix, runner) => {
  it('names the cause, and leaves the hooks that other checkouts share', async () => {
    const project = hookedProject(MANIFEST);
    const hooks = () =>
      ['.git/hooks/pre-commit', '.claude/settings.json'].map((file) => project.read(file));
    for (const flags of TARGETS) await sentiness(project, ['install-hooks', ...flags]);
    const before = hooks();
    project.remove('node_modules').write(files);

    expect(await problemsOf(project)).toMatchObject([{ fix }, { fix }]);
    for (const flags of TARGETS) {
      const { exitCode, stderr } = await sentiness(project, ['install-hooks', ...flags]);
      expect([exitCode, stderr]).toEqual([3, expect.stringContaining(fix)]);
    }
    expect(hooks()).toEqual(before);
    for (const flags of TARGETS) {
      expect((await sentiness(project, ['install-hooks', '--uninstall', ...flags])).exitCode).toBe(
        0,
      );
    }
  });

  it('gives commands that can be typed there', async () => {
    const project = hookedProject(MANIFEST).remove('node_modules').remove(BASELINE).write(files);
    const { json } = await sentiness(project, ['doctor'], { env: { PATH: '' } });
    const remedies = json.remarks.map(({ remedy }) => remedy);
    expect(remedies).toContain(`Run \`${fix}\`.`);
    expect(remedies).toContain(`Run \`${runner} sentiness baseline init\`.`);
  });
});

it("starts where a file error names no system call, as in Yarn's archives", async () => {
  const project = hookedProject().write({
    'archive.cjs': `const fs = require('node:fs');
      const read = fs.readFileSync;
      fs.readFileSync = (file, ...rest) => {
        if (!String(file).includes('.compiled')) return read(file, ...rest);
        throw Object.assign(new Error('not in the archive'), { code: 'ENOENT' });
      };`,
  });
  const env = { NODE_OPTIONS: '--require ./archive.cjs' };
  expect(await runCli(project, ['pending'], { env })).toMatchObject({ exitCode: 0, json: [] });
});
