// Loads configs as ESLint does. It runs in a process of its own, since a config can do anything.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Linter } from 'eslint';

/** The parts of a config object that matter here. The check validates what is made of them. */
type Config = Pick<Linter.Config, 'plugins' | 'rules' | 'processor'> & {
  readonly languageOptions?: {
    readonly parser?: { readonly meta?: { readonly name?: string }; readonly name?: string };
    readonly parserOptions?: Linter.ParserOptions;
  };
};
type Configs = Config | readonly Configs[];

const [summaryFile = '', eslintManifest = '', ...configFiles] = process.argv.slice(2);

async function load(file: string): Promise<Configs | undefined> {
  if (!file.endsWith('ts')) return (await import(pathToFileURL(file).href)).default;
  const { createJiti }: typeof import('jiti') = createRequire(eslintManifest)('jiti');
  return createJiti(file).import<Configs>(file, { default: true });
}

function isList(configs: Configs): configs is readonly Configs[] {
  return Array.isArray(configs);
}

function isOn(setting: unknown): boolean {
  const [level] = [setting].flat();
  return level !== 0 && level !== 'off';
}

function summarise(configs: Configs): readonly object[] {
  if (isList(configs)) return configs.flatMap(summarise);
  const { plugins, rules, processor, languageOptions } = configs;
  const { parser, parserOptions: options } = languageOptions ?? {};
  return [
    {
      plugins: Object.keys(plugins ?? {}),
      parser: parser ? (parser.meta?.name ?? parser.name ?? '') : undefined,
      hasRules: Object.values(rules ?? {}).some(isOn),
      hasOwnProcessor: typeof processor === 'object',
      usesTypes: Boolean(options?.project || options?.projectService || options?.programs),
    },
  ];
}

const loaded: Configs[] = [];
for (const file of configFiles) loaded.push((await load(file)) ?? []);
writeFileSync(summaryFile, JSON.stringify(summarise(loaded)));
// A config may have left a timer or a worker running.
process.exit(0);
