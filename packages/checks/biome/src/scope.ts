import type { CheckContext, Scope } from '@sentiness/check-sdk';
import { hasOutsideConfig, isRecord } from '@sentiness/kit';
import { flagValues } from '@sentiness/kit/tasks';
import {
  type Config,
  innerConfigs,
  isNested,
  isOn,
  type LinterConfig,
  ownConfigs,
  readChain,
  readConfig,
} from './config.js';
import { jobOf } from './tasks.js';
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

/** `--only` turns on what it names, which may be a whole group or domain. */
function selectsOtherFiles(selector: string): boolean {
  const [rule = '', group] = selector.split('/').reverse();
  return (
    group === undefined || group === 'lint' || group === 'nursery' || CROSS_FILE_RULES.has(rule)
  );
}

/** `file` only if the task's configs, and all that they extend, can be read and have no cross-file rule. */
export async function biomeScope(ctx: CheckContext): Promise<Scope> {
  const own = await ownConfigs(ctx);
  const [top] = own;
  const reachesOutside = top
    ? isNested(await readConfig(ctx, top))
    : await hasOutsideConfig(ctx, CONFIG_FILES);
  const configs = await readChain(ctx, [...own, ...innerConfigs(ctx)]);
  if (reachesOutside || configs === undefined) return 'cross-file';
  if (!jobOf(ctx).lints) return 'file';
  const isPerFile =
    (await hasVersion(ctx, VERSIONS_WITH_KNOWN_RULES)) &&
    !configs.some(readsOtherFiles) &&
    !flagValues(ctx.task, 'only').some(selectsOtherFiles);
  return isPerFile ? 'file' : 'cross-file';
}
