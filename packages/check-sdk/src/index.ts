// The public SDK, and what only core and the first-party checks share.
export type { Folders } from './context.js';
export { type Options, readOptions } from './define-check.js';
export { excerpt, hasErrorCode, messageOf } from './failure.js';
export { diskAt } from './file-system.js';
export type { Triage } from './finding.js';
export { findPackage, findProgram, isRecord, programFolders } from './installed.js';
export {
  filesNamed,
  hasOutsideConfig,
  isLinkedPackage,
  mayBeLinted,
  refuseUnexamined,
  spanning,
  type UnexaminedFile,
} from './linting.js';
export { maskFile } from './mask-file.js';
export { ancestors, projectPath, shellCommand } from './paths.js';
export type { JsonObject, PolicyChange, PolicyEvidence, SharedPolicyFile } from './policy.js';
export { toFindings } from './problem.js';
export * from './public.js';
export { issuePath, parseValue } from './schema.js';
export { maskSecrets } from './secrets.js';
export { type Position, SourceText } from './source-text.js';
export { readIfPresent, type SourceReader, sourceReader } from './sources.js';
export { detectTool, locateTool, toolFailure } from './tool.js';
