export { lockfileLint as default } from './lockfile-lint.js';
