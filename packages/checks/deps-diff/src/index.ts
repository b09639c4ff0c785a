export { depsDiff as default } from './deps-diff.js';
