// Edits to a user's files that leave the rest of each as it was.
export * from './edited-file.js';
export * from './file-style.js';
export * from './json.js';
export * from './marked-block.js';
export * from './yaml.js';
