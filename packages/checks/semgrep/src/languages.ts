// semgrep leaves out some files without a word. To notice, we must know which its rules are for.
import { extname, join } from 'node:path';
import { CheckFailure, type FileSystem } from '@sentiness/check-sdk';
import { messageOf, parseValue } from '@sentiness/kit';
import { parseYaml } from '@sentiness/kit/yaml';
import * as z from 'zod/mini';
import { isPack } from './rule-sources.js';

const LANGUAGES: readonly Readonly<Record<'names' | 'extensions', readonly string[]>>[] = [
  { names: ['javascript', 'js'], extensions: ['.js', '.jsx', '.mjs', '.cjs'] },
  { names: ['typescript', 'ts'], extensions: ['.ts', '.tsx'] },
  { names: ['python', 'python3', 'py'], extensions: ['.py'] },
  { names: ['go', 'golang'], extensions: ['.go'] },
  { names: ['java'], extensions: ['.java'] },
  { names: ['kotlin', 'kt'], extensions: ['.kt'] },
  { names: ['csharp', 'c#'], extensions: ['.cs'] },
  { names: ['php'], extensions: ['.php'] },
  { names: ['ruby'], extensions: ['.rb'] },
  { names: ['rust'], extensions: ['.rs'] },
];

const ruleFileSchema = z.object({
  rules: z.optional(
    z.array(
      z.object({ languages: z.optional(z.array(z.string())), paths: z.optional(z.unknown()) }),
    ),
  ),
});

// In a folder of rules, these hold test cases.
const RULE_TEST = /\.(test|fixed)\.ya?ml$/;

async function ruleFilesIn(fs: FileSystem, folder: string): Promise<readonly string[]> {
  const files: string[] = [];
  for (const name of await fs.readDir(folder)) {
    const path = join(folder, name);
    if (name.startsWith('.') || name === 'node_modules') continue;
    if ((await fs.stat(path)).isDirectory) files.push(...(await ruleFilesIn(fs, path)));
    else if (/\.ya?ml$/.test(name) && !RULE_TEST.test(name)) files.push(path);
  }
  return files;
}

function readRules(text: string, path: string): unknown {
  try {
    return parseYaml(text) ?? {};
  } catch (cause) {
    throw new CheckFailure(`${path} is not valid YAML. Fix it: ${messageOf(cause)}`, { cause });
  }
}

/** The languages of the rules that are not limited to some paths. */
async function localLanguages(fs: FileSystem, source: string): Promise<readonly string[]> {
  const files = (await fs.stat(source)).isDirectory ? await ruleFilesIn(fs, source) : [source];
  const names: string[] = [];
  for (const file of files) {
    const content = readRules(await fs.readFile(file), file);
    const { rules = [] } = await parseValue(ruleFileSchema, content, file);
    names.push(...rules.flatMap(({ languages = [], paths }) => (paths ? [] : languages)));
  }
  return names.map((name) => name.toLowerCase());
}

/** A pack's rules cannot be read, but its name and what it scanned show its languages. */
function packLanguages(pack: string, scanned: readonly string[]): readonly string[] {
  const seen = new Set(scanned.map((file) => extname(file)));
  const shown = LANGUAGES.filter(({ extensions }) => extensions.some((each) => seen.has(each)));
  return [pack.replace(/^p\//, ''), ...shown.flatMap(({ names }) => names)];
}

/** The extensions of the files that some rule certainly applies to. */
export async function coveredExtensions(
  fs: FileSystem,
  configs: readonly string[],
  scanned: readonly string[],
): Promise<readonly string[]> {
  const covered: string[] = [];
  for (const config of configs) {
    covered.push(
      ...(isPack(config) ? packLanguages(config, scanned) : await localLanguages(fs, config)),
    );
  }
  return LANGUAGES.filter(({ names }) => names.some((name) => covered.includes(name))).flatMap(
    ({ extensions }) => extensions,
  );
}
