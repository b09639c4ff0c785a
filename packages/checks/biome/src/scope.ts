import type { CheckContext, Scope } from '@sentiness/check-sdk';
import { filesNamed, hasOutsideConfig, isRecord } from '@sentiness/kit';
import { type Config, findExtended, type LinterConfig, readConfig } from './config.js';
import { CONFIG_FILES, hasVersion } from './tool.js';

// New rules start in the nursery and leave it only in a minor release.
const VERSIONS_WITH_KNOWN_RULES = '<2.7.0';

/** The rules of the `project` and `types` domains that have left the nursery. */
export const CROSS_FILE_RULES: ReadonlySet<string> = new Set([
  'noDeprecatedImports',
  'noImportCycles',
  'noPrivateImports',
  'noUndeclaredDependencies',
  'noUnnecessaryConditions',
  'noUnresolvedImports',
  'noUntrustedLicenses',
  'useArrayFind',
  'useArraySortCompare',
  'useConsistentEnumValueType',
  'useImportExtensions',
  'useJsonImportAttributes',
]);

const PER_FILE_DOMAINS = ['next', 'qwik', 'react', 'solid', 'test', 'vue'];

function isOn(setting: unknown): boolean {
  const level = isRecord(setting) ? setting.level : setting;
  return level !== 'off' && level !== 'none' && level !== false && level !== null;
}

/** Whether an entry of `rules`, or of one of its groups, turns on rules without naming them. */
function turnsOnAll(key: string, setting: unknown): boolean {
  return (key === 'all' && setting === true) || (key === 'preset' && setting === 'all');
}

function groupReadsOtherFiles(group: string, setting: unknown): boolean {
  if (group === 'all' || group === 'preset' || group === 'recommended') {
    return turnsOnAll(group, setting);
  }
  // A bare severity turns on the whole group.
  if (!isRecord(setting)) return isOn(setting);
  return Object.entries(setting).some(
    ([key, value]) =>
      turnsOnAll(key, value) || (isOn(value) && (group === 'nursery' || CROSS_FILE_RULES.has(key))),
  );
}

function linterReadsOtherFiles(linter: LinterConfig | null | undefined): boolean {
  const domains = Object.entries(linter?.domains ?? {});
  const groups = Object.entries(linter?.rules ?? {});
  return (
    domains.some(([domain, setting]) => isOn(setting) && !PER_FILE_DOMAINS.includes(domain)) ||
    groups.some(([group, setting]) => groupReadsOtherFiles(group, setting))
  );
}

function readsOtherFiles({ linter, overrides, tailwind }: Config): boolean {
  const linters = [linter, ...(overrides ?? []).map((override) => override.linter)];
  return Boolean(tailwind?.stylesheet) || linters.some(linterReadsOtherFiles);
}

/** `file` only if every config, and all that they extend, can be read and has no cross-file rule. */
export async function biomeScope(ctx: CheckContext): Promise<Scope> {
  if (!(await hasVersion(ctx, VERSIONS_WITH_KNOWN_RULES))) return 'cross-file';
  if (await hasOutsideConfig(ctx, CONFIG_FILES)) return 'cross-file';
  const paths = new Set(filesNamed(ctx, CONFIG_FILES));
  for (const path of paths) {
    const config = await readConfig(ctx, path);
    if (config === undefined || readsOtherFiles(config)) return 'cross-file';
    const isNested = config.root === false || config.extends === '//';
    if (isNested && CONFIG_FILES.includes(path)) return 'cross-file';
    for (const specifier of Array.isArray(config.extends) ? config.extends : []) {
      const extended = await findExtended(ctx, path, specifier);
      if (extended === undefined) return 'cross-file';
      paths.add(extended);
    }
  }
  return 'file';
}
