// Reading what `sentiness/e2e` records, without loading it.
export { RUN_CLASSES, type RunClass, type Verdict } from './classify.js';
export { describeEvent, safeWords } from './describe.js';
export type { TelemetryEvent } from './events.js';
export * from './findings.js';
export * from './runs.js';
