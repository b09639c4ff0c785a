import { spawnSync } from 'node:child_process';
import { chmodSync, readlinkSync, symlinkSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { cleanEnv, IS_CI, packageFolder, TestProject } from '@sentiness/test-utils';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BUILT_CLI, REPOSITORY_ROOT, sentiness } from '../support/cli.js';
import { hookedProject, inspect, problemsOf, publish, tryGit } from '../support/hooks.js';
import { BIOME, biomeConfig, biomeProject, CONFIG, LIBRARY, NEW_BUG } from '../support/projects.js';

const CLEAN = 'export const clean = 1;\n';
const PRE_COMMIT = '.git/hooks/pre-commit';
const OWN_COMMIT_HOOK = 'echo ran >> .git/commit.log';
const OWN_PUSH_HOOK = 'cat > .git/push.log';

async function install(project: TestProject, ...flags: string[]) {
  const { exitCode, json, stderr } = await sentiness(project, ['install-hooks', ...flags]);
  return { exitCode, stderr, ...json.targets?.[0] };
}

function writeHook(project: TestProject, file: string, script: string) {
  chmodSync(project.write({ [file]: script }).path(file), 0o755);
}

function manifest(manager: string, more = {}) {
  return { name: 'library', type: 'module', devDependencies: { [manager]: '*' }, ...more };
}

function managed(manager: string, files = {}) {
  const project = hookedProject({ 'package.json': manifest(manager), ...files });
  return project.install({ [manager]: packageFolder(manager, import.meta.url) });
}

const SETUPS = {
  'plain git': () => {
    const project = hookedProject();
    publish(project);
    writeHook(project, PRE_COMMIT, `#!/bin/sh\n${OWN_COMMIT_HOOK}\nexit 0\n`);
    writeHook(project, '.git/hooks/pre-push', `#!/usr/bin/env bash\n${OWN_PUSH_HOOK}`);
    return project;
  },
  husky: () =>
    managed('husky', {
      '.husky/pre-commit': OWN_COMMIT_HOOK,
      '.husky/pre-push': `${OWN_PUSH_HOOK}\n`,
    }),
  lefthook: () =>
    managed('lefthook', {
      'lefthook.yml': `# Ours\npre-commit:\n    commands:\n        log:\n            run: ${OWN_COMMIT_HOOK}\n\npre-push:\n  jobs:\n  - run: ${OWN_PUSH_HOOK}\n    use_stdin: true\n`,
    }),
  'simple-git-hooks': () =>
    managed('simple-git-hooks', {
      'package.json': manifest('simple-git-hooks', {
        'simple-git-hooks': { 'pre-commit': OWN_COMMIT_HOOK, 'pre-push': OWN_PUSH_HOOK },
      }),
    }),
};

describe.each(Object.entries(SETUPS))('under %s', (name, setUp) => {
  it('refuses bad commits and pushes, keeps the other hooks, and comes out again', async () => {
    const project = setUp();
    if (name !== 'plain git') publish(project);
    expect(await install(project)).toMatchObject({
      exitCode: 0,
      hooks: ['pre-commit', 'pre-push'],
    });
    expect(await install(project)).toMatchObject({ exitCode: 0, files: [] });
    expect(await problemsOf(project)).toEqual([]);

    project.write({ 'src/loans.js': LIBRARY + NEW_BUG });
    const refused = tryGit(project, 'commit', '-am', 'Bad');
    expect(refused.isRefused).toBe(true);
    expect(refused.output).toContain('Blocked: 1 new error');
    expect(refused.output).toContain('src/loans.js:13:22');
    expect(refused.output).not.toContain('"schemaVersion"');

    // Only the staged, clean half of the file is judged.
    project.write({ 'src/loans.js': LIBRARY + CLEAN }).git('add', 'src');
    project.append('src/loans.js', NEW_BUG).remove('.git/commit.log').git('commit', '-m', 'Good');
    expect(project.read('.git/commit.log')).toBe('ran\n');
    project.git('push');
    const id = project.git('rev-parse', 'HEAD');
    expect(project.read('.git/push.log')).toMatch(
      new RegExp(`^refs/heads/main ${id} \\S+ \\S+\n$`),
    );

    // The bad branch is not the one checked out.
    project.git('checkout', '-qb', 'bad');
    project.git('commit', '--no-verify', '-m', 'Bad', 'src');
    project.git('checkout', '-q', 'main');
    const push = tryGit(project, 'push', 'origin', 'bad');
    expect(push.isRefused).toBe(true);
    expect(push.output).toContain('push to bad: Blocked: 1 new error');

    expect(await install(project, '--uninstall')).toMatchObject({ exitCode: 0, hooks: [] });
    expect(project.git('status', '--porcelain')).toBe('');
    expect(await inspect(project)).toEqual([]);
    expect(tryGit(project, 'push', 'origin', 'bad').isRefused).toBe(false);
  });
});

describe('plain git', () => {
  it('leaves nothing behind, and says that its hooks are not shared', async () => {
    const project = hookedProject();
    expect((await install(project)).notes).toEqual([expect.stringContaining('simple-git-hooks')]);
    await install(project, '--uninstall');
    expect(project.exists(PRE_COMMIT)).toBe(false);
  });

  it('judges after a formatter, and keeps the failure of an earlier line', async () => {
    const project = hookedProject();
    const fixer = `#!/bin/sh\necho '${CLEAN.trim()}' > src/new.js\ngit add src\ntest ! -f .git/veto\n`;
    writeHook(project, PRE_COMMIT, fixer);
    await install(project);
    project.write({ 'src/new.js': NEW_BUG, '.git/veto': '' }).git('add', 'src');
    expect(tryGit(project, 'commit', '-m', 'Vetoed')).toEqual({ isRefused: true, output: '' });
    project.remove('.git/veto').write({ 'src/new.js': NEW_BUG }).git('add', 'src');
    expect(tryGit(project, 'commit', '-m', 'Fixed').output).toContain('Passed: nothing new');
  });

  it('keeps a linked hook in another language running, and puts it back', async () => {
    const project = hookedProject();
    const script = "#!/usr/bin/env node\nrequire('fs').writeFileSync('.git/commit.log', 'ran');\n";
    writeHook(project, 'hook.cjs', script);
    symlinkSync('../../hook.cjs', project.path(PRE_COMMIT));
    await install(project);
    project.commit();
    expect(project.read('.git/commit.log')).toBe('ran');
    await install(project, '--uninstall');
    expect(readlinkSync(project.path(PRE_COMMIT))).toBe('../../hook.cjs');
    expect(project.read('hook.cjs')).toBe(script);
  });

  it('works for a project in a subfolder, from a linked worktree without packages', async () => {
    const top = new TestProject({ '.gitignore': 'node_modules\n' }).commit('Before the project');
    const app = new TestProject(
      { 'biome.json': biomeConfig(), [CONFIG]: { checks: { biome: {} } }, 'src/loans.js': LIBRARY },
      top.path("my app's"),
    );
    top.install({ ...BIOME, sentiness: REPOSITORY_ROOT }).commit();
    publish(top);
    await install(app);
    top.git('worktree', 'add', '-q', '-b', 'linked', '.trees/linked');
    const linked = new TestProject(
      { "my app's/src/loans.js": LIBRARY + NEW_BUG },
      top.path('.trees/linked'),
    );
    expect(tryGit(linked, 'commit', '-am', 'Bad').output).toContain('src/loans.js:13:22');
    linked.git('commit', '--no-verify', '-am', 'Bad');
    expect(tryGit(linked, 'push', 'origin', 'linked').output).toContain('src/loans.js:13:22');
    expect(top.git('config', 'core.bare')).toBe('false');

    linked.git('checkout', '-q', '--detach', 'main~1');
    expect(tryGit(linked, 'commit', '--allow-empty', '-m', 'Old')).toMatchObject({
      isRefused: false,
    });
  });

  it('says in words why it could not judge', async () => {
    const project = hookedProject();
    await install(project);
    project.write({ [CONFIG]: '{' });
    const { isRefused, output } = tryGit(project, 'commit', '-am', 'Broken');
    expect(isRefused).toBe(true);
    expect(output).toMatch(/^Sentiness could not judge.*sentiness.config.json/);
    expect(output).not.toContain('"error"');
    project.remove('node_modules/sentiness');
    expect(tryGit(project, 'commit', '-am', 'Broken').output).toContain('Sentiness is missing');
  });

  it('calls the running copy when the project has none, and says so', async () => {
    const project = biomeProject().commit();
    expect((await install(project)).notes[0]).toContain(`${BUILT_CLI}, which other machines lack`);
    expect(tryGit(project, 'commit', '--allow-empty', '-m', 'Empty').output).toContain('Sentiness');
  });

  it.each([
    ['# >>> sentiness >>>\necho mine\n'],
    ['# <<< sentiness <<<\necho mine\n# >>> sentiness >>>\n'],
  ])('changes nothing between damaged markers', async (script) => {
    const project = hookedProject();
    writeHook(project, PRE_COMMIT, script);
    for (const flags of [[], ['--uninstall']]) {
      expect((await install(project, ...flags)).stderr).toContain('Fix or delete that block');
    }
    expect(project.read(PRE_COMMIT)).toBe(script);
  });

  it('needs a repository, and a hooks folder that is its own', async () => {
    expect((await install(biomeProject())).stderr).toContain('git init');
    const project = hookedProject();
    const home = new TestProject({ config: '[core]\nhooksPath = /shared/hooks\n' });
    const env = { GIT_CONFIG_GLOBAL: home.path('config') };
    expect((await sentiness(project, ['install-hooks'], { env })).json.error.code).toBe(
      'HOOKS_PATH',
    );
  });
});

describe('after a formatter that restages', () => {
  // It mends the new bug, slowly enough to lose a race.
  const MEND = {
    'mend.sh':
      "sleep 1; sed -i.old 's/ == 3/ === 3/' src/new.js; rm src/new.js.old; git add src/new.js\n",
  };
  const local = '{id: mend, name: mend, entry: sh mend.sh, language: system}';
  const hasPreCommit = spawnSync('pre-commit', ['--version']).status === 0;

  it.each([
    [
      'husky',
      { '.husky/pre-commit': '# No exit here.\nnpm exec --offline -c "sh mend.sh" || exit 1\n' },
    ],
    [
      'lefthook',
      {
        'lefthook.yml':
          'pre-commit:\n  parallel: true\n  commands:\n    tidy:\n      run: sh mend.sh\n      stage_fixed: true\n',
      },
    ],
    ['simple-git-hooks', { '.simple-git-hooks.json': { 'pre-commit': 'sh mend.sh' } }],
  ])('the commit is judged under %s', async (name, files) => {
    const project = managed(name, { ...files, ...MEND });
    expect(await install(project)).toMatchObject({ exitCode: 0 });
    project.write({ 'src/new.js': NEW_BUG }).git('add', 'src');
    expect(tryGit(project, 'commit', '-m', 'Mended')).toMatchObject({ isRefused: false });
    project.write({ 'src/other.js': NEW_BUG }).git('add', 'src');
    expect(tryGit(project, 'commit', '-m', 'Bad').output).toContain('src/other.js:2');
  });

  it('is one short command in a shared config', async () => {
    const hooks = { 'pre-commit': 'npx lint-staged', 'pre-push': 'npm test' };
    const project = managed('simple-git-hooks', { '.simple-git-hooks.json': hooks });
    await install(project);
    const ours = 'node node_modules/sentiness/dist/cli.js hook git';
    expect(JSON.parse(project.read('.simple-git-hooks.json'))).toEqual({
      'pre-commit': `npx lint-staged && ${ours} pre-commit`,
      'pre-push': `${ours} pre-push || exit; npm test`,
    });
    await install(project, '--uninstall');
    expect(JSON.parse(project.read('.simple-git-hooks.json'))).toEqual(hooks);
  });

  it.skipIf(!hasPreCommit && !IS_CI).each([
    [
      'indented',
      `repos:\n  # Ours\n  - repo: local\n\n    hooks: [${local}]\n\n# Last\ndefault_stages: [pre-commit]\n`,
    ],
    [
      'with CRLF',
      `\uFEFFdefault_stages: [pre-commit]\r\nrepos:\r\n- repo: local\r\n  hooks: [${local}]`,
    ],
  ])("survives pre-commit's next install, in a config %s", async (_, config) => {
    const FILE = '.pre-commit-config.yaml';
    const project = hookedProject({ [FILE]: config, ...MEND, 'src/new.js': '' });
    publish(project);
    expect(await install(project)).toMatchObject({ exitCode: 0, files: [FILE], notes: [] });
    expect(await install(project)).toMatchObject({ exitCode: 0, files: [] });
    spawnSync('pre-commit', ['install', '--overwrite'], { cwd: project.root, env: cleanEnv() });
    project.write({ 'src/new.js': NEW_BUG }).git('add', '.');
    expect(tryGit(project, 'commit', '-m', 'Mended')).toMatchObject({ isRefused: false });
    expect(tryGit(project, 'push')).toMatchObject({ isRefused: false });
    project.write({ 'src/other.js': NEW_BUG }).git('add', '.');
    expect(tryGit(project, 'commit', '-m', 'Bad').output).toContain('src/other.js:2');
    project.git('commit', '--no-verify', '-m', 'Bad');
    expect(tryGit(project, 'push').output).toContain('Nothing was pushed');
    await install(project, '--uninstall');
    expect(project.read(FILE)).toBe(config);
  });
});

it('a piped hook shows that it is at work', async () => {
  const project = hookedProject().write({ 'src/new.js': CLEAN });
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const result = sentiness(project, ['hook', 'git', 'pre-commit']);
  while (vi.getTimerCount() === 0) await setImmediate();
  vi.advanceTimersByTime(10_000);
  expect((await result).stderr).toMatch(/^Sentiness is still at work after \d+ s: checking\n/);
});

describe('hook managers', () => {
  it('does not run a manager that would delete a hook', async () => {
    const project = managed('simple-git-hooks');
    writeHook(project, '.git/hooks/commit-msg', '#!/bin/sh\n');
    const result = await install(project);
    expect(result.exitCode).toBe(1);
    expect(result.notes[0]).toContain('commit-msg');
    expect(result.problems[0].fix).toBe('npx simple-git-hooks');
    expect(project.exists('.git/hooks/commit-msg')).toBe(true);
  });

  it('leaves a command alone that the user has joined to ours', async () => {
    const project = managed('simple-git-hooks');
    await install(project);
    project.replace('package.json', 'git pre-commit"', 'git pre-commit && echo mine"');
    expect(await install(project)).toMatchObject({ exitCode: 0, files: [] });
    expect((await install(project, '--uninstall')).stderr).toContain('Take these commands out');
    expect(project.read('package.json')).toContain('&& echo mine');
  });

  it('moves its own plain hooks into a manager that came later', async () => {
    const project = hookedProject();
    await install(project);
    project.write({ 'package.json': manifest('lefthook') });
    project.install({ lefthook: packageFolder('lefthook', import.meta.url) });
    expect(await install(project)).toMatchObject({ exitCode: 0, notes: [] });
    expect(project.read(PRE_COMMIT)).toContain('call_lefthook');
  });

  it.each([
    ['lefthook.json', '{"colors": false}\n'],
    ['.config/lefthook.toml', 'colors = false\n'],
    ['.lefthook.yaml', '\uFEFFcolors: false\r\npre-commit:\r\n'],
  ])('adds a job to %s', async (file, text) => {
    const project = managed('lefthook', { [file]: text });
    expect(await install(project)).toMatchObject({ exitCode: 0, files: [file] });
    expect(await install(project)).toMatchObject({ exitCode: 0, files: [] });
    project.append('src/loans.js', NEW_BUG);
    expect(tryGit(project, 'commit', '-am', 'Bad').output).toContain('Blocked: 1 new error');
    await install(project, '--uninstall');
    expect(project.read(file)).toBe(text.replace('pre-commit:\r\n', ''));
  });

  it.each([
    ['lefthook', 'lefthook.yml', 'pre-commit: {commands: {}}\n', 'hook git pre-commit'],
    ['lefthook', 'lefthook.yml', 'a: [\n', 'not valid YAML'],
    ['lefthook', 'lefthook.yml', 'pre-commit:\r  parallel: true\r', 'ends in CR alone'],
    ['simple-git-hooks', '.simple-git-hooks.cjs', 'module.exports = {};\n', 'hook git pre-push'],
  ])(
    'tells what to write where it cannot edit the config of %s',
    async (name, file, text, hint) => {
      const project = managed(name, { [file]: text });
      expect((await install(project)).stderr).toContain(hint);
      expect(project.read(file)).toBe(text);
    },
  );
});

describe('inspectHooks', () => {
  it('finds each reason why a plain hook would not run', async () => {
    const project = hookedProject();
    await install(project);
    chmodSync(project.path(PRE_COMMIT), 0o644);
    project.remove('.git/hooks/pre-push');
    expect(await problemsOf(project)).toEqual([
      { message: expect.stringContaining('not executable'), fix: `chmod +x ${PRE_COMMIT}` },
      { message: 'The pre-push hook is not installed.', fix: 'sentiness install-hooks' },
    ]);
    await install(project);
    expect(await problemsOf(project)).toEqual([]);

    project.git('config', 'core.hooksPath', '.githooks');
    expect((await problemsOf(project))[0].message).toContain('core.hooksPath');
    expect((await install(project)).files).toContain('.githooks/pre-commit');
    project.remove('node_modules/sentiness');
    expect((await problemsOf(project))[0].message).toContain('missing or different copy');
  });

  it.each([
    ['husky', '.husky/pre-commit', '# >>>', 'exit 0\n# >>>', '"exit 0"'],
    ['lefthook', 'lefthook.yml', '  commands:', '  skip: true\n  commands:', '"skip: true"'],
  ])('sees a hook that was switched off under %s', async (name, file, before, after, line) => {
    const project = managed(name);
    await install(project);
    expect(await problemsOf(project.replace(file, before, after))).toEqual([
      { message: expect.stringContaining(`${line} in ${file}`) },
    ]);
  });

  it.skipIf(process.platform === 'win32')(
    'keeps a CRLF shebang first, and sees that it cannot run',
    async () => {
      const project = hookedProject();
      writeHook(project, PRE_COMMIT, '#!/bin/bash\r\nexit 0\r\n');
      const { problems } = await install(project);
      expect(project.read(PRE_COMMIT)).toMatch(/^#!\/bin\/bash\r\n# >>> sentiness/);
      expect(problems).toEqual([{ message: expect.stringContaining(`${PRE_COMMIT} has CRLF`) }]);
    },
  );

  it("sees that husky's generated folder is missing, as in a new worktree", async () => {
    const project = managed('husky');
    await install(project);
    expect(await problemsOf(project, { HUSKY: '0' })).toMatchObject([{ fix: 'unset HUSKY' }]);
    project.remove('.husky/_');
    expect(await problemsOf(project)).toMatchObject([{ fix: 'npx husky' }, { fix: 'npx husky' }]);
  });
});
