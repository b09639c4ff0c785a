// `sentiness/sdk`. Whatever is named here is kept for good.
export { CheckFailure, type FileSystem, fileBatches, parseJson, type Schema } from '@sentiness/kit';
export type {
  Category,
  Check,
  CheckMetrics,
  CheckResult,
  CheckStatus,
  DetectResult,
  MetricSpec,
  RuleKind,
  Scope,
  Tool,
} from './check.js';
export type {
  Change,
  ChangedFile,
  CheckContext,
  ExecFileOptions,
  ExecFileResult,
  LineRange,
  Logger,
  PlanContext,
  ProcessRunner,
  ScriptCall,
  ScriptOrigin,
  ScriptTask,
  Task,
  TestCoverage,
  Tier,
} from './context.js';
export { defineCheck, type Inspection, type Options, readOptions } from './define-check.js';
export type {
  CheckId,
  Finding,
  Location,
  RuleId,
  Severity,
  Suggestion,
  Triage,
} from './finding.js';
export { asCheckId, asRuleId, compareSeverity } from './finding.js';
export type { FingerprintInput } from './fingerprint.js';
export { computeFingerprint, normalizeFingerprintLine } from './fingerprint.js';
export type {
  DeletedTests,
  PolicyChange,
  PolicyEvidence,
  PolicyFile,
  SharedPolicyFile,
} from './policy.js';
export { type Problem, toFindings } from './problem.js';
export { detectTool, runTool, toolFailure } from './tool.js';
