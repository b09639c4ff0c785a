import { pathToFileURL } from 'node:url';
import { runCheck, summarize, TestProject } from '@sentiness/test-utils';
import { describe, expect, it } from 'vitest';
import command from '../index.js';

const REPLAY = `const { stdout = '', stderr = '', exitCode = 1 } = require('./output.json');
process.stdout.write(stdout); process.stderr.write(stderr); process.exitCode = exitCode;`;
const PYTHON = 'sub/é [a]%20.py';

function replay(format, output) {
  const project = new TestProject({
    [PYTHON]: 'import os\ns = "😀é"; print(nope)\n',
    'sub/a b&é.sh': '#!/bin/sh\necho $1 `ls`\n',
    'a.c': 'int a;\n',
    'replay.cjs': REPLAY,
  });
  project.write({ 'output.json': typeof output === 'function' ? output(project) : output });
  return runCheck(command, project, { checkConfig: { run: ['node', 'replay.cjs'], format } });
}

describe('lines', () => {
  it('reads ruff 0.16.9 and ShellCheck 0.11.0, with colours and CRLF', async () => {
    const stdout = [
      `\x1b[1m${PYTHON}\x1b[0m:1:8: F401 [*] \`os\` imported but unused`,
      'Found 3 errors.',
      'sub/a b&é.sh:2:6: note: Double quote to prevent globbing and word splitting. [SC2086]',
      'sub/a b&é.sh:2:16: warning: Quote this to prevent word splitting. [SC2046]',
      '12:30:45: done',
    ].join('\r\n');
    const result = await replay('lines', { stdout });
    expect(summarize(result)).toEqual([
      'sub/a b&é.sh:2 info problem',
      'sub/a b&é.sh:2 warning problem',
      `${PYTHON}:1 error problem`,
    ]);
    expect(result.findings[0]).toMatchObject({
      message: 'F401 [*] `os` imported but unused',
      location: { startColumn: 8 },
    });
  });

  it("reads stderr, but not a runtime's warnings about the tool itself", async () => {
    const stderr = '/usr/lib/tool.py:9: DeprecationWarning: old\na.c:1: error: no type\n';
    expect(summarize(await replay('lines', { stderr }))).toEqual(['a.c:1 error problem']);
  });

  it('tells problems apart by their wording, without names, paths and numbers', async () => {
    const stdout = [
      "a.c:1: E1 don't shadow 'a' from src/a.c:3, 2 times",
      "a.c:1: E1 don't shadow 'total' from lib/b.c:40, 17 times",
      "a.c:1: E2 don't shadow 'a' from src/a.c:3, 2 times",
    ].join('\n');
    const [first, renamed, other] = (await replay('lines', { stdout })).findings;
    expect(renamed.discriminator).toBe(first.discriminator);
    expect(other.discriminator).not.toBe(first.discriminator);
  });

  it.each([
    ['All checks passed!\n', 0, 'ok'],
    ['Success: no issues found in 3 source files\n', 0, 'ok'],
    ['All checks passed!\n', 1, 'error'],
    ['a.c(1,5): error: no type\n', 0, 'error'],
    ['No errors in b.c\na.c line 1: no type\n', 0, 'error'],
    ['a.c:1: bad\nelsewhere.c:1: bad\n', 1, 'error'],
  ])('takes %j with exit %i for %s', async (stdout, exitCode, status) => {
    expect((await replay('lines', { stdout, exitCode })).status).toBe(status);
  });
});

describe('checkstyle', () => {
  it('reads ShellCheck 0.11.0, with its character references', async () => {
    const stdout = `\uFEFF<?xml version='1.0' encoding='UTF-8'?>
<checkstyle version='4.3'>
<file name='sub/a b&#38;&#233;.sh' >
<error line='2' column='16' severity='info' message='Use &#36;&#40;...&#41; notation instead of legacy backticks &#96;...&#96;.' source='ShellCheck.SC2006' />
</file>
</checkstyle>`;
    expect((await replay('checkstyle', { stdout })).findings).toMatchObject([
      {
        ruleId: 'ShellCheck.SC2006',
        severity: 'info',
        message: 'Use $(...) notation instead of legacy backticks `...`.',
        location: { file: 'sub/a b&é.sh', startLine: 2, startColumn: 16 },
      },
    ]);
  });

  it('copes with no line, no rule and other levels', async () => {
    const stdout = `<checkstyle><file name="a.c"><error line="0" severity="fatal" message="a"/>
      <error line="1" severity="ignore" message="b"/></file><file name="b.c"/></checkstyle>`;
    expect(summarize(await replay('checkstyle', { stdout }))).toEqual(['a.c error problem']);
  });

  it.each([
    ['<checkstyle><file name="a.c">', 'not Checkstyle XML'],
    ['<testsuites/>', 'not Checkstyle XML'],
    ['<checkstyle><file name="a.c"><exception>Boom</exception></file></checkstyle>', 'Boom'],
  ])('refuses %s', async (stdout, cause) => {
    expect((await replay('checkstyle', { stdout, exitCode: 0 })).errorMessage).toContain(cause);
  });
});

describe('sarif', () => {
  const log = (run, exitCode = 0) => ({
    stdout: JSON.stringify({ version: '2.1.0', runs: [{ tool: { driver: {} }, ...run }] }),
    exitCode,
  });
  const at = (artifactLocation, region = { startLine: 1 }) => [
    { physicalLocation: { artifactLocation, region } },
  ];
  const result = (fields) => ({
    message: { text: 'Bad' },
    locations: at({ uri: 'a.c' }),
    ...fields,
  });

  it('finds the file however it is named', async () => {
    const { findings } = await replay('sarif', (project) =>
      log({
        originalUriBaseIds: {
          ROOT: { uri: `${pathToFileURL(project.root)}/` },
          SUB: { uri: 'sub/', uriBaseId: 'ROOT' },
          LOOP: { uriBaseId: 'LOOP' },
        },
        artifacts: [{ location: { uri: PYTHON } }],
        results: [
          // As ruff 0.16.9 writes it.
          { uri: `${pathToFileURL(project.root)}/sub/%C3%A9%20[a]%2520.py` },
          { uri: encodeURI(PYTHON), uriBaseId: '%SRCROOT%' },
          { uri: encodeURI('é [a]%20.py'), uriBaseId: 'SUB' },
          { uri: project.path(PYTHON), uriBaseId: 'LOOP' },
          { index: 0 },
        ].map((artifact) => result({ locations: at(artifact) })),
      }),
    );
    expect(findings.map(({ location }) => location.file)).toEqual(Array(5).fill(PYTHON));
  });

  it('takes levels, messages and links from the rules, and counts code points when told to', async () => {
    const rule = {
      id: 'strict',
      helpUri: 'https://example.test/strict',
      defaultConfiguration: { level: 'error' },
      messageStrings: { name: { text: 'Undefined name {0}' } },
    };
    const outcome = await replay(
      'sarif',
      log({
        tool: { driver: { rules: [rule] }, extensions: [{ rules: [{ id: 'added' }] }] },
        columnKind: 'unicodeCodePoints',
        results: [
          result({
            ruleIndex: 0,
            message: { id: 'name', arguments: ['nope'] },
            locations: at({ uri: PYTHON }, { startLine: 2, startColumn: 17, endColumn: 21 }),
          }),
          result({ ruleId: 'strict' }),
          result({ ruleId: 'strict', level: 'note' }),
          result({ ruleId: 'unsure', kind: 'review' }),
          result({ rule: { index: 0, toolComponent: { index: 0 } } }),
          result({ ruleId: 'nowhere', locations: [] }),
        ],
      }),
    );
    expect(summarize(outcome)).toEqual([
      '. warning nowhere',
      'a.c:1 error strict',
      'a.c:1 info strict',
      'a.c:1 info unsure',
      'a.c:1 warning added',
      `${PYTHON}:2 error strict`,
    ]);
    expect(outcome.findings[0]).toMatchObject({
      message: 'Undefined name nope',
      references: [rule.helpUri],
      location: { startColumn: 18, endLine: 2, endColumn: 22 },
    });
  });

  it('leaves out what passed, is gone or is suppressed for good', async () => {
    const results = [
      result({ kind: 'pass' }),
      result({ baselineState: 'absent' }),
      result({ suppressions: [{ kind: 'inSource' }] }),
      result({ ruleId: 'rejected', suppressions: [{ status: 'rejected' }] }),
      result({ ruleId: 'unsuppressed', suppressions: [] }),
    ];
    expect(summarize(await replay('sarif', log({ results })))).toEqual([
      'a.c:1 warning rejected',
      'a.c:1 warning unsuppressed',
    ]);
  });

  const toolExecutionNotifications = [{ level: 'error', message: { text: 'No rules loaded' } }];

  it.each([
    [log({ results: [], invocations: [{ executionSuccessful: false }] }), 'analysis failed'],
    [log({ results: [], invocations: [{ toolExecutionNotifications }] }), 'No rules loaded'],
    [log({ results: null }), 'analysis failed'],
    [log({ results: [] }, 1), 'reported no finding'],
    [log({ results: [result({ locations: at({ uri: 'file:///a%2Fb' }) })] }), 'no local file'],
    [{ stdout: '{ "runs": [] }', exitCode: 0 }, 'expected a run'],
    [{ stdout: '[]', exitCode: 0 }, 'expected a SARIF log'],
  ])('refuses a log that shows no finished analysis (%#)', async (output, cause) => {
    expect((await replay('sarif', output)).errorMessage).toContain(cause);
  });
});
