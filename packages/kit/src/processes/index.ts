export * from './run.js';
export * from './start.js';
export * from './tree.js';
