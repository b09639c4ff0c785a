export { coverageCheck as default } from './coverage.js';
