export const TIERS = ['fast', 'standard', 'slow'] as const;
export const TRIGGERS = [
  'post-edit',
  'pre-commit',
  'pre-done',
  'pre-push',
  'pre-pr',
  'manual',
] as const;
export const AGENTS = [
  'claude-code',
  'claude-code-skill',
  'codex',
  'gemini',
  'cursor',
  'copilot',
  'opencode',
  'pi',
] as const;
export const SCOPES = [
  'file',
  'cross-file',
  'project',
  'suite',
  'runtime',
  'change',
  'opinion',
] as const;
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export const DIRECTIONS = ['higher-is-better', 'lower-is-better'] as const;
export const CATEGORIES = [
  'lint',
  'architecture',
  'test-quality',
  'coverage',
  'security',
  'duplication',
  'complexity',
  'platform',
] as const;

export type Trigger = (typeof TRIGGERS)[number];
export type Agent = (typeof AGENTS)[number];

/** Whether a run at `tier` includes a check of `checkTier`. A tier includes the faster ones. */
export function includesTier(tier: (typeof TIERS)[number], checkTier: typeof tier): boolean {
  return TIERS.indexOf(checkTier) <= TIERS.indexOf(tier);
}

export function isAgentTrigger(trigger: Trigger | null | undefined): boolean {
  return trigger === 'post-edit' || trigger === 'pre-done';
}

export const REPORT_VERSION = '1.0';

/** A run's id names its folder and stands in commands, so no other text may pass for one. */
export const RUN_ID = /^\d{8}T\d{9}Z-[0-9a-f]{6}$/;

/** Sorts by time. Jobs are named in the same way. */
export function runIdAt(isoTime: string, randomHex: string): string {
  return `${isoTime.replace(/[-:.]/g, '')}-${randomHex.slice(0, 6)}`;
}
