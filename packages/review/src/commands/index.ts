// What the `review` commands do. The check in front of them needs only `@sentiness/review/run`.

export { OVERRIDES, type ReviewRequest } from '../settings.js';
export { complete } from './complete.js';
export { confirm, dismiss, listUndecided } from './decide.js';
export { preflight } from './preflight.js';
export type { Answer, Project } from './queue.js';
export { triage } from './triage.js';
