// What the `review` commands and the page do. The check in front needs only `@sentiness/review/run`.

export { branchOf, type Head, refuseCommittedState, shortName } from '../git.js';
export { describeUsage } from '../model/usage.js';
export { CLI_NAMES, OPTIONS } from '../options.js';
export { refuseNesting } from '../program.js';
export { readRuleFiles } from '../rules/rules.js';
export { type Link, OVERRIDES, type ReviewRequest } from '../settings.js';
export { describeCoverage } from '../store/account.js';
export { MAX_REASON } from '../store/decisions.js';
export { reviewIdOf, WORKING_TREE } from '../store/state.js';
export { complete, decidedReview } from './complete.js';
export { decide, dismissal, listUndecided, recordVerdict } from './decide.js';
export { type Explanation, explainRuns } from './explain.js';
export { importRules } from './import-rules.js';
export { markdownReport } from './markdown-report.js';
export { type Preflight, PreflightSchema, preflight } from './preflight.js';
export { type Answer, openQueue, type Project, type Queue } from './queue.js';
export * from './reviews.js';
export { triage } from './triage.js';
