import { isBuiltin } from 'node:module';
import { isRecord, type JsonObject } from '@sentiness/kit';
import { jsonObjectIn } from '@sentiness/kit/jsonc';

/** What a policy file points to, as it spells it. */
export type References = {
  /** Imported or extended: these are policy too. */
  readonly loaded: readonly string[];
  /** Read as data. A config reads policy, but a check's own code reads what it examines. */
  readonly read: readonly string[];
  /** Data files that it merely names, which may still sway the tool. */
  readonly named: readonly string[];
};

const IMPORT = /\b(?:from|import|require(?:\.resolve)?)\s*\(?\s*(['"`])([^'"`\n]+)\1/g;
const READ = /\breadFile(?:Sync)?\s*\([^'"`;]{0,80}(['"`])([^'"`\n]+)\1/g;
const DATA_NAME = /(['"`])([\w./@-]*(?:\.(?:jsonc?|ya?ml|toml|txt)|\.\w+(?:rc|ignore)))\1/g;

export function isScript(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path);
}

function asRelative(path: string): string {
  return /^\.\.?\//.test(path) ? path : `./${path}`;
}

/** Every string inside a JSON value. */
export function stringsIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** What some keys of a manifest load: a shared config by its name, or what one written out extends. */
export function loadedByKeys(text: string, keys: readonly string[]): readonly string[] {
  const manifest = jsonObjectIn(text);
  return keys.flatMap((key) => {
    const config = manifest?.[key];
    return typeof config === 'string'
      ? config
      : stringsIn(isRecord(config) && [config.extends, config.plugins]);
  });
}

/** One that cannot be parsed extends nothing, and its tool will say what is wrong. */
async function dataIn(path: string, text: string): Promise<JsonObject> {
  if (!/\.jsonc?$|\.ya?ml$|rc$/.test(path)) return {};
  if (!/^\s*(- )?(extends|plugins):/m.test(text)) return jsonObjectIn(text) ?? {};
  const parsed = await import('@sentiness/kit/yaml')
    .then(({ parseYaml }) => parseYaml(text))
    .catch((error: unknown) => {
      if (!(error instanceof Error && error.name === 'YAMLException')) throw error;
    });
  return isRecord(parsed) ? parsed : {};
}

/** What its text shows. Loading a script shows more, but not every script may be loaded. */
export async function referencesIn(path: string, text: string): Promise<References> {
  if (isScript(path)) {
    const found = (pattern: RegExp): string[] =>
      Array.from(text.matchAll(pattern), (m) => m[2] ?? '');
    const named = found(DATA_NAME);
    return {
      loaded: found(IMPORT).filter((name) => !isBuiltin(name)),
      // A config names an ignore file only in order to obey it.
      read: [...found(READ), ...named.filter((name) => name.endsWith('ignore'))].map(asRelative),
      named: named.map(asRelative),
    };
  }
  const data = await dataIn(path, text);
  const sections = [data, data.overrides].flat().filter(isRecord);
  const loaded = stringsIn(sections.map((one) => [one.extends, one.plugins, one.jsPlugins]));
  // Some tools take a bare name for a path, and others for a package.
  return {
    loaded: loaded.flatMap((name) => [...new Set([name, asRelative(name)])]),
    read: [],
    named: [],
  };
}

/** The files that a relative specifier may mean, once joined to its folder. */
export function candidatesFor(path: string): readonly string[] {
  const endings = [
    '.js',
    '.ts',
    '.mjs',
    '.cjs',
    '.json',
    '/index.js',
    '/index.ts',
    '/tsconfig.json',
  ];
  return [path, path.replace(/\.([cm]?)js$/, '.$1ts'), ...endings.map((ending) => path + ending)];
}
