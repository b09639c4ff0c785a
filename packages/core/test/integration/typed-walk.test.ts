// A random walk among all that a file's types can depend on, with workers that are killed at random.
import { setTimeout as delay } from 'node:timers/promises';
import { hasErrorCode } from '@sentiness/kit';
import { expect, it } from 'vitest';
import { CONFIG, PRETTIER, startBranch } from '../support/projects.js';
import {
  isolateWorkers,
  PARSER_OPTIONS,
  tsconfig,
  typedConfig,
  typedProject,
  workersOf,
} from '../support/typed.js';
import {
  drawSteps,
  pick,
  STEPS,
  type Step,
  toggle,
  verdictOf,
  type World,
} from '../support/walk.js';

const MODULES = [0, 1, 2, 3, 4];
const MODES = [[], [], ['--diff'], ['--diff', '--trigger=post-edit'], ['--staged']];

// Each run loads the config three times. With the parser and two rules loaded on demand, that is quick.
const LEAN_IMPORT = `import { createRequire } from 'node:module';
const load = createRequire(import.meta.resolve('typescript-eslint'));
const rule = (name) => createRequire(load.resolve('@typescript-eslint/eslint-plugin'))('./rules/' + name).default;
const ts = {
  parser: { meta: { name: 'typescript-eslint/parser' }, parseForESLint: (...given) => load('@typescript-eslint/parser').parseForESLint(...given) },
  plugin: { rules: { get 'no-floating-promises'() { return rule('no-floating-promises'); }, get 'no-unsafe-call'() { return rule('no-unsafe-call'); } } },
};`;
const configOf = (options: object) => typedConfig(options).replace(/^import.*/, LEAN_IMPORT);

const result = (n: number) => pick(['void', 'Promise<void>'], n >> 3);
const declared = (n: number) => `export declare function act(): ${result(n)};\n`;

/** Where a module gets its `act` from. */
const ORIGINS = [
  (n: number) => declared(n),
  ...['./barrel', '@alias', './lib', '../gen/client', 'rates'].map(
    (from) => () => `export { act } from "${from}";\n`,
  ),
  () => 'export const act = flush;\n',
  () => 'export const act = maybeGlobal;\n',
  () => 'import type { Hooks } from "./hooks";\nexport declare const act: Hooks["run"];\n',
  () =>
    'import data from "./data.json";\nexport declare const act: () => typeof data.late extends string ? Promise<void> : void;\n',
];

/** Types pass only from earlier modules to later ones, but imports may form cycles. */
function source(index: number, n: number): string {
  const passesOn = index > 0 && n & 1;
  const own = passesOn
    ? `export { act } from "./m${(n >> 1) % index}";\n`
    : pick(ORIGINS, n >> 5)(n);
  const used = pick(MODULES, n >> 10);
  const calls = `export function use(): void {\n  other();\n  const sure: void = other();\n}\n`;
  return `import { act as other } from "./m${used}";\n${own}${calls}`;
}

const SETTINGS: Record<string, Step> = {
  'retarget the barrel': ({ project }, n) =>
    project.write({ 'src/barrel.ts': `export * from "./${pick(['one', 'two'], n)}";\n` }),
  'edit behind the barrel': ({ project }, n) =>
    project.write({ 'src/one.ts': declared(n), 'src/two.ts': declared(n >> 1) }),
  'edit a global': ({ project }, n) =>
    project.write({ 'src/globals.d.ts': `declare function flush(): ${result(n)};\n` }),
  'edit the JSON module': ({ project }, n) =>
    project.write({ 'src/data.json': `{ "late": ${pick(['1', '"1"'], n)} }\n` }),
  'retarget the alias': ({ project }, n) => {
    const config = tsconfig({ paths: { '@alias': [`./src/${pick(['one', 'two'], n)}.ts`] } });
    const solution = { files: [], references: [{ path: './tsconfig.app.json' }] };
    const isSolution =
      (n >> 2) % 4 === 0 && !project.read('eslint.config.js').includes('"project"');
    project.write({ 'tsconfig.json': isSolution ? solution : config, 'tsconfig.app.json': config });
  },
  'generate the client': ({ project }, n) => project.write({ 'gen/client.ts': declared(n) }),
  'patch a package': ({ project }, n) =>
    project.write({ 'node_modules/rates/index.d.ts': declared(n) }),
};

const rewrite: Step = ({ project }, n) => {
  const index = pick(MODULES, n >> 14);
  project.write({ [`src/m${index}.ts`]: source(index, n) });
};

const ALL: Record<string, Step> = {
  ...SETTINGS,
  'rewrite a module': rewrite,
  'rewrite another': rewrite,
  'rewrite a third': rewrite,
  'add a line': ({ project }, n) =>
    project.append('src/one.ts', `export const a${n} ${pick(['=', ' ='], n)} 1;\n`),
  'break the syntax, or mend it': ({ project }, n) =>
    n % 4 === 0 ? project.write({ 'src/bad.ts': 'let (' }) : project.remove('src/bad.ts'),
  'remove a module': ({ project }, n) => project.remove(`src/m${pick(MODULES, n)}.ts`),
  'toggle a file that wins over a folder': ({ project }, n) =>
    toggle(project, 'src/lib.ts', declared(n | 8)),
  'toggle `declare global`': ({ project }, n) =>
    toggle(
      project,
      'src/ambient.ts',
      `export {};\ndeclare global {\n  function maybeGlobal(): ${result(n)};\n}\n`,
    ),
  'toggle an augmentation': ({ project }) =>
    toggle(
      project,
      'src/augment.ts',
      'export {};\ndeclare module "./hooks" {\n  interface Hooks {\n    run(): Promise<void>;\n  }\n}\n',
    ),
  'toggle a nested config': ({ project }) =>
    toggle(project, 'src/lib/tsconfig.json', { ...tsconfig(), include: ['.'] }),
  'choose another parser setup': ({ project }, n) =>
    project.write({
      'eslint.config.js': configOf(pick(Object.values(PARSER_OPTIONS), n)),
      'tsconfig.json': project.read('tsconfig.app.json'),
    }),
  "edit Prettier's config": ({ project }, n) =>
    project.write({ '.prettierrc': { printWidth: pick([80, 120], n) } }),
  'bump the version': ({ project }, n) =>
    project.write({
      'package.json': { type: 'module', version: `1.0.${n}` },
      'README.md': `# ${n}\n`,
    }),
  'stage the sources': ({ project }) => project.git('add', 'src'),
  commit: ({ project }) => project.commit(),
  'switch the branch': ({ project }, n) =>
    project.commit().git('checkout', '-q', pick(['main', 'work'], n)),
};

/** One time in eight, and at some moment of the run. */
async function killOne({ project }: World, n: number): Promise<void> {
  if (n % 8 > 0) return;
  await delay((n >> 3) % 400);
  const workers = await workersOf(project);
  try {
    if (workers.length > 0) process.kill(pick(workers, n >> 12).pid, 'SIGKILL');
  } catch (error) {
    if (!hasErrorCode(error, 'ESRCH')) throw error;
  }
}

it(`agrees with --no-cache for ${STEPS} steps`, { timeout: STEPS * 60_000 }, async () => {
  const project = typedProject({
    [CONFIG]: { checks: { eslint: {}, tsc: {}, prettier: { tasks: [{ targets: ['src'] }] } } },
    'eslint.config.js': configOf({ projectService: true }),
    'src/lib/index.ts': declared(0),
    'src/hooks.ts':
      'interface Usual {\n  run(): unknown;\n}\nexport interface Hooks extends Usual {}\n',
    ...Object.fromEntries(
      MODULES.map((index) => [`src/m${index}.ts`, source(index, index * 1056)]),
    ),
  }).install(PRETTIER);
  const world: World = { project, env: { NODE_COMPILE_CACHE: isolateWorkers() } };
  for (const step of Object.values(SETTINGS)) step(world, 4);
  startBranch(project);

  const story: string[] = [];
  for (const [name, n, mode] of drawSteps(Object.keys(ALL))) {
    const flags = pick(MODES, mode);
    story.push(`${story.length}: ${name} (${n}) ${flags}`);
    ALL[name]?.(world, n);
    const [warm] = await Promise.all([verdictOf(world, ...flags), killOne(world, mode >> 4)]);
    expect(
      warm.checks.flatMap((one) => one.errorMessage?.match(/.*(crash|exited|gave no).*/s) ?? []),
    ).toEqual([]);
    expect(warm, story.slice(-30).join('\n')).toEqual(
      await verdictOf(world, ...flags, '--no-cache'),
    );
  }
});
