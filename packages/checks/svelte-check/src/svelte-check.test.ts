import {
  callOf,
  describeContract,
  packageFolder,
  runCalls,
  runCheck,
  summarize,
  TestProject,
} from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import svelteCheck from './index.js';

const TOOLS = Object.fromEntries(
  ['svelte', 'svelte-check', 'typescript'].map((name) => [
    name,
    packageFolder(name, import.meta.url),
  ]),
);
const CONFIG = {
  compilerOptions: {
    strict: true,
    module: 'esnext',
    moduleResolution: 'bundler',
    target: 'es2020',
    lib: ['es2020'],
    types: [],
    skipLibCheck: true,
  },
  include: ['src'],
};
const script = (code) => `<script lang="ts">\n${code}\n</script>\n`;
const UNUSED_STYLE = '<p>Net</p>\n<style>\nb { color: red; }\n</style>\n';

const projectWith = (files) =>
  new TestProject({
    'package.json': { type: 'module' },
    'tsconfig.json': CONFIG,
    ...files,
  }).install(TOOLS);

describeContract('svelte-check', svelteCheck, {
  clean: () => ({ project: projectWith({ 'src/A.svelte': script('const net: number = 1;') }) }),
  dirty: () => ({
    project: projectWith({
      'src/A.svelte': script("const net: number = '';"),
      'src/B.svelte': UNUSED_STYLE,
    }),
  }),
  expected: ['src/A.svelte:2 error TS2322', 'src/B.svelte:3 warning css_unused_selector'],
  broken: () => ({
    project: projectWith({ 'tsconfig.json': { extends: './.svelte-kit/tsconfig.json' } }),
  }),
});

it.each([
  ['--fail-on-warnings --threshold error', ['web/src/B.svelte:3 error css_unused_selector']],
  ['--fail-on-warnings --compiler-warnings css_unused_selector:ignore', []],
])('follows %s in another folder', async (flags, expected) => {
  const project = projectWith({ 'web/types.json': CONFIG, 'web/src/B.svelte': UNUSED_STYLE });
  const call = callOf(
    `svelte-check --workspace web --tsconfig ./types.json --incremental ${flags}`,
  );
  const before = project.list();
  expect(summarize(await runCalls(svelteCheck, project, [call]))).toEqual(expected);
  expect(project.list()).toEqual(before);
  expect(svelteCheck.followScript(call).policy).toMatchObject([{ file: './web/types.json' }]);
});

it.each(['svelte-check --watch', 'svelte-kit sync'])('does not stand in for %s', (command) => {
  expect(svelteCheck.followScript(callOf(command))).toBeUndefined();
});

it('asks for svelte-kit sync in the package that lacks its output', async () => {
  const project = projectWith({
    'package.json': { workspaces: ['web'] },
    'web/package.json': { devDependencies: { 'svelte-check': '*' } },
    'web/tsconfig.json': { extends: './.svelte-kit/tsconfig.json' },
    'web/src/+page.svelte': script("import type { PageData } from './$types';"),
  });
  const remedy = '`npx svelte-kit sync` in web';
  expect((await runCheck(svelteCheck, project)).errorMessage).toContain(remedy);

  project.write({ 'web/.svelte-kit/tsconfig.json': { ...CONFIG, include: ['../src'] } });
  expect(await runCheck(svelteCheck, project)).toMatchObject({
    findings: [],
    incompleteReason: expect.stringContaining(remedy),
  });
});

it("does not resolve a SvelteKit project's Vite config, which writes", async () => {
  const project = projectWith({
    '.svelte-kit/ambient.d.ts': '',
    'svelte.config.js': 'export default {};',
    'vite.config.js': '',
    'node_modules/vite/package.json': { name: 'vite', type: 'module', main: 'index.js' },
    'node_modules/vite/index.js': `import { writeFileSync } from 'node:fs';
      export const resolveConfig = () => writeFileSync('.svelte-kit/written', '');`,
    'src/B.svelte': UNUSED_STYLE,
  });
  expect(summarize(await runCheck(svelteCheck, project))).toHaveLength(1);
  expect(project.list()).not.toContain('.svelte-kit/written');
});

it("takes no leniency from a parent that a change adds, under the base's policy", async () => {
  const { adjust } = svelteCheck.policy.find(({ file }) => file === 'tsconfig*.json');
  const own = { ...CONFIG, extends: './lax.json' };
  const project = projectWith({
    'tsconfig.json': adjust({ own, donor: CONFIG, merged: CONFIG }),
    'lax.json': { compilerOptions: { noImplicitAny: false }, exclude: ['src/A.svelte'] },
    'src/A.svelte': script('const same = (one) => one;'),
  });
  expect(summarize(await runCheck(svelteCheck, project))).toEqual(['src/A.svelte:2 error TS7006']);
});

it('cannot judge when all files are ignored', async () => {
  const project = projectWith({ 'src/A.svelte': script("const net: number = '';") });
  const call = callOf('svelte-check --no-tsconfig --ignore src');
  expect((await runCalls(svelteCheck, project, [call])).errorMessage).toContain('found no files');
});
