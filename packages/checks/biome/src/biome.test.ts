import { execSync } from 'node:child_process';
import {
  cleanEnv,
  describeContract,
  makeContext,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import biomeCheck from './index.js';
import { runnableBiome } from './tool.js';

const VERSIONS = { '1.9': 'biome-1', '2.0': 'biome-2.0', '2.6': '@biomejs/biome' };
const RULES = {
  suspicious: { noDoubleEquals: 'error', noDebugger: 'warn' },
  style: { useConst: 'error' },
};
const DEBUGGER = 'warning lint/suspicious/noDebugger';

describe.each(Object.entries(VERSIONS))('Biome %s', (version, alias) => {
  const folder = packageFolder(alias, import.meta.url);
  const projectWith = (files, config = {}) =>
    new TestProject({ 'biome.json': { linter: { rules: RULES }, ...config }, ...files }).install({
      '@biomejs/biome': folder,
    });

  describeContract('biome', biomeCheck, {
    clean: () => ({ project: projectWith({ 'a.js': 'export const a = 1;\n' }) }),
    dirty: () => ({ project: projectWith({ 'src/a.js': 'debugger;\nif (a == b) c();\n' }) }),
    expected: [`src/a.js:1 ${DEBUGGER}`, 'src/a.js:2 error lint/suspicious/noDoubleEquals'],
    broken: () => ({ project: projectWith({ 'a.js': '', 'biome.json': '{' }) }),
  });

  it('starts the native binary, once', async () => {
    const ctx = makeContext(biomeCheck, projectWith({ 'a.js': 'debugger;\n' }));
    const commands = [];
    const execFile = (command, ...rest) => {
      commands.push(command);
      return ctx.process.execFile(command, ...rest);
    };
    await biomeCheck.run({ ...ctx, process: { execFile } });
    expect(commands).toEqual([expect.stringMatching(/cli-.+biome(\.exe)?$/)]);
  });

  it('counts columns in UTF-16 units, without the BOM, whatever ends the lines', async () => {
    const project = projectWith({
      'a.js': '\uFEFFf("é😀"); debugger;\r\nf("\u2028😀"); debugger;\rdebugger;\n',
      'b.vue': '<template>é</template>\n<script>\n  debugger;\n</script>\n',
    });
    const { findings } = await runCheck(biomeCheck, project);
    expect(findings.map(({ location }) => Object.values(location).join(' ')).sort()).toEqual([
      'a.js 1 11 1 20',
      'a.js 2 11 2 20',
      'a.js 3 1 3 10',
      'b.vue 3 3 3 12',
    ]);
  });

  it('takes odd paths literally, and examines only the files it is given', async () => {
    const files = ['-a.js', '[id].js', 'my dir/é.js'];
    const project = projectWith(Object.fromEntries([...files, 'i.js'].map((f) => [f, 'debugger'])));
    expect(summarize(await runCheck(biomeCheck, project, { files }))).toEqual(
      files.map((file) => `${file}:1 ${DEBUGGER}`),
    );
  });

  it('reports every warning of many files', async () => {
    const files = Array.from({ length: 450 }, (_, index) => [`f${index}.js`, 'debugger;\n']);
    const result = await runCheck(biomeCheck, projectWith(Object.fromEntries(files)));
    expect(summarize(result)).toEqual(files.map(([file]) => `${file}:1 ${DEBUGGER}`).sort());
  });

  it('passes when it declines every file, by type or by config', async () => {
    const files = version === '1.9' ? { ignore: ['old.js'] } : { includes: ['**', '!old.js'] };
    const project = projectWith({ 'old.js': 'debugger;', 'notes.txt': 'debugger;' }, { files });
    const result = await runCheck(biomeCheck, project, { files: ['old.js', 'notes.txt'] });
    expect(result).toMatchObject({ status: 'ok', findings: [] });
  });

  it('names each file that it could not examine, with the remedy', async () => {
    const project = projectWith({
      'good.js': 'f();\n',
      'big.js': 'f();\n'.repeat(250_000),
      'latin.js': Buffer.from('f("é");', 'latin1'),
    });
    const files = ['big.js', 'gone.js', 'good.js', 'latin.js'];
    const { status, errorMessage } = await runCheck(biomeCheck, project, { files });
    expect(status).toBe('error');
    expect(errorMessage.split('\n').slice(1)).toEqual([
      expect.stringMatching(/^big\.js: .*files\.maxSize.*Raise/),
      expect.stringMatching(/^gone\.js: .*can read it/),
      expect.stringMatching(/^latin\.js: .*Save it as UTF-8/),
    ]);
  });

  it.each([false, true])('reports a syntax error once (format: %s)', async (format) => {
    const project = projectWith({ 'a.js': 'f();\nconst a = ;\nf(a);\n' });
    const result = await runCheck(biomeCheck, project, {
      files: ['a.js'],
      checkConfig: { format },
    });
    expect(summarize(result)).toEqual(['a.js:2 error parse']);
  });

  it.each(['', '{}}{'])(
    'never falls back to the default rules for the config "%s"',
    async (text) => {
      const project = projectWith({ 'a.js': 'f();\n', 'biome.json': text });
      const result = await runCheck(biomeCheck, project, { files: ['a.js'] });
      expect(result.errorMessage).toContain('biome.json');
    },
  );

  it('judges formatting only when asked to', async () => {
    const project = projectWith({ 'a.js': 'f();\nf( 1 );\n' });
    const judge = async (checkConfig) =>
      summarize(await runCheck(biomeCheck, project, { files: ['a.js'], checkConfig }));
    expect(await judge({})).toEqual([]);
    expect(await judge({ format: true })).toEqual(['a.js:2 error format']);
  });

  it.skipIf(process.platform === 'win32')(
    'offers only commands that fix their finding',
    async () => {
      const code = 'import b from "b";\nimport a from "a";\nlet c = 1;\nf( a == b, c );\n';
      const project = projectWith({ "it's $a.js": code });
      const context = { files: ["it's $a.js"], checkConfig: { format: true } };
      const { findings } = await runCheck(biomeCheck, project, context);
      const fixable = findings.filter(({ suggestion }) => suggestion?.command);
      expect(fixable).toHaveLength(3);
      for (const { ruleId, suggestion } of fixable) {
        project.write({ "it's $a.js": code });
        const command = suggestion.command.replace('npx biome', `node "${folder}/bin/biome"`);
        execSync(`${command} || true`, { cwd: project.root, env: cleanEnv(), stdio: 'ignore' });
        const left = (await runCheck(biomeCheck, project, context)).findings.map((f) => f.ruleId);
        expect(left).not.toContain(ruleId);
        expect(left).toContain('lint/suspicious/noDoubleEquals');
      }
    },
  );
});

describe('choosing the binary', () => {
  const binariesWith = async (env, hasMusl) =>
    (await runnableBiome({ env, fs: { exists: async () => hasMusl } })).nativeBinaries;

  it('prefers the musl build only where musl is', async () => {
    expect((await binariesWith({}, true))[0]).toContain('-musl/');
    expect((await binariesWith({}, false))[0]).not.toContain('-musl/');
  });

  it('leaves BIOME_BINARY to the launcher', async () => {
    expect(await binariesWith({ BIOME_BINARY: '/opt/biome' }, false)).toEqual([]);
  });
});

it('accepts neither binary files nor installed packages', () => {
  const paths = ['a.ts', 'a.css', 'logo.PNG', 'vendor/node_modules/a.js'];
  expect(paths.filter(biomeCheck.accepts)).toEqual(['a.ts', 'a.css']);
});
