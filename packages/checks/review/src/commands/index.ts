// `@sentiness/check-review/commands`: what the `review` commands do.
export { type ReviewRequest, reviewCheck } from '../review.js';
export { OVERRIDES } from '../settings.js';
export type { Answer } from './answer.js';
export { complete } from './complete.js';
export { confirm, dismiss, listUndecided } from './decide.js';
export { preflight } from './preflight.js';
export type { Project } from './queue.js';
export { triage } from './triage.js';
