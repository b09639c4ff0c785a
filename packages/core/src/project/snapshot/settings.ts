// What git is told outside the committed files, and which changes what tools see.
import { join, resolve } from 'node:path';
import { readBytesIfPresent } from '@sentiness/kit/disk';
import type { Environment } from '../../system/host.js';

export type GitSettings = {
  /** The rules of `core.excludesFile` and `.git/info/exclude`. */
  readonly privateIgnores: readonly string[];
  /** The lines of `core.attributesFile` and `.git/info/attributes`. */
  readonly privateAttributes: readonly string[];
  /** The settings on line endings and filters. */
  readonly conversions: ReadonlyMap<string, string>;
};

export const SETTINGS_QUERY: readonly string[] = [
  'config',
  '-z',
  '--get-regexp',
  '^(core\\.(excludesfile|attributesfile|autocrlf|eol)|filter\\..*)$',
];

function rulesIn(file: string): readonly string[] {
  const lines = readBytesIfPresent(file)?.toString().split(/\r?\n/) ?? [];
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#'));
}

/** `answer` is git's to `SETTINGS_QUERY`. */
export function readSettings(
  answer: string,
  { root, commonFolder }: { readonly root: string; readonly commonFolder: string },
  env: Environment,
): GitSettings {
  const records = [...answer.matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g)];
  const config = new Map(records.map(([, key = '', value = 'true']) => [key, value]));
  const home = env.HOME ?? env.USERPROFILE ?? '';
  const usersFolder = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git');
  const rulesOf = (key: string, usersFile: string, clonesFile: string): readonly string[] => {
    const named = config.get(key)?.replace(/^~(?=\/)/, () => home);
    const files = [named ?? join(usersFolder, usersFile), join(commonFolder, 'info', clonesFile)];
    return files.flatMap((file) => rulesIn(resolve(root, file)));
  };
  return {
    privateIgnores: rulesOf('core.excludesfile', 'ignore', 'exclude'),
    privateAttributes: rulesOf('core.attributesfile', 'attributes', 'attributes'),
    conversions: new Map([...config].filter(([key]) => !key.endsWith('file'))),
  };
}
