// `sentiness/sdk`. Whatever is named here is kept for good.
export type {
  Category,
  Check,
  CheckMetrics,
  CheckResult,
  CheckStatus,
  DetectResult,
  MetricSpec,
  Scope,
  Tool,
} from './check.js';
export type {
  Change,
  ChangedFile,
  CheckContext,
  ExecFileOptions,
  ExecFileResult,
  FileSystem,
  LineRange,
  Logger,
  ProcessRunner,
  Tier,
} from './context.js';
export { defineCheck, type Inspection } from './define-check.js';
export { CheckFailure } from './failure.js';
export type { CheckId, Finding, Location, RuleId, Severity, Suggestion } from './finding.js';
export { asCheckId, asRuleId, compareSeverity } from './finding.js';
export type { FingerprintInput } from './fingerprint.js';
export { computeFingerprint, normalizeFingerprintLine } from './fingerprint.js';
export { fileBatches } from './paths.js';
export type { PolicyFile } from './policy.js';
export type { Problem } from './problem.js';
export { parseJson, type Schema } from './schema.js';
export { runTool } from './tool.js';
