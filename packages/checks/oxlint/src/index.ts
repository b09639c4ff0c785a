export { oxlintCheck as default } from './oxlint.js';
