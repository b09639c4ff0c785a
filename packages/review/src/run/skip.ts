import type { History } from './history.js';
import type { Plan } from './plan.js';

export const SKIP_REASONS = {
  'no-changes': 'There are no changes to review.',
  'formatting-only': 'The change is formatting only.',
  'nothing-reviewable': 'Only ignored, binary, linked or moved files changed.',
  'already-reviewed': 'This content was already reviewed, and the earlier findings stand.',
  'too-many-loops':
    'Too many loops: maxLoops reviews in a row left findings open. A person should decide them and complete the review.',
} as const;

export type Skip = keyof typeof SKIP_REASONS;

/** Why no model needs to be called, if none does. */
export function skipOf(plan: Plan, history: History): Skip | undefined {
  const { senior, architect, settings } = plan;
  const files = plan.files.filter(({ path }) => plan.isRequested(path));
  const exclusions = files.map(({ exclusion }) => exclusion);
  if (files.length === 0) return 'no-changes';
  if (senior.tasks.length === 0) {
    if (exclusions.includes('too-large')) return undefined;
    return exclusions.includes('formatting-only') ? 'formatting-only' : 'nothing-reviewable';
  }
  if (history.due(senior).length + history.due(architect).length === 0) return 'already-reviewed';
  return history.loops >= settings.maxLoops && !plan.isForced ? 'too-many-loops' : undefined;
}
