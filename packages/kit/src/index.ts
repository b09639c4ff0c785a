// The helpers that need no library and do no I/O. Each of the others has an entry of its own.
export * from './collections.js';
export * from './digest.js';
export * from './errors.js';
export * from './files.js';
export * from './installed.js';
export * from './linting.js';
export * from './measures.js';
export * from './paths.js';
export * from './questions.js';
export * from './schema.js';
export * from './secrets.js';
export * from './source-text.js';
export * from './text.js';
