import { expect, it } from 'vitest';
import { referencesIn } from './references.js';

const YAML =
  'extends: ./base.yml\noverrides:\n  - files: "*.ts"\n    plugins:\n      - ./rules.js\n';

it.each([
  ['.eslintrc.yml', YAML],
  ['.eslintrc', `\uFEFF# Shared\n${YAML}`.replaceAll('\n', '\r\n')],
  [
    '.eslintrc',
    '{\n"extends": "./base.yml", // Shared\n"overrides": [{ "plugins": ["./rules.js"] }] }',
  ],
])('finds what %s extends and loads', async (path, text) => {
  expect((await referencesIn(path, text)).loaded).toEqual(['./base.yml', './rules.js']);
});

it('leaves a damaged config to its tool', async () => {
  expect((await referencesIn('.eslintrc.yml', 'extends: [./base.yml\n')).loaded).toEqual([]);
});
