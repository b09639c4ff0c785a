import { changeSinceCommit, makeContext, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import guard from '../index.js';

const CONFIG = 'sentiness.config.json';
const finding = {
  ruleId: 'eqeqeq',
  severity: 'error',
  message: "Expected '==='.",
  location: { file: 'src/cart.js', startLine: 2, startColumn: 3 },
};
const hidden = [{ finding }];

function judge(changes, { hasConfigChanged = false, checkConfig = {} } = {}) {
  const project = new TestProject({
    'src/cart.js': 'let a;\na == 1;\n',
    'eslint.config.js': "export default [{ rules: { eqeqeq: 'error', curly: 'off' } }];",
  }).commit();
  project.replace('eslint.config.js', "'error'", "['off']");
  const ctx = makeContext(guard, project, { change: changeSinceCommit(project), checkConfig });
  const blank = { checkId: 'eslint', files: [], settings: [], hidden: [] };
  return guard.guardPolicy(ctx, {
    configFile: CONFIG,
    hasConfigChanged,
    changes: changes.map((change) => ({ ...blank, ...change })),
  });
}

it('reports a hidden finding at its place, with the honest way out', async () => {
  const findings = await judge([{ files: ['eslint.config.js'], hidden }]);
  expect(findings).toMatchObject([
    {
      id: 'guard:hidden-finding',
      severity: 'error',
      message:
        "eqeqeq was turned off in eslint.config.js, which hides src/cart.js:2: Expected '==='.",
      location: finding.location,
      snippet: 'a == 1;',
      discriminator: 'eslint:eqeqeq',
      suggestion: { description: 'Fix the code, or stop and tell a person why the rule is wrong.' },
    },
  ]);
});

it.each([
  [
    { files: ['eslint.config.js'], hidden: [{ finding, severityToday: 'warning' }] },
    'eqeqeq was lowered to warning by a change to eslint.config.js, which lets src/cart.js:2 pass',
  ],
  [
    { settings: ['eslint was disabled'], hidden },
    `eslint was disabled in ${CONFIG}, which hides eqeqeq at src/cart.js:2`,
  ],
  [
    { files: ['.gitignore'], settings: ['its tier changed'], hidden },
    `eqeqeq at src/cart.js:2 is hidden by a change to .gitignore or ${CONFIG}`,
  ],
  [
    { files: ['eslint.config.js'], hidden: [{ finding: { ...finding, ruleId: 'curly' } }] },
    'curly at src/cart.js:2 is hidden by a change to eslint.config.js',
  ],
])('claims no more of the cause than it knows (%#)', async (change, cause) => {
  const findings = await judge([change], { hasConfigChanged: 'settings' in change });
  expect(findings.map(({ message }) => message)).toEqual([`${cause}: Expected '==='.`]);
});

it('gives one error for a check that no longer runs, named alike whatever stopped it', async () => {
  const change = { files: ['eslint.config.js'], settings: ['eslint was removed'] };
  const first = await judge([{ ...change, failure: 'Not installed.' }], { hasConfigChanged: true });
  const second = await judge([{ ...change, failure: 'It crashed.' }]);
  expect(first).toMatchObject([
    {
      ruleId: 'unverified-policy',
      severity: 'error',
      message: expect.stringContaining('Not installed.'),
      discriminator: 'eslint',
      fingerprint: second[0].fingerprint,
    },
  ]);
  expect(first[0].location).toEqual({ file: CONFIG });
});

it('warns once of each changed file that hides nothing', async () => {
  const changes = [
    { files: ['.gitignore'] },
    { checkId: 'tsc', files: ['.gitignore', 'tsconfig.json'], settings: ['tsc was enabled'] },
  ];
  const findings = await judge(changes, { hasConfigChanged: true });
  expect(findings.map(({ severity, message }) => `${severity} ${message}`)).toEqual([
    'warning .gitignore changed the policy of eslint, tsc. It hides nothing new in this change.',
    'warning tsconfig.json changed the policy of tsc. It hides nothing new in this change.',
    `warning ${CONFIG} changed: tsc was enabled. It hides nothing new in this change.`,
  ]);
});

it('warns of a config change that touches no check, unless the rule is off', async () => {
  expect(await judge([], { hasConfigChanged: true })).toMatchObject([
    { ruleId: 'changed-policy', location: { file: CONFIG } },
  ]);
  const checkConfig = { rules: { 'changed-policy': 'off' } };
  expect(await judge([], { hasConfigChanged: true, checkConfig })).toEqual([]);
});
