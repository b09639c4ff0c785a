import { isDeepStrictEqual } from 'node:util';
import type { Tier } from '@sentiness/check-sdk';
import type { Config } from '../../services/config/config.js';
import type { LoadedCheck } from '../../services/registry/load-check.js';

/** Whether two configs mean the same, however they are written. */
export function isSameConfig(a: Config, b: Config): boolean {
  const meaning = ({ file: _, checks, ...rest }: Config): unknown => [
    rest,
    new Map([...checks].map(([id, { enabled: _enabled, ...entry }]) => [id, entry])),
  ];
  return a === b || isDeepStrictEqual(meaning(a), meaning(b));
}

/** How today's config treats one of the base's checks differently, in words. */
export function changedSettings(
  before: { readonly config: Config; readonly check: Pick<LoadedCheck, 'id' | 'entry' | 'tier'> },
  today: { readonly config: Config; readonly tier: Tier | undefined; readonly isDeferred: boolean },
): readonly string[] {
  const { id, entry, tier } = before.check;
  const now = today.config.checks.get(id);
  if (now === undefined) return [`${id} was disabled`];
  const settings: string[] = [];
  if (today.tier !== tier) settings.push(`${id} was moved to the ${today.tier} tier`);
  else if (today.isDeferred) settings.push(`the trigger no longer runs the ${tier} tier`);
  if (now.required !== entry.required && (now.required === false || entry.required)) {
    settings.push(`${id} was made optional`);
  }
  for (const key of Object.keys({ ...entry, ...now })) {
    const isWorded = key === 'enabled' || key === 'tier' || key === 'required';
    if (!isWorded && !isDeepStrictEqual(entry[key], now[key]))
      settings.push(`checks.${id}.${key} was changed`);
  }
  if (before.config.warningsAreErrors && !today.config.warningsAreErrors) {
    settings.push('reporting.warningsAreErrors was turned off');
  }
  // Our own files are never examined.
  if (before.config.pendingPath !== today.config.pendingPath)
    settings.push('pending.path was changed');
  return settings;
}
