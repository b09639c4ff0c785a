export { eslintCheck as default } from './eslint.js';
