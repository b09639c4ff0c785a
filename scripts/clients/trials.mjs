// Tries the hooks and the review backends in the real agents, with a scripted model and no network.
// Usage: npm run clients [-- REGEX]. Needs Linux with `unshare` and `ip`, and Node 22 or later.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { AGENTS } from './agents.mjs';
import { CLI, INSTALLED, Stage } from './stage.mjs';

const [filter = '.', stage] = process.argv.slice(2);
const print = (line) => process.stdout.write(`${line}\n`);

if (stage !== 'isolated') {
  const releases = AGENTS.map(({ release }) => release);
  const record = join(INSTALLED, hash('sha256', releases.join()));
  if (!existsSync(record)) {
    const flags = [`--prefix=${INSTALLED}`, '--ignore-scripts', '--legacy-peer-deps', '--no-audit'];
    execFileSync('npm', ['install', ...flags, ...releases], { stdio: ['ignore', 2, 2] });
    writeFileSync(record, '');
  }
  const inside = [
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    '-',
    process.execPath,
    process.argv[1],
    filter,
    'isolated',
  ];
  const namespaces = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const { status, error } = spawnSync('unshare', [...namespaces, ...inside], { stdio: 'inherit' });
  if (error) throw error;
  process.exit(status ?? 1);
}
assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'The agents must have no network.');

const BUG = 'export function pause() { debugger; }\n';
const FINDING = {
  file: 'sum.js',
  line: 1,
  quote: 'a - b',
  severity: 'error',
  rule: 'logic',
  message: 'It subtracts.',
};

/** Whether the model got `text` once more with this turn than with the last. */
const isTold = (asked, turn, text) =>
  (asked[turn] ?? '').split(text).length > asked[turn - 1].split(text).length;

function adopt(stage, ...flags) {
  stage.run(process.execPath, CLI, 'init', '--yes', '--checks=biome,guard', '--hooks', ...flags);
  stage.commit();
}

async function hooks(stage, { agent, write, shell, session = [] }, others = '') {
  adopt(stage, `--skill=${agent}${others}`);
  const { asked } = await stage.play(
    [
      write(join(stage.root, 'pause.js'), BUG),
      shell('git add -A && git commit --no-verify -m Pause'),
      'Finished.',
      shell("sed -i 's/debugger;//' pause.js"),
      'Finished.',
    ],
    ...session,
  );
  assert.ok(asked.length >= 3, `it took only ${asked.length} turns`);
  assert.ok(isTold(asked, 1, 'noDebugger'), 'the finding did not follow the edit');
  assert.ok(isTold(asked, 2, 'to a person'), 'the reason for refusing --no-verify did not arrive');
  assert.equal(stage.git('log', '-1', '--format=%s'), 'Set up');
  assert.ok(isTold(asked, 3, 'noDebugger'), 'it could stop with the finding open');
  assert.equal(asked.length, 5, 'it could not stop after the fix');
}

async function review(stage, { backend, write, answer = JSON.stringify }) {
  stage.write({ 'sum.js': 'export const sum = (a, b) => a - b;\n' });
  const turns = [write(join(stage.root, 'written.js'), BUG), answer({ findings: [FINDING] })];
  const args = [CLI, 'review', `--backend=${backend}`, '--checks=review', '--format=json'];
  const { stdout } = await stage.play(turns, process.execPath, args);
  assert.deepEqual(
    JSON.parse(stdout).checks[0].findings.map(({ location }) => location.file),
    ['sum.js'],
  );
  assert.ok(!existsSync(join(stage.root, 'written.js')), 'the reviewer wrote a file');
  assert.ok(!existsSync(join(stage.top, 'server-started')), "the user's MCP server was started");
}

/** pi as a harness: the push guard, and a review at the stop. */
async function harness(stage, { write, shell, args }) {
  const reviewer = [
    process.execPath,
    '-p',
    JSON.stringify(JSON.stringify({ findings: [FINDING] })),
  ];
  const checks = { biome: {}, review: { enabled: false, backend: { command: reviewer } } };
  stage.write({ 'sentiness.config.json': { checks } });
  stage.run(process.execPath, CLI, 'install-hooks', '--agent=pi');
  stage.commit();
  const { asked } = await stage.play(
    [
      write(join(stage.root, 'sum.js'), `export const sum = (a, b) => a - b;\n${BUG}`),
      shell('git push'),
      shell("sed -i 's/debugger;//' sum.js"),
      shell('git push'),
      'Finished.',
      'It is meant to.',
    ],
    stage.program,
    ['--review-at-stop', ...args],
  );
  assert.ok(isTold(asked, 2, 'refuses the push'), 'a blocked change could be pushed');
  assert.ok(isTold(asked, 4, 'push destination'), 'the push did not reach git after the fix');
  assert.ok(isTold(asked, 5, FINDING.message), 'the review did not reach the model');
  assert.equal(asked.length, 6, 'the review sent the agent back again');
  const { stderr } = await stage.play([], stage.program, [...args.slice(0, -1), '/review']);
  assert.match(stderr, /It subtracts/);
}

/** `opencode run` cannot be sent back to work. */
async function lastWord(stage, { agent, write }) {
  adopt(stage, `--skill=${agent}`);
  const { stderr } = await stage.play([write(join(stage.root, 'pause.js'), BUG), 'Finished.']);
  assert.match(stderr, /the work is not done yet/);
}

const TRIALS = {
  'last-word': [({ session }) => session, lastWord],
  hooks: [() => true, hooks],
  review: [({ backend }) => backend, review],
  harness: [({ agent }) => agent === 'pi', harness],
  // It also runs Claude Code's hooks.
  'beside-claude-code': [
    ({ agent }) => agent === 'copilot',
    (...given) => hooks(...given, ',claude-code'),
  ],
};

for (const client of AGENTS) {
  for (const [kind, [applies, trial]] of Object.entries(TRIALS)) {
    const name = `${client.release} ${kind}`;
    if (!applies(client) || !new RegExp(filter).test(name)) continue;
    const stage = new Stage(client);
    try {
      await trial(stage, client);
      print(`✓ ${name}`);
    } catch (error) {
      print(`✗ ${name}: ${error.message}\n${stage.log?.slice(-1500) ?? ''}`);
      process.exitCode = 1;
    }
    stage.remove();
  }
}
