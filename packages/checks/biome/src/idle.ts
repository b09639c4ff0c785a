import type { CheckContext } from '@sentiness/check-sdk';
import { isRecord } from '@sentiness/kit';
import { flagValues } from '@sentiness/kit/tasks';
import { type Config, innerConfigs, isOn, ownConfigs, readChain } from './config.js';
import { jobOf } from './tasks.js';

type Part = 'linter' | 'formatter';

/** Whether a config turns this part on anywhere: for a language, or in an override. */
function turnsOn(part: Part, value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => turnsOn(part, item));
  if (!isRecord(value)) return false;
  const own = value[part];
  return (isRecord(own) && own.enabled === true) || turnsOn(part, Object.values(value));
}

function namesRule(config: Config): boolean {
  const linters = [config, ...(config.overrides ?? [])].map(({ linter }) => linter);
  const settings = linters.flatMap((linter) =>
    Object.values({ ...linter?.rules, ...linter?.domains }),
  );
  const isAnyOn = (group: unknown): boolean =>
    isRecord(group) ? Object.values(group).some(isOn) : isOn(group);
  return settings.some(isAnyOn) || JSON.stringify(config).includes('.grit"');
}

/** The last config of a chain that gives a setting decides. */
function lastOf(chain: readonly Config[], read: (config: Config) => unknown): unknown {
  return chain.map(read).findLast((value) => value !== undefined);
}

/** Why the task would pass any code that parses. A config that cannot be read is not accused. */
export async function whyIdle(ctx: CheckContext): Promise<string | undefined> {
  const own = await readChain(ctx, await ownConfigs(ctx));
  const inner = await readChain(ctx, innerConfigs(ctx));
  if (own === undefined || inner === undefined) return undefined;
  const isEnabled = (part: Part): boolean =>
    flagValues(ctx.task, `${part}-enabled`).includes('true') ||
    lastOf(own, (config) => config[part]?.enabled) !== false ||
    turnsOn(part, [inner, own.map(({ linter, formatter, ...rest }) => rest)]);
  const { command, lints, formats } = jobOf(ctx);
  if (formats && isEnabled('formatter')) return undefined;
  const preset = lastOf(own, ({ linter }) => linter?.rules?.preset ?? linter?.rules?.recommended);
  const hasRules =
    isOn(preset) || [...own, ...inner].some(namesRule) || flagValues(ctx.task, 'only').length > 0;
  const isLinting = lints && isEnabled('linter');
  if (isLinting && hasRules) return undefined;
  const outcome = 'so Biome passes any code that parses';
  if (command === 'format') return `Formatting is off, ${outcome}. Turn it on.`;
  const cause = isLinting ? 'The config turns on no rule' : 'The linter is off';
  return `${cause} and this task does not format, ${outcome}. Turn on rules, or formatting with the option "format".`;
}
