import {
  cleanEnv,
  describeContract,
  makeContext,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import { FILES, match, projectOf, rules } from '../test/stand-in.js';
import check from './index.js';

const scan = (script, context) => runCheck(check, projectOf(script), context);

function calls(project) {
  const lines = project.read('node_modules/calls.jsonl').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

function expectClean(result) {
  expect(result.incompleteReason).toBeUndefined();
  expect(result.status).toBe('ok');
}

describeContract('semgrep', check, {
  clean: () => ({ project: projectOf() }),
  dirty: () => ({ project: projectOf({ results: [match(), match({ line: 2 })] }) }),
  expected: ['src/a.js:1 error no-eval', 'src/a.js:2 error no-eval'],
  broken: () => ({ project: projectOf({ exitCode: 7 }) }),
});

describe('a match', () => {
  it('takes its text and its fingerprint from the source', async () => {
    const metadata = { references: ['https://example.test/eval', 'a book'] };
    const results = [
      match({ fix: 'parse(x)', metadata }),
      match({ line: 2, metadata: { references: 1 } }),
    ];
    const { findings } = await scan({ results });
    expect(findings[0]).toMatchObject({
      message: 'Do not evaluate text.',
      snippet: 'eval(x);',
      suggestion: { description: 'Replace it with: parse(x)' },
      references: ['https://example.test/eval'],
    });
    expect(findings[1].fingerprint).not.toBe(findings[0].fingerprint);
  });

  it('has a severity on either scale, or on neither', async () => {
    const levels = ['CRITICAL', 'HIGH', 'ERROR', 'MEDIUM', 'WARNING', 'NOVEL', 'LOW', 'INFO'];
    const { findings } = await scan({ results: levels.map((severity) => match({ severity })) });
    expect(findings.map(({ severity }) => severity).join(' ')).toBe(
      'error error error warning warning warning info info',
    );
  });

  it('is left out when a comment suppresses it', async () => {
    expectClean(await scan({ results: [match({ is_ignored: true })] }));
  });

  it('is placed in characters, after a BOM, CRLF and wide characters, under any path', async () => {
    const path = '-é [a].js';
    const project = projectOf({
      files: { '.semgrep.yml': rules('js'), [path]: '\uFEFF"é";eval(x);\r\n"😀";eval(y);\r\n' },
      scanned: [`./${path}`],
      results: [
        match({ path: `./${path}`, col: 9, offset: 8 }),
        match({ path, line: 2, col: 8, offset: 25 }),
      ],
    });
    const result = await runCheck(check, project);
    expect(result.incompleteReason).toBeUndefined();
    expect(result.findings.map(({ location }) => location)).toEqual([
      { file: path, startLine: 1, startColumn: 5, endLine: 1, endColumn: 12 },
      { file: path, startLine: 2, startColumn: 6, endLine: 2, endColumn: 13 },
    ]);
    expect(calls(project)[0].args).toContain(`./${path}`);
  });
});

it('is not given what a .semgrepignore excludes, which it would scan', async () => {
  const names = [
    'gen/a.js',
    'gen/kept.js',
    'top.js',
    'src/top.js',
    'src/x.big.js',
    'src/y.big.js',
    'lib/Gen/a.js',
  ];
  const project = projectOf({
    files: {
      ...FILES,
      ...Object.fromEntries(names.map((name) => [name, ''])),
      '.semgrepignore': '\uFEFFgen/\r\n# Ours\r\n./top.js\r\n*.big.js\r\n:include .gitignore\r\n',
      'gen/.semgrepignore': '!kept.js\n',
      'src/.semgrepignore': '!y.big.js\n',
    },
  });
  await runCheck(check, project);
  const given = calls(project)[0].args.filter((arg) => arg.endsWith('.js'));
  expect(given.sort()).toEqual(['./lib/Gen/a.js', './src/a.js', './src/top.js', './src/y.big.js']);

  project.write({ '.semgrepignore': '*\n' });
  expect((await runCheck(check, project)).incompleteReason).toMatch(/scanned no file/);
  expectClean(await runCheck(check, project, { files: ['src/a.js'] }));
});

describe('a scan that exits with 0', () => {
  const withTest = { ...FILES, 'test/b.js': '' };
  const ignored = [{ path: 'test', reason: 'semgrepignore_patterns_match' }];
  const timeout = { code: 2, level: 'warn', type: 'Timeout', rule_id: 'no-eval', path: 'src/a.js' };
  const otherLanguage = { ...FILES, '.semgrep.yml': rules('python') };

  it.each([
    ['a file is missing', { files: withTest }, /test\/b.js \(no reason given\)/],
    [
      'the built-in list drops one',
      { files: withTest, skipped: ignored },
      /semgrepignore_patterns/,
    ],
    [
      'one is too large',
      { scanned: [], skipped: [{ path: 'src/a.js', reason: 'exceeded_size_limit' }] },
      /src\/a.js \(exceeded_size_limit\)/,
    ],
    ['no rule is for its language', { files: otherLanguage, scanned: [] }, /scanned no file/],
    ['a rule timed out', { errors: [timeout] }, /Timeout: no-eval: src\/a.js/],
    [
      'rules were skipped',
      { skipped_rules: [...'abcde'].map((id) => ({ rule_id: id })) },
      /skipped some rules: a; b; c and 2 more/,
    ],
  ])('is incomplete when %s', async (_, script, reason) => {
    expect((await scan(script)).incompleteReason).toMatch(reason);
  });

  it.each([
    [
      'the project ignores a file',
      { files: { ...withTest, '.semgrepignore': 'test/' }, skipped: ignored },
    ],
    [
      'rules name paths',
      { files: { ...withTest, '.semgrep.yml': rules('js', 'paths: {include: [src]}') } },
    ],
    ['no rule is for a file', { files: { ...FILES, 'b.py': '', 'c.min.js': '' } }],
  ])('is complete when %s', async (_, script) => {
    expectClean(await scan(script));
  });

  it('may scan nothing of a part of the project, unless a rule is for it', async () => {
    expectClean(await scan({ scanned: [] }, { files: ['README.md'] }));
    const result = await scan({ scanned: [] }, { files: ['src/a.js'] });
    expect(result.incompleteReason).toMatch(/did not scan src\/a.js/);
  });

  it('reports code that it could not parse', async () => {
    const spans = [{ file: 'src/a.js', start: { line: 2, col: 1 }, end: { line: 2, col: 4 } }];
    const errors = [
      { code: 3, level: 'warn', type: ['PartialParsing', spans], path: 'src/a.js', spans },
      { code: 3, level: 'warn', type: 'Syntax error', path: 'test/b.js' },
    ];
    const result = await scan({ files: withTest, errors });
    expect(summarize(result)).toEqual([
      'src/a.js:2 error parse-error',
      'test/b.js error parse-error',
    ]);
    expect(result.incompleteReason).toBeUndefined();
  });

  it('was given no baseline, no size limit and no leave to send metrics', async () => {
    const project = projectOf();
    await runCheck(check, project, { env: { ...cleanEnv(), SEMGREP_BASELINE_COMMIT: 'main' } });
    const flags = [
      '--metrics=off',
      '--no-rewrite-rule-ids',
      '--max-target-bytes=0',
      '--no-git-ignore',
    ];
    expect(calls(project)).toEqual([{ args: expect.arrayContaining(flags) }]);
  });
});

describe('rules', () => {
  const bare = { 'src/a.js': '' };

  it.each([
    [FILES, undefined, 'file'],
    [bare, undefined, 'runtime'],
    [bare, './rules', 'file'],
    [FILES, ['.semgrep.yml', 'p/react'], 'runtime'],
    [bare, '../shared/rules.yml', 'runtime'],
    [bare, 'C:\\rules', 'runtime'],
  ])('decide the scope (%#)', async (files, config, scope) => {
    const ctx = makeContext(check, new TestProject(files), { checkConfig: { config } });
    expect(await check.scope(ctx)).toBe(scope);
  });

  it('of the project are policy', () => {
    expect(check.policy({ config: ['./rules/[a]/', 'p/react', '../x.yml'] })).toEqual([
      '.semgrepignore',
      'rules/\\[a\\]',
      'rules/\\[a\\]/**',
    ]);
    expect(check.policy({})).toEqual(expect.arrayContaining(['.semgrep.yml', '.semgrep/**']));
  });

  it('are read from a whole folder, but not from its test cases', async () => {
    const files = {
      ...bare,
      'b.py': '',
      'rules/deep/py.yaml': `\uFEFF# Python\r\n${rules('Python')}`,
      'rules/deep/py.test.yaml': '[',
    };
    const result = await scan({ files }, { checkConfig: { config: 'rules' } });
    expect(result.incompleteReason).toMatch(/did not scan b.py /);
  });

  it('default to a pack, which is run on changed files alone with --diff', async () => {
    const project = projectOf({ files: { ...bare, 'old.js': '' } });
    const result = await runCheck(check, project, { diffOnly: true, changedFiles: ['src/a.js'] });
    expectClean(result);
    expect(result.narrowedTo).toEqual(['src/a.js']);
    expect(calls(project)[0].args.slice(-2)).toEqual(['--config=p/javascript', './src/a.js']);
    expect((await runCheck(check, project)).incompleteReason).toMatch(/did not scan old.js/);
  });

  it('are not run on an empty change, which would scan the whole folder', async () => {
    const project = projectOf({ files: bare });
    expectClean(await runCheck(check, project, { diffOnly: true }));
    expect(project.exists('node_modules/calls.jsonl')).toBe(false);
  });

  it.each([
    ['auto', /"auto" needs usage metrics/],
    [[], /option "config"/],
    [7, /Give a rule file/],
    ['missing.yml', /no semgrep rules at missing.yml/],
  ])('cannot be %j', async (config, message) => {
    expect((await scan({}, { checkConfig: { config } })).errorMessage).toMatch(message);
  });

  it('that are not YAML are named', async () => {
    const project = projectOf().write({ 'broken.yml': 'rules: [' });
    const result = await runCheck(check, project, { checkConfig: { config: 'broken.yml' } });
    expect(result.errorMessage).toMatch(/broken\.yml is not valid YAML/);
  });

  it('that semgrep rejects are named', async () => {
    const errors = [
      { code: 4, level: 'error', type: 'Rule parse error', message: 'Bad pattern\n…' },
    ];
    expect((await scan({ exitCode: 2, errors })).errorMessage).toMatch(
      /code 2.*Rule parse error: Bad pattern$/s,
    );
  });
});
