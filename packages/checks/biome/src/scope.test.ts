import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTool } from '@sentiness/check-sdk';
import { makeContext, packageFolder, TestProject } from '@sentiness/test-utils';
import { expect, it } from 'vitest';
import biomeCheck from './index.js';
import { CROSS_FILE_RULES } from './scope.js';

const BIOME = packageFolder('@biomejs/biome', import.meta.url);
const projectWith = (files) => new TestProject(files).install({ '@biomejs/biome': BIOME });
const scopeOf = (project, overrides) =>
  biomeCheck.scope(makeContext(biomeCheck, project, overrides));

const rules = (groups) => ({ linter: { rules: groups } });
const PLAIN = rules({ recommended: false, suspicious: { noDebugger: 'error' } });
const CYCLES = rules({ suspicious: { noImportCycles: { level: 'warn' } } });
const root = (config) => ({ 'biome.json': config });
const shared = (config) => ({
  ...root({ extends: ['@acme/lint/biome'] }),
  'node_modules/@acme/lint/package.json': { exports: { './biome': { biome: './b.jsonc' } } },
  'node_modules/@acme/lint/b.jsonc': config,
});

it.each(
  Object.entries({
    'no config': {},
    'plain rules': root(PLAIN),
    'a BOM and comments': { 'biome.jsonc': '\uFEFF// Ours\r\n{ "linter": {}, }' },
    'cross-file rules that are off': root(rules({ suspicious: { noImportCycles: 'off' } })),
    'per-file domains': root({ linter: { domains: { react: 'all', project: 'none' } } }),
    'a plain nested config': { ...root(PLAIN), 'a/biome.json': { extends: '//' } },
    'a plain shared config': shared(PLAIN),
    'a shared config given by its path': {
      ...root({ extends: ['./node_modules/lint/biome.json'] }),
      'node_modules/lint/package.json': {},
      'node_modules/lint/biome.json': PLAIN,
    },
    'configs that extend each other': {
      ...root({ extends: ['./a.json'] }),
      'a.json': { extends: ['./biome.json'] },
    },
  }),
)('is per file with %s', async (_, files) => {
  expect(await scopeOf(projectWith(files))).toBe('file');
});

it.each(
  Object.entries({
    'a project rule': root(CYCLES),
    'a nursery rule': root(rules({ nursery: { noFloatingPromises: 'error' } })),
    'the types domain': root({ linter: { domains: { types: 'recommended' } } }),
    'a whole group': root(rules({ correctness: 'error' })),
    'every rule': root(rules({ preset: 'all' })),
    "all of a group's rules": root(rules({ correctness: { all: true } })),
    'a Tailwind stylesheet': root({ tailwind: { stylesheet: './app.css' } }),
    'an override': root({ overrides: [{ includes: ['src/**'], ...CYCLES }] }),
    'a nested config': { ...root(PLAIN), 'a/b/.biome.jsonc': { root: false, ...CYCLES } },
    'an extended file': { ...root({ extends: ['lint/base.json'] }), 'lint/base.json': CYCLES },
    'a shared config': shared(CYCLES),
    'a path that its package does not export': {
      ...shared(PLAIN),
      ...root({ extends: ['@acme/lint/other'] }),
    },
    'an extended file outside the project': root({ extends: ['../base.json'] }),
    'a root config above the project': root({ extends: '//' }),
    'a broken config': root('{'),
  }),
)('is cross-file with %s', async (_, files) => {
  expect(await scopeOf(projectWith(files))).toBe('cross-file');
});

it('is cross-file when the config could change unseen', async () => {
  expect(await scopeOf(projectWith(root(PLAIN)), { projectFiles: [] })).toBe('cross-file');
  const linked = new TestProject({ 'package.json': {}, 'biome.json': PLAIN });
  const project = projectWith(root({ extends: ['lint/biome.json'] }));
  expect(await scopeOf(project.install({ lint: linked.root }))).toBe('cross-file');
});

it('is cross-file for a Biome whose rules are not known', async () => {
  const manifest = { version: '2.7.0', bin: { biome: 'bin/biome' } };
  const project = new TestProject({ 'node_modules/@biomejs/biome/package.json': manifest });
  expect(await scopeOf(project)).toBe('cross-file');
});

it('knows every stable rule that Biome puts in the project or types domain', async () => {
  const { $defs } = JSON.parse(readFileSync(join(BIOME, 'configuration_schema.json'), 'utf8'));
  const groups = 'A11y Complexity Correctness Performance Security Style Suspicious'.split(' ');
  const ctx = makeContext(biomeCheck, projectWith({}));
  const crossFile = [];
  for (const rule of groups.flatMap((group) => Object.keys($defs[group].properties))) {
    const { stdout } = await runTool(ctx, biomeCheck.tool, ['explain', rule]);
    if (/^- Name: (project|types)$/m.test(stdout)) crossFile.push(rule);
  }
  expect(crossFile.sort()).toEqual([...CROSS_FILE_RULES]);
});
