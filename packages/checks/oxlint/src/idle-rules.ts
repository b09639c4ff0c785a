import type { CheckContext, Problem } from '@sentiness/check-sdk';
import { configsOf, pluginName, pluginsOf, readConfigChain, sectionsOf } from './config.js';
import { withoutIgnored } from './ignored.js';
import { askOptions, hasFlag, isConfig, lintTask, type Report } from './tool.js';

// Not `typescript`, `jest` or `vitest`: oxlint serves some of their rules from another plugin.
const PLUGINS_WITH_OWN_RULES = [
  'import',
  'jsdoc',
  'jsx-a11y',
  'nextjs',
  'node',
  'oxc',
  'promise',
  'react',
  'react-perf',
  'unicorn',
  'vue',
];

const OFF: readonly unknown[] = [0, 'off', 'allow'];

const NO_RULES = 'The config turns on no rule, so oxlint passes any code that parses. Add rules.';
const NO_FILES =
  'oxlint has no file to lint. Check the paths that it is given, and what it is told to ignore.';

/** The rules that a config turns on in vain, because their plugin is not in `plugins`. */
async function findIdleRules(ctx: CheckContext, file: string): Promise<readonly Problem[]> {
  const chain = (await readConfigChain(ctx, file)) ?? [];
  const enabled = pluginsOf(ctx.task, chain);
  const ownSections = chain.slice(0, 1).flatMap(sectionsOf);
  const settings = ownSections.flatMap(({ rules }) => Object.entries(rules ?? {}));
  return settings.flatMap(([rule, setting]): readonly Problem[] => {
    const plugin = pluginName(rule.split('/')[0] ?? '');
    const isIdle = PLUGINS_WITH_OWN_RULES.includes(plugin) && !enabled.has(plugin);
    if (!isIdle || OFF.includes([setting].flat()[0])) return [];
    const message = `The rule ${rule} does nothing. Add "${plugin}" to "plugins".`;
    return [
      { ruleId: 'idle-rule', severity: 'error', message, location: { file }, discriminator: rule },
    ];
  });
}

async function hasNoRules(ctx: CheckContext, reports: readonly Report[]): Promise<boolean> {
  const isEmpty = reports.every((report) => report.number_of_rules === 0);
  return isEmpty && !hasFlag(ctx.task, 'type-check') && !(await askOptions(ctx)).typeCheck;
}

/** Rules that never run are problems of a config, and are reported when that file is examined. */
export async function findConfigProblems(
  ctx: CheckContext,
  reports: readonly Report[],
): Promise<readonly Problem[]> {
  const examined = ctx.files.filter(isConfig);
  if (examined.length === 0) return [];
  const configs = await configsOf(ctx);
  const problems: Problem[] = [];
  for (const file of examined.filter((path) => configs.includes(path))) {
    problems.push(...(await findIdleRules(ctx, file)));
    if (configs.length === 1 && (await hasNoRules(ctx, reports))) {
      problems.push({
        ruleId: 'no-rules',
        severity: 'error',
        message: NO_RULES,
        location: { file },
      });
    }
  }
  return problems;
}

export async function whyIdle(ctx: CheckContext): Promise<string | undefined> {
  const reports = await lintTask(await withoutIgnored(ctx));
  if (reports.every((report) => report.number_of_files === 0)) return NO_FILES;
  return (await hasNoRules(ctx, reports)) ? NO_RULES : undefined;
}
