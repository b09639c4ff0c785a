// What is policy in a TypeScript config, for each check whose tool reads one.
import { isDeepStrictEqual } from 'node:util';
import { isRecord, type JsonObject } from './schema.js';

type Sides = Readonly<Record<'own' | 'donor' | 'merged', JsonObject | undefined>> & {
  readonly peers?: readonly JsonObject[] | undefined;
};

type ConfigPolicy = {
  readonly file: string;
  readonly keys: readonly string[];
  readonly adjust: (sides: Sides) => JsonObject | undefined;
};

/** The compiler options that set how strict tsc is, each with its lenient value. */
const LENIENT_VALUES: Readonly<Record<string, boolean>> = {
  allowUnreachableCode: true,
  allowUnusedLabels: true,
  alwaysStrict: false,
  checkJs: false,
  erasableSyntaxOnly: false,
  exactOptionalPropertyTypes: false,
  forceConsistentCasingInFileNames: false,
  isolatedModules: false,
  noCheck: true,
  noFallthroughCasesInSwitch: false,
  noImplicitAny: false,
  noImplicitOverride: false,
  noImplicitReturns: false,
  noImplicitThis: false,
  noPropertyAccessFromIndexSignature: false,
  noStrictGenericChecks: true,
  noUncheckedIndexedAccess: false,
  noUncheckedSideEffectImports: false,
  noUnusedLocals: false,
  noUnusedParameters: false,
  strict: false,
  strictBindCallApply: false,
  strictBuiltinIteratorReturn: false,
  strictFunctionTypes: false,
  strictNullChecks: false,
  strictPropertyInitialization: false,
  suppressExcessPropertyErrors: true,
  suppressImplicitAnyIndexErrors: true,
  useUnknownInCatchVariables: false,
  verbatimModuleSyntax: false,
};

const POLICY_KEYS = [
  'extends',
  'references',
  'files',
  'include',
  'exclude',
  'vueCompilerOptions',
  'compilerOptions.allowJs',
  // A new config may keep this one: without it, the errors of installed packages would count.
  'compilerOptions.skipLibCheck',
  ...Object.keys(LENIENT_VALUES).map((option) => `compilerOptions.${option}`),
];

function optionsOf({ compilerOptions }: JsonObject): JsonObject {
  return isRecord(compilerOptions) ? compilerOptions : {};
}

function listOf(value: unknown): readonly unknown[] {
  return [value ?? []].flat();
}

/** The items of both lists, in the place of their last mention. */
function union(first: unknown, second: unknown): readonly unknown[] {
  const later = new Set(listOf(second).map((item) => JSON.stringify(item)));
  return [...listOf(first).filter((item) => !later.has(JSON.stringify(item))), ...listOf(second)];
}

function namesInputs({ files, include }: JsonObject): boolean {
  return files !== undefined || include !== undefined;
}

/** A config that only lists other projects. */
function isSolution(config: JsonObject): boolean {
  return namesInputs(config) && union(config.files, config.include).length === 0;
}

/** The donor may name files that this snapshot lacks: an error in `files`, but not in `include`. */
function inputsOfBoth(own: JsonObject, donor: JsonObject): JsonObject {
  if (!namesInputs(donor)) return {};
  return { files: own.files, include: union(own.include, union(donor.files, donor.include)) };
}

/** A config with files can reference only what is `composite`, so other projects are just listed. */
function projectsOfBoth(own: JsonObject, donor: JsonObject): JsonObject {
  const all = union(own.references, donor.references);
  if (all.length === 0) return {};
  if (isSolution(own)) return { [isSolution(donor) ? 'references' : 'alsoChecked']: all };
  return { references: own.references, alsoChecked: all };
}

/** Strict options stay, because some code compiles only with them. */
function withoutLeniency(config: JsonObject): JsonObject {
  const kept = Object.entries(optionsOf(config)).filter(
    ([option, value]) => !(option in LENIENT_VALUES) || value === !LENIENT_VALUES[option],
  );
  return config.compilerOptions ? { ...config, compilerOptions: Object.fromEntries(kept) } : config;
}

/** Spells out what the donor leaves to defaults, so that a parent it lacks cannot decide it. */
function withDonorDefaults(config: JsonObject, donor: JsonObject): JsonObject {
  const options = optionsOf(config);
  const exclude = config.exclude ?? union(options.outDir, options.declarationDir);
  if (donor.extends !== undefined) return { ...config, exclude };
  const { noCheck: _overruledByFlag, ...strictness } = LENIENT_VALUES;
  const unset = Object.fromEntries(Object.keys(strictness).map((option) => [option, null]));
  const include = config.include ?? [`\${configDir}/**/*`];
  return { ...config, include, exclude, compilerOptions: { ...unset, ...options } };
}

function combine(own: JsonObject, donor: JsonObject, merged: JsonObject): JsonObject {
  // The donor's parents come last, so they win; ours still supply `lib`, `paths` and the like.
  const parents = union(own.extends, donor.extends);
  const { references: _donors, ...rest } = merged;
  const config = {
    ...rest,
    ...inputsOfBoth(own, donor),
    ...(parents.length > 0 && { extends: parents }),
    ...projectsOfBoth(own, donor),
    // A solution has no options of its own with which to compile the donor's files.
    ...(isSolution(own) && { compilerOptions: { ...optionsOf(donor), ...optionsOf(merged) } }),
  };
  const hasExtraParent = parents.length > listOf(donor.extends).length;
  return hasExtraParent ? withDonorDefaults(config, donor) : config;
}

function withOptions(config: JsonObject, options: JsonObject): JsonObject {
  return { ...config, compilerOptions: { ...optionsOf(config), ...options } };
}

/** `strict` is all that a new package owes its peers. Their other options are a matter of taste. */
function asStrictAs(peers: readonly JsonObject[], config: JsonObject): JsonObject {
  const stated = peers.map((peer) => optionsOf(peer).strict);
  return stated.includes(true) && !stated.includes(false)
    ? withOptions(config, { strict: true })
    : config;
}

function adjust({ own, donor, merged, peers = [] }: Sides): JsonObject | undefined {
  if (own === undefined) return donor && { ...donor, ...inputsOfBoth({}, donor) };
  if (donor === undefined) return asStrictAs(peers, withoutLeniency(own));
  if (merged === undefined) return own;
  // `allowJs` stays on, as code that imports JavaScript compiles only with it.
  const wanted = optionsOf(own).allowJs === true ? withOptions(merged, { allowJs: true }) : merged;
  return isDeepStrictEqual(wanted, own) ? own : combine(own, donor, wanted);
}

/** How strict tsc is and which files it checks, in the configs that the glob `file` matches. */
export function configPolicy(file: string): ConfigPolicy {
  return { file, keys: POLICY_KEYS, adjust };
}

const BEFORE_THE_CODE = /\s+|#!.*|\/\/.*|\/\*[\s\S]*?\*\//gy;

/** The comment that has one JavaScript file checked. tsc obeys it only above all code. */
export const TS_CHECK = {
  text: '// @ts-check',
  files: /\.(?:[cm]?js|jsx)$/,
  isIn: (content: string): boolean =>
    [...content.matchAll(BEFORE_THE_CODE)].some(([part]) =>
      /^\/\/\/?\s*@ts-check(?![^\s:])/i.test(part),
    ),
};
