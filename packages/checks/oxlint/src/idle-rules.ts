import type { CheckContext, Problem } from '@sentiness/check-sdk';
import { pluginName, pluginsOf, readConfigChain, sectionsOf } from './config.js';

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

/** The rules that a config turns on in vain, because their plugin is not in `plugins`. */
export async function findIdleRules(ctx: CheckContext, file: string): Promise<readonly Problem[]> {
  const chain = (await readConfigChain(ctx, file)) ?? [];
  const enabled = pluginsOf(chain);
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
