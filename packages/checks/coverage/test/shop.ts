import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnv, packageFolder, TestProject } from '@sentiness/test-utils';
import { expect } from 'vitest';

export const installed = (name) => packageFolder(name, import.meta.url);

export const CART = `export function total(prices) {
  return prices.reduce((sum, price) => sum + price, 0);
}
`;
export const REFUND = `export function refund(price) {
  // Fees are kept.
  const fee = price / 10;
  return price - fee;
}
`;
export const TYPES =
  'export type Price = number;\nexport interface Cart {\n  prices: Price[];\n}\n';

export function shop(files = {}) {
  return new TestProject({
    '.gitignore': 'node_modules\ncoverage\n',
    'package.json': { type: 'module' },
    'src/cart.js': CART,
    'test/run.js': "import { total } from '../src/cart.js';\ntotal([1]);\n",
    ...files,
  }).commit();
}

export function node(project, ...args) {
  return spawnSync(process.execPath, args, { cwd: project.root, env: cleanEnv() }).status;
}

export function runC8(project, ...flags) {
  const c8 = [join(installed('c8'), 'bin/c8.js'), '-r', 'json', '-r', 'lcovonly', ...flags];
  expect(node(project, ...c8, process.execPath, 'test/run.js')).toBe(0);
  return project;
}
