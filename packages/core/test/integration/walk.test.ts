// A random walk among all that a config can consult. The tools, run bare, must agree too.
import { spawnSync } from 'node:child_process';
import { cleanEnv, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import { BIOME, CONFIG, ESLINT, startBranch, TYPESCRIPT } from '../support/projects.js';
import {
  drawSteps,
  pick,
  STEPS,
  type Step,
  toggle,
  verdictOf,
  type World,
} from '../support/walk.js';

const level = (n: number) => pick(['error', 'off', 'warn'], n);
const sources = ({ project }: World) => project.list('src/').filter((file) => file.endsWith('.ts'));

// Each line is JavaScript too, so that ESLint needs no parser for it.
const line = (n: number) =>
  pick(
    [
      `export const a${n} = Math.abs(${n});`,
      `export const b${n} = Math.abs(${n}) == 1;`,
      `export var c${n} = ${n};`,
      `export function d${n}() { debugger; }`,
      `export const e${n} = Math.abs(rate) + Math.abs(id) + Math.abs(unit) + ${n};`,
    ],
    n,
  );
const source = (n: number) =>
  `import { rate } from 'rates';\nimport { id } from '#client';\nimport { unit } from '#units';\n${line(n)}\n${line(n + 4)}\n`;

const ESLINT_CONFIG = `import fs from 'node:fs';
import shared from '#rules';
import team from 'rates/rules.js';
const local = fs.existsSync('local.json') ? JSON.parse(fs.readFileSync('local.json')) : {};
const strict = process.env.STRICT ? { eqeqeq: 'error' } : {};
export default [{ files: ['src/**/*.ts'], rules: { 'linebreak-style': 'warn', ...shared, ...team, ...local, ...strict } }];
`;

const VCS = { enabled: true, clientKind: 'git', useIgnoreFile: true };
const biomeRules = (n: number) => ({
  rules: { preset: 'none', suspicious: { noDebugger: level(n), noVar: 'error' } },
});

const SETTINGS: Record<string, Step> = {
  'edit the shared rules': ({ project }, n) =>
    project.write({ 'lint/rules.js': `export default { eqeqeq: '${level(n)}' };\n` }),
  "edit Biome's config": ({ project }, n) =>
    project.write({
      'biome.json': { vcs: VCS, files: { includes: ['src/**'] }, linter: biomeRules(n) },
    }),
  'edit the compiler options': ({ project }, n) => {
    const options = { module: 'preserve', lib: ['es5'], types: [], strict: n % 2 === 0 };
    project.write({ 'tsconfig.json': { compilerOptions: options, include: ['src'] } });
  },
  'generate the client': ({ project }, n) =>
    project.write({
      'gen/client.ts': `export declare const id: ${pick(['1', '"1"', 'null'], n)};`,
    }),
  'install a package': ({ project }, n) =>
    project.write({
      'package.json': {
        type: 'module',
        imports: {
          '#rules': './lint/rules.js',
          '#client': './gen/client.ts',
          '#units': './units/a.ts',
        },
        dependencies: { rates: `${n % 2}.0.0` },
      },
      'node_modules/rates/package.json': { type: 'module', version: `${n % 2}.0.0` },
      'node_modules/rates/index.d.ts': `export const rate: ${pick(['number', 'string'], n)};`,
      'node_modules/rates/rules.js': `export default { 'no-var': '${level(n % 2)}' };`,
    }),
};

function onSource(edit: (project: TestProject, file: string, n: number) => unknown): Step {
  return (world, n) => edit(world.project, pick(sources(world), n >> 4), n);
}

const ALL: Record<string, Step> = {
  ...SETTINGS,
  'add a line': onSource((project, file, n) => project.append(file, `${line(n)}\n`)),
  'rewrite a file': onSource((project, file, n) => project.write({ [file]: source(n) })),
  'move a file': onSource((project, file, n) => project.move(file, `src/deep/m${n}.ts`)),
  'add a file': ({ project }, n) => project.write({ [`src/n${n}.ts`]: source(n) }),
  'toggle ignored rules': ({ project }, n) =>
    toggle(project, 'local.json', { 'no-debugger': level(n) }),
  'toggle an ignored config': ({ project }, n) =>
    toggle(project, 'src/deep/biome.json', { root: false, linter: biomeRules(n) }),
  'toggle a variable': (world) => {
    world.env = world.env.STRICT ? {} : { STRICT: '1' };
  },
  'swap the line endings': onSource((project, file) => {
    const text = project.read(file);
    project.write({ [file]: text.replace(/\r?\n/g, text.includes('\r') ? '\n' : '\r\n') });
  }),
  'set how git converts them': ({ project }, n) =>
    project.git('config', 'core.autocrlf', pick(['input', 'false'], n)),
  'ignore a tracked file in private': ({ project }, n) =>
    project.write({ '.git/info/exclude': pick(['/src/a.ts\n', ''], n) }),
  'edit the submodule': ({ project }, n) => {
    project.write({ 'units/a.ts': `export const unit = ${pick(['1', '"1"'], n)}; // ${n}\n` });
    if (n & 16) project.git('-C', 'units', 'commit', '-qam', 'Edit');
  },
  'stage a file': onSource((project, file) => project.git('add', file)),
  commit: ({ project }) => project.commit(),
  'switch the branch': ({ project }, n) =>
    project.commit().git('checkout', '-q', pick(['main', 'work'], n)),
};

/** The findings of each tool, as `file:line`. */
function bareFindings({ project, env }: World): Record<string, readonly string[]> {
  const run = (program: string, ...args: string[]) =>
    spawnSync(process.execPath, [`node_modules/${program}`, ...args], {
      cwd: project.root,
      env: { ...cleanEnv(), ...env },
      encoding: 'utf8',
    }).stdout;
  const biome = JSON.parse(
    run('@biomejs/biome/bin/biome', 'lint', '--reporter=json', '--max-diagnostics=none', 'src'),
  );
  const eslint = JSON.parse(run('eslint/bin/eslint.js', '--format=json', 'src'));
  const tsc = run('typescript/bin/tsc', '--noEmit').matchAll(/^(.+)\((\d+),\d+\): error/gm);
  return {
    biome: biome.diagnostics.map(({ location }) => `${location.path}:${location.start.line}`),
    eslint: eslint.flatMap(({ filePath, messages }) =>
      messages.map((one) => `${filePath.slice(project.root.length + 1)}:${one.line}`),
    ),
    tsc: Array.from(tsc, ([, file, row]) => `${file}:${row}`),
  };
}

it(`agrees with itself and the tools for ${STEPS} steps`, { timeout: STEPS * 60_000 }, async () => {
  const project = new TestProject({
    '.gitignore': 'node_modules\ngen\nlocal.json\n/src/deep/biome.json\n',
    [CONFIG]: { checks: { biome: {}, eslint: {}, tsc: {}, guard: {} } },
    'eslint.config.js': ESLINT_CONFIG,
    'src/a.ts': source(1),
    'src/deep/b.ts': source(3),
  }).install({ ...BIOME, ...ESLINT, ...TYPESCRIPT });
  const units = new TestProject({ 'a.ts': 'export const unit = 1;\n' }).commit();
  project.commit().git('-c', 'protocol.file.allow=always', 'submodule', 'add', units.root, 'units');
  const world: World = { project, env: {} };
  for (const step of Object.values(SETTINGS)) step(world, 0);
  startBranch(project);

  const story: string[] = [];
  for (const [name, n, mode] of drawSteps(Object.keys(ALL))) {
    const flags = pick([[], ['--diff'], ['--staged']], mode);
    story.push(`${name} (${n}) ${flags}`);
    const told = story.join('\n');
    ALL[name]?.(world, n);
    const warm = await verdictOf(world, ...flags);
    expect(warm, told).toEqual(await verdictOf(world, ...flags, '--no-cache'));
    expect(warm.checks.flatMap((one) => one.errorMessage ?? [])).toEqual([]);
    if (flags.length > 0) continue;
    // With no baseline and no base to excuse them, all findings are reported.
    for (const [id, places] of Object.entries(bareFindings(world)))
      expect(warm.checks.find((one) => one.id === id)?.places, told).toEqual(places.toSorted());
  }
});
