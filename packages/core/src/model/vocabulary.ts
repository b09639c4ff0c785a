export const TIERS = ['fast', 'standard', 'slow'] as const;
export const TRIGGERS = [
  'post-edit',
  'pre-commit',
  'pre-done',
  'pre-push',
  'pre-pr',
  'manual',
] as const;
export const AGENTS = ['claude-code', 'claude-code-skill', 'codex', 'gemini', 'cursor'] as const;
export const SCOPES = ['file', 'cross-file', 'project', 'runtime', 'change', 'opinion'] as const;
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
