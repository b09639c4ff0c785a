export * from './read.js';
export * from './run-script.js';
