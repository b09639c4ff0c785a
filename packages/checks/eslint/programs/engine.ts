// ESLint's own command line, run inside this process.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { intercept } from '@sentiness/kit/programs/disk';
import type { ESLint, Linter } from 'eslint';

type Cli = { execute(args: readonly string[], text: undefined, allowsFlat: true): Promise<number> };
type Classes = Readonly<Record<string, { readonly prototype?: object } | undefined>>;

/** A file's config, of either kind. */
type Config = Pick<Linter.Config, 'plugins' | 'rules' | 'processor'> & {
  readonly parser?: { readonly id: string } | null;
  readonly parserOptions?: Linter.ParserOptions;
  readonly languageOptions?: {
    readonly parser?: { readonly meta?: { readonly name?: string }; readonly name?: string };
    readonly parserOptions?: Linter.ParserOptions;
  };
};
type Configs = Partial<Record<'getConfig' | 'extractConfig', (path: string) => Config | undefined>>;

/** How a file is linted. */
export type Setup = {
  readonly path: string;
  readonly plugins: readonly string[];
  readonly parser: string | undefined;
  readonly parserOptions: Linter.ParserOptions;
  readonly hasProcessor: boolean;
  readonly hasRules: boolean;
};

function setupOf(path: string, configs: Configs): Setup | undefined {
  const config = configs.getConfig?.(path) ?? configs.extractConfig?.(path);
  if (config === undefined) return undefined;
  const flat = config.languageOptions?.parser;
  // A shared eslintrc config names its parser by path.
  const named = config.parser?.id
    .replaceAll('\\', '/')
    .replace(/^(.*node_modules\/)?@?|\/(dist\/)?index\.js$/g, '');
  return {
    path,
    plugins: Object.keys(config.plugins ?? {}).filter((name) => name !== '@'),
    parser: flat ? (flat.meta?.name ?? flat.name ?? '') : named,
    parserOptions: config.languageOptions?.parserOptions ?? config.parserOptions ?? {},
    hasProcessor: Boolean(config.processor),
    hasRules: Object.values(config.rules ?? {}).some(
      (one) => !/^(0|off)$/.test(String([one].flat()[0])),
    ),
  };
}

export class Engine {
  /** Stands around the linting of each file. */
  around: (setup: Setup | undefined, lint: () => unknown) => unknown = (_, lint) => lint();
  readonly #cli: Cli;
  #results: readonly ESLint.LintResult[] | undefined;
  #wanted: ReadonlySet<string> | undefined;
  #isLinting = false;

  constructor(folder: string) {
    // typescript-eslint goes by this to tell a single run from an editor.
    process.argv.splice(1, Number.POSITIVE_INFINITY, join(folder, 'bin/eslint.js'));
    const load = createRequire(join(folder, 'package.json'));
    this.#cli = load('./lib/cli.js');
    const all: Classes = { ...load('./lib/api.js'), ...load('./lib/unsupported-api.js') };
    const format = (results: readonly ESLint.LintResult[]): string => {
      this.#results = results;
      return '';
    };
    for (const name of ['ESLint', 'FlatESLint', 'LegacyESLint'])
      intercept(all[name]?.prototype ?? {}, 'loadFormatter', async () => ({ format }));
    intercept(all.Linter?.prototype ?? {}, 'verify', (call, args) => {
      // A rule may lint a text of its own.
      if (this.#isLinting) return call(args);
      this.#isLinting = true;
      try {
        return this.around(setupOf(Object(args[2]).filename, Object(args[1])), () => call(args));
      } finally {
        this.#isLinting = false;
      }
    });
    intercept(all.FileEnumerator?.prototype ?? {}, 'iterateFiles', (call, args) => {
      // A later walk is a plugin's, which must see every file.
      const wanted = this.#wanted;
      this.#wanted = undefined;
      const entries: Iterable<{ readonly filePath: string }> = Object(call(args));
      return wanted ? [...entries].filter(({ filePath }) => wanted.has(filePath)) : entries;
    });
  }

  /**
   * Under eslintrc it lints any file that it is given by name, but in a folder only those that `--ext`
   * or the config ask for. So there it walks its targets, and all but the `wanted` are skipped.
   */
  async run(
    args: readonly string[],
    wanted?: readonly string[],
  ): Promise<readonly ESLint.LintResult[]> {
    this.#results = undefined;
    this.#wanted = wanted && new Set(wanted);
    const exitCode = await this.#cli.execute([...process.argv, ...args], undefined, true);
    if (exitCode > 1 || this.#results === undefined) throw new Error(`It exited with ${exitCode}.`);
    process.exitCode ||= exitCode;
    return this.#results;
  }
}
