export * from './output.js';
export * from './read.js';
export * from './run-script.js';
