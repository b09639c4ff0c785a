import { join } from 'node:path';
import {
  describeContract,
  makeContext,
  packageFolder,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import command from './index.js';

const BIOME = join(packageFolder('@biomejs/biome', import.meta.url), 'bin/biome');
const ODD_FILE = 'src/-é [id] #1&.js';

for (const format of ['sarif', 'checkstyle']) {
  const run = ['node', BIOME, 'lint', `--reporter=${format}`];
  const arrange = (files) => () => ({
    project: new TestProject({ 'biome.json': {}, ...files }),
    context: { checkConfig: { run, format } },
  });
  describeContract(`command, reading Biome's ${format}`, command, {
    clean: arrange({ 'a.js': 'export const a = 1;\n' }),
    dirty: arrange({ [ODD_FILE]: '\uFEFFexport const a = 1;\r\ndebugger;\r\n' }),
    expected: [`${ODD_FILE}:2 error lint/suspicious/noDebugger`],
    broken: arrange({ 'biome.json': '{ "linter": 1 }' }),
  });
}

const node = (script) => ['node', '-e', script, '--'];
const check = (checkConfig, files = {}, context = {}) =>
  runCheck(command, new TestProject(files), { checkConfig, ...context });

describe('exit-code', () => {
  const exit = (script) => check({ run: node(script), format: 'exit-code' });

  it('passes on exit 0, whatever is printed', async () => {
    expect(await exit("console.error('a.js:1: noise')")).toMatchObject({ status: 'ok' });
  });

  it('reports a failure that is never old debt, with the end of each stream', async () => {
    const { findings } = await exit(
      `console.log('step\\n'.repeat(9000), '\\x1b[31m' + 3 + ' failed');
       console.error(require('path').resolve('a.js')); process.exitCode = 3`,
    );
    expect(findings).toMatchObject([
      { ruleId: 'failed', isAlwaysNew: true, location: { file: '.' } },
    ]);
    expect(findings[0].message).toMatch(/exited with code 3\.\n….* 3 failed\na\.js$/s);
    expect(findings[0].message.length).toBeLessThan(1000);
  });
});

describe.each(['sarif', 'checkstyle', 'junit', 'lines', 'exit-code'])(
  'in the format %s',
  (format) => {
    const fake = (result) => {
      const process = {
        execFile: async () => ({ stdout: '', stderr: '', exitCode: 0, ...result }),
      };
      return check({ run: ['node'], format }, {}, { process });
    };

    it('a killed or unstartable program is an error', async () => {
      expect((await fake({ exitCode: -1, signal: 'SIGKILL' })).errorMessage).toContain('SIGKILL');
      expect((await fake({ exitCode: 127 })).errorMessage).toContain('could not start');
    });

    it('a crash never passes, and is quoted', async () => {
      const { errorMessage, findings } = await fake({ exitCode: 1, stderr: 'out of memory' });
      expect(errorMessage ?? findings[0].message).toContain('out of memory');
    });

    it('silence is clean only where no report is due', async () => {
      const isReportDue = format !== 'lines' && format !== 'exit-code';
      expect((await fake({})).status).toBe(isReportDue ? 'error' : 'ok');
    });

    it('noise is an error where the output is read', async () => {
      const { status } = await fake({ stdout: '<<< not a report >>>' });
      expect(status).toBe(format === 'exit-code' ? 'ok' : 'error');
    });
  },
);

describe('the program', () => {
  it('gets its arguments as they are, in its folder, and reports under the id in the config', async () => {
    const run = [...node("console.log('a.py:1: ' + process.argv[1])"), '$HOME; echo *'];
    const config = { run, format: 'lines', folder: 'api' };
    const { findings } = await check(config, { 'api/a.py': 'x\n' }, { checkId: 'mine' });
    expect(findings).toMatchObject([
      {
        id: 'mine:problem',
        message: '$HOME; echo *',
        location: { file: 'api/a.py' },
        snippet: 'x',
      },
    ]);
  });

  it('may name files by their real path when the project is reached through a link', async () => {
    const real = new TestProject({ 'a.py': '' });
    const linked = new TestProject({}, new TestProject().link('link', real.root).path('link'));
    const run = node("console.log(require('path').resolve('a.py') + ':1: bad')");
    const result = await runCheck(command, linked, { checkConfig: { run, format: 'lines' } });
    expect(summarize(result)).toEqual(['a.py:1 error problem']);
  });

  it('is not trusted to have finished after an unknown exit code', async () => {
    const config = {
      run: node("console.log('a.py:1: bad'); process.exitCode = 2"),
      format: 'lines',
    };
    const unknown = await check(config, { 'a.py': '' });
    expect(summarize(unknown)).toEqual(['a.py:1 error problem']);
    expect(unknown.incompleteReason).toContain('"exitCodes"');
    const known = await check({ ...config, exitCodes: [2] }, { 'a.py': '' });
    expect(known.incompleteReason).toBeUndefined();
  });

  it.each([
    [{ run: ['no-such-program'] }, 'Install it'],
    [{ run: ['ruff check .'] }, 'No shell'],
    [{ run: ['node'], folder: 'gone' }, 'no folder gone'],
  ])('is unavailable with %j', async (config, advice) => {
    const ctx = makeContext(command, new TestProject(), {
      checkConfig: { format: 'lines', ...config },
    });
    expect(await command.detect(ctx)).toEqual({
      available: false,
      reason: expect.stringContaining(advice),
    });
    expect((await command.run(ctx)).errorMessage).toContain(advice);
  });
});

describe('file scope', () => {
  const config = {
    run: node("for (const file of process.argv.slice(1)) console.log(file + ':1: seen')"),
    format: 'lines',
    scope: 'file',
    files: ['*.sh', '!api/vendor/**'],
    folder: 'api',
  };
  const files = {
    'api/-a.sh': '',
    'api/.ci/[b].sh': '',
    'api/vendor/c.sh': '',
    'api/d.py': '',
    'e.sh': '',
  };

  it('appends the matching files of its folder', async () => {
    expect(summarize(await check(config, files))).toEqual([
      'api/-a.sh:1 error problem',
      'api/.ci/[b].sh:1 error problem',
    ]);
  });

  it('splits a list that no command line holds', async () => {
    const many = Array.from({ length: 3500 }, (_, index) => `api/${'x'.repeat(200)}${index}.sh`);
    const run = node("console.log(process.argv[1] + ':1: ' + (process.argv.length - 1))");
    const { findings } = await check(
      { ...config, run },
      Object.fromEntries(many.map((file) => [file, ''])),
    );
    expect(findings.length).toBeGreaterThan(1);
    expect(findings.reduce((sum, { message }) => sum + Number(message), 0)).toBe(many.length);
  });

  it('does not start the program on an empty list', async () => {
    const run = node('process.exit(1)');
    expect((await check({ ...config, run }, files, { files: ['api/d.py'] })).status).toBe('ok');
  });

  it('needs no folder in a copy that holds none of its files', async () => {
    const context = { projectFiles: Object.keys(files) };
    expect((await check(config, { 'e.sh': '' }, context)).status).toBe('ok');
  });

  it('says so when its globs match nothing at all', async () => {
    expect((await check({ ...config, files: ['*.hs'] }, files)).status).toBe('skipped');
  });

  it('refuses a finding about another file', async () => {
    const { errorMessage } = await check(
      { ...config, run: node("console.log('d.py:1: bad')") },
      files,
    );
    expect(errorMessage).toContain('api/d.py, which it was not given');
  });
});

describe('options', () => {
  it.each([
    [{ run: 'ruff check .' }, 'as a list'],
    [{ run: [] }, 'as a list'],
    [{ format: 'json' }, 'sarif, checkstyle'],
    [{ folder: 'a/../..' }, 'inside the project'],
    [{ folder: '/srv' }, 'inside the project'],
    [{ files: ['*.py'] }, 'needs "scope": "file"'],
    [{ scope: 'file', format: 'exit-code' }, 'which file failed'],
    [{ scope: 'file', format: 'junit' }, 'more than its own file'],
    [{ report: 'a.xml' }, 'needs "format": "junit"'],
    [{ format: 'junit', report: '../a.xml' }, 'inside the project'],
    [{ format: 'junit', report: '.' }, 'is a folder'],
  ])('refuses %j', async (config, cause) => {
    expect((await check({ run: ['node'], format: 'lines', ...config })).errorMessage).toContain(
      cause,
    );
  });

  it.each([
    [{ format: 'sarif' }, 'project'],
    [{ format: 'exit-code' }, 'runtime'],
    [{ format: 'junit' }, 'suite'],
    [{ format: 'lines', scope: 'file' }, 'file'],
  ])('gives %j the scope %s', async (config, scope) => {
    const ctx = makeContext(command, new TestProject(), { checkConfig: { run: ['a'], ...config } });
    expect(await command.scope(ctx)).toBe(scope);
  });

  it('takes the declared files and a script of the project as policy', () => {
    const config = { format: 'lines', folder: 'api', policy: ['ruff.toml'] };
    expect(command.policy({ ...config, run: ['ruff', 'a.py'] })).toEqual(['ruff.toml']);
    expect(command.policy({ ...config, run: ['/bin/ruff'] })).toEqual(['ruff.toml']);
    expect(command.policy({ ...config, run: ['./lint.sh'] })).toEqual(['ruff.toml', 'api/lint.sh']);
  });
});
