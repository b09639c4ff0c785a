export { knipCheck as default } from './knip.js';
