// What the `review` commands do. The check in front of them needs only `@sentiness/review/run`.
export { complete } from './commands/complete.js';
export { confirm, dismiss, listUndecided } from './commands/decide.js';
export { preflight } from './commands/preflight.js';
export type { Answer, Project } from './commands/queue.js';
export { triage } from './commands/triage.js';
export { OVERRIDES, type ReviewRequest } from './settings.js';
