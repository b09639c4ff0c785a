import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ancestors } from '@sentiness/check-sdk';
import { CONFIG_FILES } from '../config/config-files.js';

/**
 * The project that a hook was installed for, found without starting git. `inside` is its path in
 * the repository, and `cwd` is anywhere in the checkout: an agent's shell wanders.
 */
export function locateProject(cwd: string, inside: string): string {
  const folders = ancestors(cwd).filter((folder) => existsSync(folder));
  const isCheckout = (folder: string): boolean => existsSync(join(folder, '.git'));
  const isConfigured = (folder: string): boolean =>
    CONFIG_FILES.some((name) => existsSync(join(folder, inside, name)));
  const top =
    folders.find((folder) => isCheckout(folder) && isConfigured(folder)) ??
    folders.find((folder) => isCheckout(folder) || isConfigured(folder));
  return join(top ?? cwd, inside);
}
