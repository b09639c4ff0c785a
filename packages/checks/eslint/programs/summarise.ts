// Loads configs as ESLint does. It runs in a process of its own, since a config can do anything.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Linter } from 'eslint';

/** The parts of a config object that matter here. The check validates what is made of them. */
type Config = Pick<Linter.Config, 'plugins' | 'rules' | 'processor'> & {
  readonly filePath?: string;
  readonly languageOptions?: {
    readonly parser?: { readonly meta?: { readonly name?: string }; readonly name?: string };
    readonly parserOptions?: Linter.ParserOptions;
  };
};
type Configs = Config | readonly Configs[];

/** One of the objects that ESLint makes of an eslintrc file, with its `extends` and `overrides`. */
type Element = Pick<Config, 'plugins' | 'rules'> & {
  readonly filePath: string;
  readonly parser?: { readonly id: string };
  readonly parserOptions?: Linter.ParserOptions;
};
type Eslintrc = {
  readonly Legacy: {
    readonly ConfigArrayFactory: new (options: object) => { loadFile(file: string): Element[] };
  };
};

const [summaryFile = '', eslintManifest = '', kind, ...configFiles] = process.argv.slice(2);
const besideEslint = createRequire(eslintManifest);

function loadEslintrc(file: string): Configs {
  const { Legacy }: Eslintrc = besideEslint('@eslint/eslintrc');
  const { recommended, all } = besideEslint('@eslint/js').configs;
  const factory = new Legacy.ConfigArrayFactory({
    getEslintRecommendedConfig: () => ({ rules: recommended.rules }),
    getEslintAllConfig: () => ({ rules: all.rules }),
  });
  return Array.from(
    factory.loadFile(file),
    ({ filePath, plugins, rules, parser, parserOptions }) => ({
      filePath,
      ...(plugins && { plugins }),
      ...(rules && { rules }),
      languageOptions: {
        // A shared config names its parser by path.
        ...(parser && {
          parser: {
            name: parser.id
              .replaceAll('\\', '/')
              .replace(/^(.*node_modules\/)?@?|\/(dist\/)?index\.js$/g, ''),
          },
        }),
        ...(parserOptions && { parserOptions }),
      },
    }),
  );
}

async function load(file: string): Promise<Configs | undefined> {
  if (kind === 'eslintrc') return loadEslintrc(file);
  if (!file.endsWith('ts')) return (await import(pathToFileURL(file).href)).default;
  const { createJiti }: typeof import('jiti') = besideEslint('jiti');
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
  const { filePath, plugins, rules, processor, languageOptions } = configs;
  const { parser, parserOptions: options } = languageOptions ?? {};
  return [
    {
      file: filePath,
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
