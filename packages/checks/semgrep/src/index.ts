export { semgrep as default } from './semgrep.js';
