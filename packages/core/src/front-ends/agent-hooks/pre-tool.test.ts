import { TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { sentiness } from '../../../test/support/cli.js';

async function isDenied(tool_name: string, tool_input: object, config = {}) {
  const project = new TestProject({ 'sentiness.config.json': config, 'src/a.js': '' });
  const input = JSON.stringify({ cwd: project.root, tool_name, tool_input });
  // With an empty PATH there is no git to start.
  const options = { input, env: { PATH: '' } };
  const { json, stderr } = await sentiness(project, ['hook', 'claude-code', 'pre-tool'], options);
  expect(stderr).toBe('');
  return json.hookSpecificOutput?.permissionDecision === 'deny';
}

it.each([
  'sentiness baseline init',
  'npx --yes sentiness@latest baseline accept --fingerprint=abc --reason="it is fine"',
  'pnpm --filter app exec sentiness --cwd app baseline init',
  'node node_modules/sentiness/dist/cli.js review dismiss r1 --reason=no',
  'npm test && ./node_modules/.bin/sentiness review confirm r1',
  'echo start\nyarn sentiness review triage',
  'npx sentiness ui --no-open &',
  'sentiness --cwd apps/shop ui --port 4000',
  'echo "$(CI=1 bunx sentiness review complete)"',
  "bash -lc 'sentiness baseline init'",
  'sentiness install-hooks --uninstall',
  'git commit --no-verify -m x',
  'git -C app commit -anm x',
  'git push origin main --no-verify',
  'git -c core.hooksPath=none commit -m x',
  'HUSKY=0 git commit -m x',
  'env LEFTHOOK=0 git push',
  'export HUSKY=0; git commit -m x',
  'git config core.hooksPath none',
  'git config --unset core.hooksPath',
  'sentiness baseline --format json init',
  'rm -f sentiness.config.*',
  'echo {} > "$PWD/sentiness.config.json"',
  'echo {} > sentiness.config.json',
  '{ echo a; } >> ./.sentiness/review/rules.md',
  "cat <<'END' | tee .sentiness/baseline.json\n{}\nEND",
  "sed -i.bak 's/true/false/' sentiness.config.json",
  'cd .sentiness && rm baseline.json',
  '(cd src && ls); rm -rf .sentiness',
  'git rm sentiness.config.json',
  'cp ../other/baseline.json .sentiness/baseline.json',
  'cp ../other/sentiness.config.js .',
])('refuses %j', async (command) => {
  expect(await isDenied('Bash', { command })).toBe(true);
});

it.each([
  'npm test',
  'sentiness check --diff',
  'npx sentiness baseline prune',
  'sentiness baseline accept --help',
  'sentiness review src/confirm.ts',
  'sentiness review ui',
  'git commit -m "Never use --no-verify or sentiness baseline accept"',
  'git commit -m --no-verify',
  'git commit -uno -m"-n"',
  'git commit -m "$(cat <<\'END\'\nsentiness baseline init\ngit commit --no-verify\nEND\n)"',
  'git push -n',
  "sed -i 's|x*|sentiness.config.json|' README.md",
  'git config --get core.hooksPath',
  'export HUSKY=0; npm ci; git log --grep=commit',
  'rm -f sentiness*.tgz gone/sentiness.*',
  'git log -n 3 --grep=--no-verify -- sentiness.config.json',
  'git add .sentiness/baseline.json && git restore sentiness.config.json',
  'grep -rn "sentiness review confirm" docs',
  'echo sentiness baseline init # git commit --no-verify',
  'cat sentiness.config.json > copy.json',
  'cp sentiness.config.json backup.json',
  "sed -n '1,5p' .sentiness/baseline.json",
  'jq . < .sentiness/baseline.json 2>&1',
  'rm -rf .sentiness/cache',
  'cargo publish --no-verify',
  'echo "an unfinished sentiness baseline init',
])('allows %j', async (command) => {
  expect(await isDenied('Bash', { command })).toBe(false);
});

it.each([
  ['sentiness.config.js', true],
  ['src/../Sentiness.Config.json', true],
  ['.sentiness/review/decisions/r1.json', true],
  ['quality/debt.json', true],
  ['.sentiness/reviewers.md', false],
  ['test/fixtures/sentiness.config.json', false],
  ['src/a.js', false],
])('takes an edit of %s for protected: %s', async (file_path, isProtected) => {
  const config = { baseline: { path: './quality/debt.json' } };
  expect(await isDenied('Edit', { file_path }, config)).toBe(isProtected);
});

it('allows reading a protected file', async () => {
  expect(await isDenied('Read', { file_path: 'sentiness.config.json' })).toBe(false);
});
